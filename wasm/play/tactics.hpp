#pragma once

#include <vector>

#include "rules/board.hpp"
#include "rules/position.hpp"

namespace noughts {

/// A line that `side` has begun, has not completed, and still can: it holds no other mark and no blocked cell.
struct LiveLine {
  Side side = Side::X;
  Mask cells = 0;
  Mask missing = 0;
};

/// In the board's order of lines.
std::vector<LiveLine> live_lines(const Board& board, Position position);

struct Tactics {
  /// Cells that would complete a line.
  Mask threats = 0;
  /// Other cells that would make two new threats, on different cells, at once.
  Mask forks = 0;
};

/// What `side` could do if it were to move. Under misère rules, the threats are the cells that it must avoid.
Tactics tactics(const Board& board, Position position, Side side);

}  // namespace noughts
