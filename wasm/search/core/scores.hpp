#pragma once

#include <algorithm>
#include <array>

#include "rules/types.hpp"

namespace noughts {

/// How promising each cell looks as a move. Never negative.
using CellScores = std::array<std::int16_t, kMaxCells>;

/// The highest-scoring of `cells`, the first among equals; kNoCell if there are none.
inline Cell best_of(const CellScores& scores, Mask cells) {
  int best = -1;
  for (const Cell cell : CellsOf(cells)) {
    assert(scores[cell] >= 0);
    best = std::max(best, scores[cell] * kMaxCells + kMaxCells - 1 - cell);
  }
  return best < 0 ? kNoCell : kMaxCells - 1 - best % kMaxCells;
}

}  // namespace noughts
