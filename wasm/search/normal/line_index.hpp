#pragma once

#include "rules/board.hpp"
#include "search/normal/line_set.hpp"

namespace noughts {

/// A board's lines by number, for going between sets of lines and sets of cells.
template <class Lines>
class LineIndex {
 public:
  explicit LineIndex(const Board& board) : run_(board.shape().run), cells_(board.cells()) {
    assert(board.lines().size() <= Lines::kCapacity);
    int line = 0;
    for (const Mask mask : board.lines()) {
      masks_[line] = mask;
      all_.add(line);
      for (const Cell cell : CellsOf(mask)) through_[cell].add(line);
      for (int earlier = 0; earlier < line; ++earlier) overlapping_ |= several(masks_[earlier] & mask);
      ++line;
    }
  }

  int run() const { return run_; }
  Mask cells() const { return cells_; }
  /// Whether two lines can share more than one cell, as they do when a run is shorter than a side.
  bool overlapping() const { return overlapping_; }
  const Lines& all() const { return all_; }
  const Lines& through(Cell cell) const { return through_[cell]; }
  Mask cells_of(int line) const { return masks_[line]; }
  Mask cells_of(const Lines& lines) const {
    Mask cells = 0;
    lines.for_each([&](int line) { cells |= masks_[line]; });
    return cells;
  }
  struct Coverage {
    Mask once = 0;
    Mask twice = 0;
  };
  /// The cells, other than `marks`, that lie on at least one of `lines`, and on at least two.
  Coverage coverage(const Lines& lines, Mask marks) const {
    Coverage covered;
    lines.for_each([&](int line) {
      covered.twice |= covered.once & masks_[line];
      covered.once |= masks_[line];
    });
    return {covered.once & ~marks, covered.twice & ~marks};
  }

 private:
  int run_;
  Mask cells_;
  bool overlapping_ = false;
  Lines all_;
  std::array<Lines, kMaxCells> through_{};
  std::array<Mask, Lines::kCapacity> masks_{};
};

}  // namespace noughts
