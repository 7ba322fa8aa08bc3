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
    const auto span_of = [](Mask line) { return last(line) - first(line); };
    Mask spans = 0;
    for (const Mask mask : board.lines()) spans |= bit(span_of(mask));
    int line = 0;
    for (const Mask mask : board.lines()) {
      headings_[line] = count(spans >> span_of(mask)) % kHeadings;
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
  /// For two or more cells of one line. A line has no gaps, so the outermost two decide.
  Lines through_all(Mask cells) const { return through_[first(cells)] & through_[last(cells)]; }
  Mask cells_of(int line) const { return masks_[line]; }
  Mask cells_of(const Lines& lines) const {
    Mask cells = 0;
    lines.for_each([&](int line) { cells |= masks_[line]; });
    return cells;
  }
  /// The cells of `lines`, less most of those where two of them cross, and all of those if lines do not overlap.
  Mask uncrossed_cells(const Lines& lines) const {
    Mask once = 0;
    Mask twice = 0;
    const auto count_in = [&](Mask cells) {
      twice |= once & cells;
      once |= cells;
    };
    if (overlapping_) {
      std::array<Mask, kHeadings> by_heading{};
      lines.for_each([&](int line) { by_heading[headings_[line]] |= masks_[line]; });
      for (const Mask cells : by_heading) count_in(cells);
    } else {
      lines.for_each([&](int line) { count_in(masks_[line]); });
    }
    return once & ~twice;
  }

 private:
  /// Parallel lines have the same heading. There are enough to tell a flat board's directions apart.
  static constexpr int kHeadings = 4;

  int run_;
  Mask cells_;
  bool overlapping_ = false;
  Lines all_;
  std::array<Lines, kMaxCells> through_{};
  std::array<Mask, Lines::kCapacity> masks_{};
  std::array<std::uint8_t, Lines::kCapacity> headings_{};
};

}  // namespace noughts
