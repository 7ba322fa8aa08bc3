#pragma once

#include <algorithm>
#include <memory>

#include "search/core/scores.hpp"
#include "search/network/model.hpp"
#include "search/normal/node.hpp"
#include "search/normal/potential.hpp"

namespace noughts {

/// 2^x to within 6%, by the same arithmetic in every build, which a maths library does not promise.
inline float rough_exp2(float x) {
  return std::bit_cast<float>(static_cast<std::int32_t>((std::clamp(x, -30.0F, 40.0F) + 127) * (1 << 23)));
}
inline float rough_log2(float x) { return static_cast<float>(std::bit_cast<std::int32_t>(x)) / (1 << 23) - 127; }

/// A first guess at a node.
struct Estimate {
  /// A move that is twice as likely to be the best scores this much more.
  static constexpr float kScorePerDoubling = 64;

  Costs costs;
  /// Of the open moves, and of blocking alone.
  CellScores scores{};
  int only_block_score = 0;
};

template <class Lines>
void describe(const LineIndex<Lines>& index, const Node<Lines>& node, const Choices& choices, Graph& graph) {
  assert(node.quiet(index) && node.live().size() <= Graph::kMostLines);
  const Mask free = ~node.marks();
  int size = 0;
  Mask empty = 0;
  node.live().for_each([&](int line) {
    const Mask missing = index.cells_of(line) & free;
    const int owners = node.attacker.live.count_of(line) + 2 * node.defender.live.count_of(line);
    graph.kinds[size] = static_cast<std::uint16_t>(4 * (owners - 1) + std::min(count(missing) - 2, 3));
    empty |= graph.lines[size++] = missing;
  });
  graph.size = size;
  graph.run = index.run();
  graph.empty = empty;
  graph.open = choices.open & graph.empty;
  graph.threatened = choices.threatened;
  graph.attacker_moves = node.attacker_moves;
  graph.horizon = node.moves_left > Graph::kFarHorizon ? 0 : std::clamp(node.moves_left, 2, Graph::kHorizons) - 1;
}

/// Guesses without the network: a move scores the potential of the lines through it.
template <class Lines>
void estimate_plainly(const LineIndex<Lines>& index, const Node<Lines>& node, Mask open, Estimate& estimate) {
  const auto moves = static_cast<float>(count(open));
  estimate.costs = node.attacker_moves ? Costs{1, moves} : Costs{moves, 1};
  estimate.only_block_score = 0;
  for (const Cell move : CellsOf(open)) {
    int score = 0;
    for (const SideLines<Lines>* side : {&node.attacker, &node.defender}) {
      const Lines lines = side->live & index.through(move);
      score += lines.size() + (lines & side->within2).size();
    }
    estimate.scores[move] = static_cast<std::int16_t>(kFullPotential / 8 * score);
  }
}

/// Estimates quiet nodes, and keeps the network's latest answers, since a node is soon visited again.
template <class Lines>
class Estimator {
 public:
  /// With no model, the trained one is used.
  explicit Estimator(const LineIndex<Lines>& index, const Model* model = nullptr)
      : index_(index),
        model_(model),
        steering_(model != nullptr ? model->steering : trained_steering(index.overlapping())) {}

  const LineIndex<Lines>& index() const { return index_; }
  const Steering& steering() const { return steering_; }
  /// How often the network has run.
  std::uint64_t forecasts() const { return forecasts_; }

  /// Lines of three are decided by threats, and there the network costs more than it saves.
  bool uses_network() const { return index_.run() > 3; }

  /// The reference is good until the next call.
  const Estimate& operator()(const Node<Lines>& node, const Choices& choices) {
    if (!uses_network()) {
      estimate_plainly(index_, node, choices.open, plain_);
      return plain_;
    }
    if (!memory_) memory_ = std::make_unique<Memory>();
    const Mask mixed = (node.attacker.marks * 0x9E3779B97F4A7C15 ^ node.defender.marks) * 0xD6E8FEB86659FD93;
    Kept& kept = memory_->kept[(mixed >> (kMaxCells - kKeptBits)) ^ (node.blocking_only() ? 1 : 0)];
    const Name name{node.attacker.live, node.defender.live, node.attacker.marks, node.defender.marks,
                    choices.open,       node.moves_left,    node.attacker_moves, choices.threatened};
    if (kept.name != name) {
      kept.name = name;
      ask_network(node, choices, kept.estimate);
    }
    return kept.estimate;
  }

 private:
  static constexpr int kKeptBits = 8;

  /// Everything that the network sees, so that what is kept changes no search.
  struct Name {
    Lines attacker_lines;
    Lines defender_lines;
    Mask attacker = 0;
    Mask defender = 0;
    Mask open = 0;
    int moves_left = -1;
    bool attacker_moves = false;
    bool threatened = false;

    bool operator==(const Name&) const = default;
  };
  struct Kept {
    Name name;
    Estimate estimate;
  };
  struct Memory {
    std::array<Kept, 1 << kKeptBits> kept;
    Graph graph;
    Activations activations;
  };

  void ask_network(const Node<Lines>& node, const Choices& choices, Estimate& estimate) {
    if (model_ == nullptr) model_ = &trained_model(index_.overlapping());
    describe(index_, node, choices, memory_->graph);
    Forecast found;
    forecast(model_->network, memory_->graph, memory_->activations, found);
    ++forecasts_;

    // Work that may be wasted is dearer: each cost is the work over the chance that it succeeds.
    const auto log_risk = [](float log_odds) { return rough_log2(1 + rough_exp2(log_odds)); };
    estimate.costs = {
        rough_exp2(found.log_work_to_prove + steering_.attack.caution * log_risk(-found.log_odds_of_proof)),
        rough_exp2(found.log_work_to_disprove + steering_.defence.caution * log_risk(found.log_odds_of_proof))};
    estimate.scores = {};
    for (const Cell move : CellsOf(memory_->graph.open)) estimate.scores[move] = score_of(found.moves[move]);
    estimate.only_block_score = score_of(found.moves[kMaxCells]);
  }

  static std::int16_t score_of(float log_chance) {
    return static_cast<std::int16_t>((std::clamp(log_chance, -100.0F, 100.0F) + 128) * Estimate::kScorePerDoubling);
  }

  const LineIndex<Lines>& index_;
  /// The model and the memory are made on first use, since most positions are solved without them.
  const Model* model_;
  Steering steering_;
  std::unique_ptr<Memory> memory_;
  Estimate plain_;
  std::uint64_t forecasts_ = 0;
};

}  // namespace noughts
