#pragma once

namespace noughts {

/// How the search acts on the network's forecasts. All are positive, and no answer depends on them.
/// The defaults are where tuning starts.
struct Steering {
  struct ForSide {
    /// The search stays with a move until it looks this many times dearer than the next best.
    float patience = 2;
    /// Doublings of a move's cost for each halving of its chance to be the best, once looked at and before.
    float handicap = 0.1F;
    float untried_handicap = 0.6F;
    /// The cost of the best move not yet looked at, against the node's.
    float untried_cost = 1.2F;
    /// The share of the cost of answering a move that is left once the dearest one is answered.
    float overlap = 0.9F;
    /// The cost of answering the moves not yet looked at, against their share of the node's.
    float untried_answers = 1;
    /// Work is divided by this power of the chance that it succeeds.
    float caution = 0.8F;
  };
  ForSide attack;
  ForSide defence;
  /// The attacker is expected to fail once success looks this many times dearer than failure.
  float despair = 2000;
};

}  // namespace noughts
