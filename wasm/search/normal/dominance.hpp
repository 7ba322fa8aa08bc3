#pragma once

#include "search/normal/line_index.hpp"

namespace noughts {

/// The other empty cells that lie on every live line through `cell`, which must have one.
/// Each is at least as good a move as `cell`, for either side.
template <class Lines>
Mask dominators(const LineIndex<Lines>& index, const Lines& live, Mask marks, Cell cell) {
  const Lines lines = live & index.through(cell);
  const int front = lines.front();
  const int back = lines.back();
  if (front == back) return index.cells_of(front) & ~marks & ~bit(cell);
  Mask found = 0;
  // The first line and the last seldom share another cell.
  for (const Cell other : CellsOf(index.cells_of(front) & index.cells_of(back) & ~marks & ~bit(cell))) {
    found |= (lines - index.through(other)).any() ? 0 : bit(other);
  }
  return found;
}

/// Whether two cells lie on exactly the same live lines.
template <class Lines>
bool twins(const LineIndex<Lines>& index, const Lines& live, Cell one, Cell other) {
  return !(live & (index.through(one) ^ index.through(other))).any();
}

/// The empty cells that can have a dominator. Two lines that cross share no other cell.
template <class Lines>
Mask dominance_candidates(const LineIndex<Lines>& index, const Lines& live, Mask marks) {
  return index.uncrossed_cells(live) & ~marks;
}

/// The cells that need no search, because a better cell or an earlier twin is searched.
template <class Lines>
Mask dominated_cells(const LineIndex<Lines>& index, const Lines& live, Mask marks) {
  Mask dominated = 0;
  for (const Cell cell : CellsOf(dominance_candidates(index, live, marks))) {
    for (const Cell other : CellsOf(dominators(index, live, marks, cell))) {
      if (other < cell || !twins(index, live, cell, other)) dominated |= bit(cell);
    }
  }
  return dominated;
}

}  // namespace noughts
