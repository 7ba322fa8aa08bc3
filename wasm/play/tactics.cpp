#include "play/tactics.hpp"

#include <array>

#include "rules/lines.hpp"

namespace noughts {

std::vector<LiveLine> live_lines(const Board& board, Position position) {
  std::vector<LiveLine> live;
  for (const Mask line : board.lines()) {
    for (const Side side : {Side::X, Side::O}) {
      const Mask missing = missing_cells(line, position, side);
      if (missing != 0 && missing != line) live.push_back({side, line, missing});
    }
  }
  return live;
}

Tactics tactics(const Board& board, Position position, Side side) {
  Tactics found;
  Mask paired = 0;
  std::array<Mask, kMaxCells> threats_after{};
  for (const Mask line : board.lines()) {
    const Mask missing = missing_cells(line, position, side);
    if (count(missing) == 1) found.threats |= missing;
    if (count(missing) != 2) continue;
    paired |= missing;
    for (const Cell cell : CellsOf(missing)) threats_after[cell] |= missing & ~bit(cell);
  }
  for (const Cell cell : CellsOf(paired & ~found.threats)) {
    if (several(threats_after[cell] & ~found.threats)) found.forks |= bit(cell);
  }
  return found;
}

}  // namespace noughts
