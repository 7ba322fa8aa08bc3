#pragma once

#include <vector>

#include "rules/board.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"
#include "rules/rules.hpp"

namespace noughts {

/// Every empty cell, the best-looking move first, with equals in random order. Under normal rules a win comes first
/// and then a block; under misère rules a move that completes a line comes last.
std::vector<Cell> rank_moves(const Board& board, Position position, Rules rules, Random& random);

}  // namespace noughts
