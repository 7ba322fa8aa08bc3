#pragma once

#include "rules/types.hpp"

namespace noughts {

/// The marks and blocked cells on a board. With the side that began, the counts tell whose turn it is.
struct Position {
  Mask x = 0;
  Mask o = 0;
  Mask blocked = 0;
  Side first = Side::X;

  constexpr Mask marks() const { return x | o; }
  constexpr Mask marks_of(Side side) const { return side == Side::X ? x : o; }
  constexpr Mask taken() const { return x | o | blocked; }
  constexpr Side turn() const { return count(x) == count(o) ? first : other(first); }
  constexpr Position after(Cell move) const {
    assert(!has(taken(), move));
    return turn() == Side::X ? with_marks(x | bit(move), o) : with_marks(x, o | bit(move));
  }
  constexpr Position with_marks(Mask new_x, Mask new_o) const { return {new_x, new_o, blocked, first}; }
  /// The same game with the two sides' names exchanged.
  constexpr Position exchanged() const { return {o, x, blocked, other(first)}; }
  constexpr bool operator==(const Position&) const = default;
};

}  // namespace noughts
