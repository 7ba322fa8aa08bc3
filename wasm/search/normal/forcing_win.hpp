#pragma once

#include "rules/types.hpp"

namespace noughts {

/// A win by threats alone: each reply is forced, and the last move makes two threats.
struct ForcingWin {
  Cell move = kNoCell;
  /// The winner's moves and last threats.
  Mask attacks = 0;
  /// The loser's forced replies.
  Mask blocks = 0;
  /// Where one more mark of the loser's would make a threat somewhere along the way.
  Mask counters = 0;

  /// The winner's marks, of which the last takes one of two threats.
  int length() const { return count(attacks) - 1; }
  /// The win stands if the loser has one more mark anywhere else.
  Mask zone() const { return attacks | blocks | counters; }
};

/// How far to look for one.
enum class ForcingDepth : std::uint8_t { Forks, Sequences };

}  // namespace noughts
