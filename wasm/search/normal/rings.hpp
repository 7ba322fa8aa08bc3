#pragma once

#include "search/normal/matching.hpp"

namespace noughts {

/// Each ring saves one cell, and there is seldom room for more of them.
constexpr int kMostRings = 4;

/// Joins groups within `crowd` into rings for as long as that lessens the shortage, and returns the crowd that is
/// left. Each ring tried takes one from `budget`.
Mask ease_with_rings(Matching& matching, Mask crowd, int& budget);

}  // namespace noughts
