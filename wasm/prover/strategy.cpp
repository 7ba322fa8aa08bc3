#include "prover/strategy.hpp"

namespace noughts {

bool Strategy::in_use(Marks position) const {
  const auto found = entries_.find(position);
  return found != entries_.end() && found->second.users > 0;
}

std::size_t Strategy::use(std::span<const Marks> positions) {
  const std::size_t before = size_in_use_;
  for (const Marks& position : positions) {
    Entry& entry = entries_[position];
    if (entry.users++ > 0) continue;
    ++size_in_use_;
    use(entry.needs);
  }
  return size_in_use_ - before;
}

void Strategy::release(std::span<const Marks> positions) {
  for (const Marks& position : positions) {
    Entry& entry = entries_[position];
    if (--entry.users > 0) continue;
    --size_in_use_;
    release(entry.needs);
  }
}

std::vector<Certificate::Entry> Strategy::entries_in_use() const {
  std::vector<Certificate::Entry> used;
  for (const auto& [position, entry] : entries_) {
    if (entry.users > 0) used.push_back({position.first, position.second, entry.move});
  }
  return used;
}

}  // namespace noughts
