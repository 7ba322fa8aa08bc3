#pragma once

#include <algorithm>

#include "search/core/scores.hpp"
#include "search/normal/draw_bounds.hpp"
#include "search/normal/node.hpp"
#include "search/normal/weights.hpp"

namespace noughts {

/// 2^x to within 6%, by the same arithmetic in every build, which a maths library does not promise.
inline float rough_exp2(float x) {
  return std::bit_cast<float>(static_cast<std::int32_t>((std::clamp(x, -30.0F, 40.0F) + 127) * (1 << 23)));
}
inline float rough_log2(float x) { return static_cast<float>(std::bit_cast<std::int32_t>(x)) / (1 << 23) - 127; }

template <class Lines>
const Weights& weights_for(const LineIndex<Lines>& index) {
  return index.overlapping() ? kOverlappingLineWeights : kSeparateLineWeights;
}

/// A cell scores for each live line through it, and more if that line meets the attacker's better lines.
template <class Lines>
CellScores score_moves(const LineIndex<Lines>& index, const Node<Lines>& node) {
  const MoveWeights& weights = node.attacker_moves ? weights_for(index).attack : weights_for(index).defence;
  const SideLines<Lines>& attacker = node.attacker;
  const SideLines<Lines>& defender = node.defender;
  const Mask on_two = index.cells_of(attacker.twos()) & ~attacker.marks;
  const auto [on_three, on_threes] = index.coverage(attacker.threes(), attacker.marks);

  // High enough that negative weights leave it positive, and low enough for 16 bits.
  constexpr std::int16_t kBase = 12'000;
  CellScores scores;
  scores.fill(kBase);
  const auto add = [&](const Lines& lines, LineWeight weight, Mask near_three) {
    lines.for_each([&](int line) {
      const Mask cells = index.cells_of(line);
      index.add_along(
          line, weight.base + weight.meets_two * count(cells & on_two) + weight.meets_three * count(cells & near_three),
          scores);
    });
  };
  add(attacker.twos(), node.blocking_only() ? weights.unopposed_two : weights.attacker[0], on_three);
  add(attacker.threes(), weights.attacker[1], on_threes);
  add(attacker.fours(), weights.attacker[2], on_three);
  add(attacker.live - attacker.within4, weights.attacker[3], 0);
  add(defender.twos(), weights.defender[0], on_three & ~on_two);
  add(defender.threes(), weights.defender[1], 0);
  add(defender.fours(), weights.defender[2], 0);
  add(defender.live - defender.within4, weights.defender[3], 0);
  return scores;
}

/// The logarithms of a node's costs, as a weighted sum of its features.
template <class Lines>
Costs log_costs(const LineIndex<Lines>& index, const Node<Lines>& node, Mask empty, bool attacker_moves) {
  const Weights& weights = weights_for(index);
  const TurnWeights& turn = attacker_moves ? weights.attacker_to_move : weights.defender_to_move;
  Costs sum = turn.base;
  const auto add = [&](Costs weight, float feature) {
    sum.proof += weight.proof * feature;
    sum.disproof += weight.disproof * feature;
  };
  add(turn.attacker_potential, potential(index, node.attacker) / float{kFullPotential});
  add(weights.defender_potential, potential(index, node.defender) / float{kFullPotential});
  add(weights.attacker_twos, node.attacker.twos().size());
  add(weights.attacker_threes, node.attacker.threes().size());
  add(weights.defender_twos, node.defender.twos().size());
  add(weights.defender_threes, node.defender.threes().size());
  add(weights.empty_cells, count(empty));
  add(weights.blocking_only, node.blocking_only() ? 1 : 0);
  return sum;
}

/// A first guess at a node's costs. `moves` are those still open.
template <class Lines>
Costs estimate(const LineIndex<Lines>& index, const Node<Lines>& node, Mask empty, Mask moves) {
  const Costs logs = log_costs(index, node, empty, node.attacker_moves);
  const Costs weight = weights_for(index).log_defences;
  const float breadth = node.attacker_moves ? 0 : rough_log2(count(moves));
  return {rough_exp2(logs.proof + weight.proof * breadth), rough_exp2(logs.disproof + weight.disproof * breadth)};
}

/// What a move that has not been looked at is taken to cost.
template <class Lines>
Costs untried_move_costs(const LineIndex<Lines>& index, const Node<Lines>& node, Mask empty) {
  const Costs logs = log_costs(index, node, empty, true);
  const Costs offset = (node.attacker_moves ? weights_for(index).attack : weights_for(index).defence).untried;
  return {rough_exp2(logs.proof + offset.proof), rough_exp2(logs.disproof + offset.disproof)};
}

}  // namespace noughts
