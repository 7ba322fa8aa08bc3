#include "search/core/table.hpp"

#include <algorithm>
#include <span>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace noughts {
namespace {

constexpr std::size_t kMaxBuckets = std::size_t{1} << 31;

void* allocate_chunk(std::size_t bytes, [[maybe_unused]] bool first_chunk) {
#ifdef MADV_HUGEPAGE
  // Huge pages spare most name-translation misses, but clearing one takes longer than a small search.
  if (!first_chunk) {
    void* chunk = std::aligned_alloc(bytes, bytes);
    if (chunk != nullptr) madvise(chunk, bytes, MADV_HUGEPAGE);
    return chunk;
  }
#endif
  return std::aligned_alloc(64, bytes);
}

}  // namespace

Table::Table(std::size_t max_bytes)
    : max_size_(std::clamp<std::size_t>(
          max_bytes / kChunkBytes * kChunkBuckets + max_bytes % kChunkBytes / kBucketBytes, 1, kMaxBuckets)) {}

void Table::clear() {
  size_ = 0;
  mask_ = 0;
}

bool Table::add_bucket() {
  if (size_ == max_size_) return false;
  if (size_ == chunks_.size() * kChunkBuckets) {
    auto* chunk = static_cast<Chunk*>(allocate_chunk(kChunkBytes, chunks_.empty()));
    if (chunk == nullptr) {
      max_size_ = size_;
      return false;
    }
    chunks_.emplace_back(chunk);
  }
  const std::size_t added = size_++;
  for (Entry& entry : bucket(added).entries) entry = {};
  tags(added) = {};
  if (added == 0) return true;
  if (added > mask_) mask_ = 2 * mask_ + 1;
  const std::size_t split = added & mask_ >> 1;
  std::array<int, 2> sizes{};
  auto& entries = bucket(split).entries;
  const auto used = std::ranges::find_if(entries, [](const Entry& entry) { return entry.question == 0; });
  for (Entry& old : std::span(entries.begin(), used)) {
    const Entry entry = std::exchange(old, {});
    const Mask hashed = hash({entry.attacker, entry.defender, entry.question});
    const std::size_t index = index_of(hashed);
    const int slot = sizes[index == added ? 1 : 0]++;
    bucket(index).entries[slot] = entry;
    tags(index)[slot] = tag_of(hashed);
  }
  return true;
}

void Table::store(const Key& key, const Record& record, std::uint64_t work) {
  assert(key.question != 0 && key.question >> kQuestionBits == 0);
  if (team_ != nullptr) return team_->store(key, record, work);
  if (size_ == 0 && !add_bucket()) return;
  const Mask hashed = hash(key);
  const std::size_t index = index_of(hashed);
  auto& entries = bucket(index).entries;
  Entry* slot = entries.data();
  for (Entry& entry : entries) {
    if (entry.question == 0 || entry.holds(key)) {
      slot = &entry;
      break;
    }
    if (entry.log_work < slot->log_work) slot = &entry;
  }
  const bool known = slot->holds(key);
  // Another task may have solved the position since this one began on it.
  if (known && !record.costs().solved() && (slot->proof == 0 || slot->disproof == 0)) return;
  std::uint32_t log_work = std::bit_width(work >> 4) + (record.costs().solved() ? kSolvedBonus : 0);
  if (known) log_work = std::max<std::uint32_t>(log_work, slot->log_work);
  const auto packed = [&](float cost) -> std::uint32_t {
    return cost == 0 || !record.costs().solved() ? narrow(cost) : record.quiet_move() + 2;
  };
  *slot = {key.attacker,
           key.defender,
           record.cells_,
           packed(record.costs().proof),
           packed(record.costs().disproof),
           record.length_,
           key.question,
           std::min(log_work, 31U),
           record.threatened_ ? 1U : 0U};
  tags(index)[slot - entries.data()] = tag_of(hashed);
  // One bucket for each entry keeps overflow rare until the cap is reached.
  if (!known) add_bucket();
}

}  // namespace noughts
