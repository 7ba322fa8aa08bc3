#pragma once

#include <array>

#include "rules/types.hpp"

namespace noughts {

/// A node as the network sees it: the empty cells of each live line, and its kind.
struct Graph {
  /// Live for the attacker, for the defender or for both, and lacking two, three, four or more marks.
  static constexpr int kKinds = 12;
  /// Lines of four or more are most numerous on 8x8:4.
  static constexpr int kMostLines = 130;
  /// No horizon, then 2 to 8 moves or more.
  static constexpr int kHorizons = 8;
  /// A horizon beyond this is as good as none.
  static constexpr int kFarHorizon = 12;

  std::array<Mask, kMostLines> lines;
  std::array<std::uint16_t, kMostLines> kinds;
  int size = 0;
  /// The cells of a whole line.
  int run = 0;
  Mask empty = 0;
  Mask open = 0;
  int horizon = 0;
  bool attacker_moves = true;
  bool threatened = false;
};

}  // namespace noughts
