#pragma once

#include <vector>

#include "rules/judge.hpp"

namespace noughts {

/// Why a position cannot arise in play.
enum class Illegality : std::uint8_t {
  None,
  TooManyX,          ///< X leads by two marks or more, or at all if O began.
  TooManyO,          ///< The same for O.
  BothHaveLines,     ///< The first line would have ended the game.
  PlayedAfterXLine,  ///< X has a line, yet O moved last.
  PlayedAfterOLine,  ///< O has a line, yet X moved last.
  SeparateLines,     ///< No one move completes all of the lines.
};

struct State {
  Illegality illegality = Illegality::None;
  /// Meaningful only for a legal position.
  Status status = Status::XToMove;
  Mask legal_moves = 0;

  bool legal() const { return illegality == Illegality::None; }
};

/// Judges a bare position, with no history.
State examine(const Board& board, Position position, Rules rules = {});

/// Every complete line of either side.
std::vector<Mask> complete_lines(const Board& board, Position position);

}  // namespace noughts
