#pragma once

#include <vector>

#include "rules/board.hpp"
#include "rules/position.hpp"
#include "rules/rules.hpp"

namespace noughts {

/// What a certificate sets out to prove: the value of a position.
struct Claim {
  Shape shape;
  Rules rules;
  /// Either side may be to move.
  Position start;
  Result result = Result::X;
};

namespace proof {

/// Whether the marks and blocked cells lie on the board, one to a cell.
constexpr bool fits(Position position, Shape shape) {
  return (position.taken() & ~shape.all_cells()) == 0 && (position.x & position.o) == 0 &&
         (position.marks() & position.blocked) == 0;
}

inline std::vector<Mask> unblocked_lines(const Board& board, Mask blocked) {
  std::vector<Mask> lines;
  for (const Mask line : board.lines()) {
    if ((line & blocked) == 0) lines.push_back(line);
  }
  return lines;
}

}  // namespace proof
}  // namespace noughts
