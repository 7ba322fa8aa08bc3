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

struct ForcingEffort {
  /// How often the sequence may turn to a threat that its last move did not prepare.
  int jumps = 0;
  int nodes = 0;
};

constexpr ForcingEffort kForksOnly{};
constexpr ForcingEffort kQuickForcing{.jumps = 1, .nodes = 200};
/// For the position that was asked about, where a miss costs most.
constexpr ForcingEffort kThoroughForcing{.jumps = kMaxCells, .nodes = 20'000};

}  // namespace noughts
