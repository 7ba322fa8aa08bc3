#include "search/network/cell_memo.hpp"

namespace noughts {

CellMemo::CellMemo() {
  entries_.reserve(kMostEntries);
  entries_.emplace_back();
}

void CellMemo::make_room_for_a_board() {
  if (entries_.size() + kMaxCells <= kMostEntries) return;
  slots_ = {};
  entries_.erase(entries_.begin() + 1, entries_.end());
}

const CellMemo::Entry& CellMemo::add(const Network& network, Pattern pattern) {
  const auto turn = pattern % kOpen;
  const auto lines_of = [&](int kind) { return pattern >> 4 >> 4 * kind & 15; };
  Channels embedded = network.open_embedding[turn][pattern / kOpen % 2];
  for (int kind = 0; kind < Graph::kKinds; ++kind) {
    for (auto lines = lines_of(kind); lines > 0; --lines) embedded += network.line_embedding[turn][kind];
  }
  embedded = rectified(embedded);
  Entry& entry = entries_.emplace_back();
  entry.pattern = pattern;
  entry.start = embedded + network.cell_bias[turn];
  for (int kind = 0; kind < Graph::kKinds; ++kind) {
    if (lines_of(kind) != 0) add_product(entry.to_line[kind], network.line[kind], embedded);
  }
  return entry;
}

}  // namespace noughts
