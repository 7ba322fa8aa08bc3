#pragma once

#include <array>

#include "search/core/record.hpp"
#include "search/normal/forcing_win.hpp"

// These numbers steer the search, and no answer depends on them. They were fitted to seeded random positions by
// stochastic approximation (SPSA) of the logarithm of the work.

namespace noughts {

/// What a line adds to the score of its cells: a base, and more for each cell that it shares with one of the
/// attacker's lines that lacks two marks, or three.
struct LineWeight {
  int base = 0;
  int meets_two = 0;
  int meets_three = 0;
};

/// How one side chooses among its moves.
struct MoveWeights {
  /// For each side's live lines that lack two, three, four and more marks.
  std::array<LineWeight, 4> attacker;
  std::array<LineWeight, 4> defender;
  /// In place of `attacker[0]` when the defender can only block.
  LineWeight unopposed_two;
  /// Doublings of a move's cost for each point by which its score falls short of the best.
  float handicap_rate;
  /// The share of the cost of answering a move that is left once the dearest one is answered.
  float overlap;
  /// Added to the logarithms of the node's costs for a move not yet looked at.
  Costs untried;
};

struct TurnWeights {
  Costs base;
  Costs attacker_potential;
};

struct Weights {
  MoveWeights attack;
  MoveWeights defence;

  // What a unit of each feature adds to the logarithms of a node's costs.
  TurnWeights attacker_to_move;
  TurnWeights defender_to_move;
  Costs defender_potential;
  Costs attacker_twos;
  Costs attacker_threes;
  Costs defender_twos;
  Costs defender_threes;
  Costs empty_cells;
  Costs blocking_only;
  Costs log_defences;

  /// For the attacker's turn, for its threat on the defender's turn, and for the defender's own win.
  ForcingEffort attacker_forcing;
  ForcingEffort threat_forcing;
  ForcingEffort defender_forcing;

  /// The search stays with a move until it looks this many times dearer than the next best.
  float patience;
  /// The handicap of blocking alone, and the attacker's potential below which it is tried.
  float only_block_handicap;
  int only_block_potential;
};

/// For boards such as 4x4x4, where two lines share at most one cell.
inline constexpr Weights kSeparateLineWeights{
    .attack = {.attacker = {{{118, 0, 18}, {75, 13, 5}, {32, 2, 0}, {12}}},
               .defender = {{{63, 1, 1}, {-20}, {-4}, {0}}},
               .unopposed_two = {75, 0, 18},
               .handicap_rate = 0.0F,
               .overlap = 0.9F,
               .untried = {1.27F, -3.02F}},
    .defence = {.attacker = {{{49, 0, 0}, {38, 10, 5}, {56, 8, -2}, {14}}},
                .defender = {{{78, -7, -7}, {13}, {1}, {3}}},
                .unopposed_two = {49, 0, 0},
                .handicap_rate = 0.0F,
                .overlap = 0.57F,
                .untried = {0.729F, -2.8F}},
    .attacker_to_move = {{5.04F, 0.002F}, {-0.767F, 2.27F}},
    .defender_to_move = {{1.99F, -4.77F}, {-0.241F, 2.22F}},
    .defender_potential = {0.153F, -0.638F},
    .attacker_twos = {-0.691F, 0.23F},
    .attacker_threes = {-0.238F, 0.098F},
    .defender_twos = {0.855F, -0.665F},
    .defender_threes = {0.227F, -0.102F},
    .empty_cells = {-0.036F, 0.082F},
    .blocking_only = {0.0F, -0.419F},
    .log_defences = {1.12F, -0.655F},
    .attacker_forcing = {2, 450},
    .threat_forcing = {2, 80},
    .defender_forcing = {1, 450},
    .patience = 1.7F,
    .only_block_handicap = 0.46F,
    .only_block_potential = 787,
};

/// For boards such as 7x7:5.
inline constexpr Weights kOverlappingLineWeights{
    .attack = {.attacker = {{{53, 0, 10}, {49, 9, 6}, {29, 4, 0}, {17}}},
               .defender = {{{73, -3, -3}, {18}, {4}, {3}}},
               .unopposed_two = {141, 0, 10},
               .handicap_rate = 0.00185F,
               .overlap = 0.89F,
               .untried = {2.1F, -4.01F}},
    .defence = {.attacker = {{{86, 0, -3}, {38, -8, -2}, {30, -4, 0}, {21}}},
                .defender = {{{62, 15, 15}, {42}, {2}, {2}}},
                .unopposed_two = {86, 0, -3},
                .handicap_rate = 0.0156F,
                .overlap = 0.88F,
                .untried = {-1.45F, -2.55F}},
    .attacker_to_move = {{3.85F, 2.85F}, {-0.221F, 1.94F}},
    .defender_to_move = {{3.22F, -0.32F}, {-0.172F, 2.05F}},
    .defender_potential = {0.28F, -0.483F},
    .attacker_twos = {-0.12F, -0.155F},
    .attacker_threes = {-0.139F, -0.083F},
    .defender_twos = {0.079F, -0.455F},
    .defender_threes = {0.026F, -0.115F},
    .empty_cells = {-0.014F, 0.004F},
    .blocking_only = {0.0F, 0.21F},
    .log_defences = {1.47F, -0.303F},
    .attacker_forcing = {1, 190},
    .threat_forcing = {2, 150},
    .defender_forcing = {2, 160},
    .patience = 2.21F,
    .only_block_handicap = 0.29F,
    .only_block_potential = 604,
};

}  // namespace noughts
