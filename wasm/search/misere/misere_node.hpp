#pragma once

#include <optional>

#include "rules/board.hpp"
#include "search/core/scores.hpp"
#include "search/core/search.hpp"

namespace noughts {

/// A misère position as one question sees it: can the attacker make the defender complete a line?
struct MisereNode {
  Mask mover = 0;
  Mask waiter = 0;
  Mask empty = 0;
  /// The cells, empty or not, on which each side would complete a line.
  Mask mover_fatal = 0;
  Mask waiter_fatal = 0;
  /// How many more marks the defender makes before the question is settled against the attacker.
  int moves_left = kNoHorizon;
  bool attacker_moves = true;

  MisereNode() = default;
  MisereNode(const Board& board, const Question& question);

  Mask safe_moves() const { return empty & ~mover_fatal; }
  MisereNode after(const Board& board, Cell move) const;
  /// Prefers the moves that keep the mover's safe cells and use up the other side's.
  CellScores score_moves(const Board& board) const;
  /// Whether the waiting side can answer every move at the opposite cell, through the centre, and never lose.
  bool mirror_holds(const Board& board) const;
  /// Whether the mover, or else the waiting side, is sure to have a safe move for as long as its opponent does.
  /// If so, the most safe moves that the opponent can make.
  std::optional<int> outlasts(const Board& board, bool for_mover) const;
  /// Whether the board can be shown never to fill without a line, however the cells are shared out.
  bool cannot_be_drawn(const Board& board) const;
};

}  // namespace noughts
