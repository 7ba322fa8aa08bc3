#pragma once

#include "search/network/channels.hpp"
#include "search/network/graph.hpp"

namespace noughts {

/// A second round fits a little better, and costs more than it saves.
constexpr int kRounds = 1;
constexpr int kPools = 3;
constexpr int kHiddenGroups = 2;
/// Sums over the board are scaled by this, to be about as large as the rest.
constexpr float kPoolScale = 1.0F / 16;
constexpr float kOutputScale = 4;

/// What the network says of a node. Logarithms are to base 2, and work is counted in nodes evaluated.
struct Forecast {
  float log_odds_of_proof = 0;
  /// If the node turns out that way.
  float log_work_to_prove = 0;
  float log_work_to_disprove = 0;
  /// The logarithm of each open move's chance to be the best, but for a constant. The last is blocking alone.
  std::array<float, kMaxCells + 1> moves;
};

/// A small graph network: cells and lines pass messages along the live lines, so it serves any board.
/// Arrays of two are indexed by whether the attacker is to move.
struct Network {
  struct Round {
    std::array<Matrix, Graph::kKinds> line;
    std::array<std::array<Channels, Graph::kKinds>, 2> line_bias;
    Matrix cell;
    std::array<Channels, 2> cell_bias;
  };
  struct Hidden {
    std::array<Matrix, kPools> pool;
    std::array<std::array<Channels, 2>, 2> threat_bias;
    std::array<std::array<Channels, Graph::kHorizons>, 2> horizon_bias;
    std::array<Matrix, 2> value;
    std::array<Matrix, 2> policy;
  };

  std::array<std::array<Channels, Graph::kKinds>, 2> line_embedding;
  std::array<std::array<Channels, 2>, 2> open_embedding;
  std::array<Round, kRounds> rounds;
  std::array<Hidden, kHiddenGroups> hidden;
  std::array<Channels, 2> value_bias;
  std::array<Channels, 2> policy_bias;
};

/// Every layer's output, which training needs.
struct Activations {
  struct Round {
    std::array<Channels, Graph::kMostLines> line_inputs;
    std::array<Channels, Graph::kMostLines> lines;
    std::array<Channels, kMaxCells> cell_inputs;
  };
  std::array<std::array<Channels, kMaxCells>, kRounds + 1> cells;
  std::array<Round, kRounds> rounds;
  std::array<Channels, kPools> pools;
  std::array<Channels, kHiddenGroups> hidden;
  Channels policy;
};

void forecast(const Network& network, const Graph& graph, Activations& activations, Forecast& result);

}  // namespace noughts
