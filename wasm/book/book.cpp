#include "book/book.hpp"

#include <algorithm>

#include "proof/certificate_text.hpp"

namespace noughts {

namespace {

/// The certificate's entries. The tests verify it, so the widget can do without the reader that checks each line.
std::vector<Opening> certificate_rows() {
  std::vector<Opening> rows;
  std::array<Mask, 3> words{};
  std::size_t word = 0;
  for (const char symbol : Book::certificate_entries()) {
    if (const std::size_t cell = proof::kCellNames.find(symbol); cell != std::string_view::npos) {
      words[word] |= bit(static_cast<Cell>(cell));
    } else if (symbol == ' ') {
      ++word;
    } else if (symbol == '\n') {
      rows.push_back({words[0], words[1], Result::X, first(words[2])});
      words = {};
      word = 0;
    }
  }
  return rows;
}

}  // namespace

Book::Book(const Symmetries& symmetries)
    : symmetries_(symmetries),
      from_certificate_(certificate_rows()),
      from_openings_(read_openings(openings_text()).rows) {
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
