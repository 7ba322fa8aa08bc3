#pragma once

#include "rules/types.hpp"

namespace noughts {

/// The marks and blocked cells on a board. X moves first, so the counts tell whose turn it is.
struct Position {
  Mask x = 0;
  Mask o = 0;
  Mask blocked = 0;

  constexpr Mask marks() const { return x | o; }
  constexpr Mask marks_of(Side side) const { return side == Side::X ? x : o; }
  constexpr Mask taken() const { return x | o | blocked; }
  constexpr Side turn() const { return count(x) == count(o) ? Side::X : Side::O; }
  constexpr Position after(Cell move) const {
    assert(!has(taken(), move));
    return turn() == Side::X ? Position{x | bit(move), o, blocked} : Position{x, o | bit(move), blocked};
  }
  constexpr bool operator==(const Position&) const = default;
};

}  // namespace noughts
