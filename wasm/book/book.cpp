#include "book/book.hpp"

#include <algorithm>

#include "proof/format.hpp"

namespace noughts {

Book::Book(const Symmetries& symmetries)
    : symmetries_(symmetries), from_openings_(read_openings(openings_text()).rows) {
  const Certificate certificate = read_certificate(certificate_text()).certificate;
  for (const auto& entry : certificate.entries) {
    from_certificate_.push_back({entry.x, entry.o, Result::X, entry.move});
  }
  for (auto* rows : {&from_certificate_, &from_openings_}) {
    sort_openings(*rows);
    for (const Opening& row : *rows) most_marks_ = std::max(most_marks_, count(row.x | row.o));
  }
}

Book::Value Book::find(Position position, Prefer prefer) const {
  if (position.blocked != 0 || count(position.marks()) > most_marks_) return {};
  if (position.first == Side::O) {
    const auto [result, move, length] = find(position.exchanged(), prefer);
    return {result == Result::X ? Result::O : result == Result::O ? Result::X : result, move, length};
  }
  const auto least = symmetries_.canonical(position.x, position.o);
  std::array sources{&from_certificate_, &from_openings_};
  if (prefer == Prefer::Bounded) std::swap(sources[0], sources[1]);
  for (const auto* rows : sources) {
    const Opening* row = find_opening(*rows, least.major, least.minor);
    if (row == nullptr) continue;
    return {row->result, row->move == kNoCell ? kNoCell : first(preimage(*least.map, bit(row->move))), row->length};
  }
  return {};
}

}  // namespace noughts
