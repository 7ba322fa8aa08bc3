#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace noughts {

/// A cell's index in reading order, top layer first.
using Cell = int;
/// A set of cells: bit i is cell i.
using Mask = std::uint64_t;

constexpr int kMaxCells = 64;
constexpr Cell kNoCell = -1;

enum class Side : std::uint8_t { X, O };
/// The value of a position under perfect play.
enum class Result : std::uint8_t { X, O, Draw, Unknown };

constexpr Side other(Side side) { return side == Side::X ? Side::O : Side::X; }
constexpr Result win_for(Side side) { return side == Side::X ? Result::X : Result::O; }

constexpr Mask bit(Cell cell) {
  assert(cell >= 0 && cell < kMaxCells);
  return Mask{1} << (static_cast<unsigned>(cell) % kMaxCells);
}
constexpr bool has(Mask cells, Cell cell) { return (cells & bit(cell)) != 0; }
constexpr int count(Mask cells) { return std::popcount(cells); }
constexpr bool several(Mask cells) { return (cells & (cells - 1)) != 0; }
constexpr Cell first(Mask cells) {
  assert(cells != 0);
  return std::countr_zero(cells);
}
constexpr Cell last(Mask cells) {
  assert(cells != 0);
  return kMaxCells - 1 - std::countl_zero(cells | 1);
}

/// Iterates a mask in reading order: `for (Cell cell : CellsOf(mask))`.
class CellsOf {
 public:
  constexpr explicit CellsOf(Mask cells) : rest_(cells) {}
  constexpr CellsOf begin() const { return *this; }
  static constexpr CellsOf end() { return CellsOf(0); }
  constexpr Cell operator*() const { return first(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const CellsOf&) const = default;

 private:
  Mask rest_;
};

}  // namespace noughts
