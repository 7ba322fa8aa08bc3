#pragma once

#include <vector>

#include "text/notation.hpp"

namespace noughts {

/// A judged game.
struct Game {
  /// Where it starts in the input.
  Place place;
  /// Up to the move that ended it.
  std::vector<Cell> moves;
  Status status = Status::XToMove;
  /// From 1; 0 while the game goes on.
  int deciding_move = 0;
  std::vector<Mask> winning_lines;
  /// Empty unless the list went on after the end.
  std::string warning;
};

struct GameRules {
  bool misere = false;
  /// Whether a move after the end is an error.
  bool strict = false;
};

/// `A`, `B`, `Draw` or `Pending`.
std::string_view judge_verdict(Status status);
/// `X`, `O` or `T`, for a finished game.
std::string_view referee_verdict(Status status);

/// Exactly one move list, counted from 0.
Parsed<Game> judge_game(const Board& board, std::string_view text, GameRules rules = {});

}  // namespace noughts
