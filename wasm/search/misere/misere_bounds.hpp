#pragma once

#include <optional>

#include "search/misere/misere_node.hpp"

// The arguments that settle a misère position without search. docs/solver.md says why each is sound.
namespace noughts {

/// The empty cells with no other empty cell opposite them through the centre.
Mask unmirrored_cells(const Board& board, Mask empty);

/// Whether the waiting side can answer every move at the opposite cell, through the centre, and never lose.
bool mirror_holds(const Board& board, const MisereNode& node);

/// Whether the mover, or else the waiting side, is sure to have a safe move for as long as its opponent does.
/// If so, the most safe moves that the opponent can make.
std::optional<int> outlasts(const MisereNode& node, bool for_mover);

/// Whether the board can be shown never to fill without a line, however the cells are shared out.
bool cannot_be_drawn(const Board& board, const MisereNode& node);

}  // namespace noughts
