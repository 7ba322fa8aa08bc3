#pragma once

#include <algorithm>

#include "search/draw_bounds.hpp"
#include "search/node.hpp"
#include "search/scores.hpp"

namespace noughts {

TUNE(WA2, 60);
TUNE(WA3, 64);
TUNE(WA4, 32);
TUNE(WA5, 16);
TUNE(WAD2, 40);
TUNE(WAD3, 16);
TUNE(WAD4, 8);
TUNE(WAD5, 2);
TUNE(WD2, 128);
TUNE(WD3, 64);
TUNE(WD4, 32);
TUNE(WD5, 16);
TUNE(WDD2, 40);
TUNE(WDD3, 24);
TUNE(WDD4, 8);
TUNE(WDD5, 2);
TUNE(WB2, 128);
TUNE(TA, 0.012);
TUNE(TD, 0.02);
TUNE(PA0, 2);
TUNE(PA1, 0.3);
TUNE(DA0, 0);
TUNE(DA1, 2);
TUNE(PD0, 2);
TUNE(PD1, 0.3);
TUNE(DD0, -1);
TUNE(DD1, 2);
TUNE(PN, 1.2);
TUNE(DN, 0.2);
TUNE(PQ, 0.2);
TUNE(DQ, 0.3);
TUNE(UPA, 1);
TUNE(UDA, 0.1);
TUNE(UPD, 0.5);
TUNE(UDD, 1);
TUNE(DB, 0);

/// 2^x to within 6%, by the same arithmetic in every build, which a maths library does not promise.
inline float rough_exp2(float x) {
  return std::bit_cast<float>(static_cast<std::int32_t>((std::clamp(x, -30.0F, 40.0F) + 127) * (1 << 23)));
}
inline float rough_log2(float x) { return static_cast<float>(std::bit_cast<std::int32_t>(x)) / (1 << 23) - 127; }

/// What a cell is worth for each live line through it that lacks two, three, four or more marks.
using LineWeights = std::array<int, 4>;

template <class Lines>
void add_scores(CellScores& scores, const LineIndex<Lines>& index, const Army<Lines>& army, LineWeights weights) {
  const std::array levels{army.within2, army.within3 - army.within2, army.within4 - army.within3,
                          army.live - army.within4};
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const Lines lines = army.live & levels[level];
    if (!lines.any()) continue;
    const CellBytes degrees = index.degrees(lines);
    const auto weight = static_cast<std::int16_t>(weights[level]);
    for (Cell cell = 0; cell < kMaxCells; ++cell)
      scores[cell] = static_cast<std::int16_t>(scores[cell] + weight * degrees[cell]);
  }
}

template <class Lines>
CellScores score_moves(const LineIndex<Lines>& index, const Node<Lines>& node) {
  CellScores scores{};
  const auto W = [](float a, float b, float c, float d) { return LineWeights{int(a), int(b), int(c), int(d)}; };
  add_scores(scores, index, node.attacker,
             node.attacker_moves ? W(node.blocking_only() ? WB2 : WA2, WA3, WA4, WA5) : W(WD2, WD3, WD4, WD5));
  add_scores(scores, index, node.defender, node.attacker_moves ? W(WAD2, WAD3, WAD4, WAD5) : W(WDD2, WDD3, WDD4, WDD5));
  return scores;
}

/// How many times dearer a move looks than the best one, which scores `shortfall` more.
inline float handicap(bool attacker_moves, int shortfall) { return rough_exp2(shortfall * (attacker_moves ? TA : TD)); }

/// A first guess at a node's costs. `moves` are those still open.
template <class Lines>
Costs estimate(const LineIndex<Lines>& index, const Node<Lines>& node, Mask moves) {
  const float attack = potential(index, node.attacker) / float(kFullPotential);
  const float counter = potential(index, node.defender) / float(kFullPotential);
  const float b = node.blocking_only() ? DB : 0;
  if (node.attacker_moves)
    return {rough_exp2(PA0 - PA1 * attack + PQ * counter), rough_exp2(b + DA0 + DA1 * attack - DQ * counter)};
  const float breadth = rough_log2(count(moves));
  return {rough_exp2(PD0 - PD1 * attack + PQ * counter + PN * breadth),
          rough_exp2(b + DD0 + DD1 * attack - DQ * counter - DN * breadth)};
}

/// What a move that has not been looked at is taken to cost.
template <class Lines>
Costs untried_move_costs(const LineIndex<Lines>& index, const Node<Lines>& node) {
  const float attack = potential(index, node.attacker) / float(kFullPotential);
  const float counter = potential(index, node.defender) / float(kFullPotential);
  const float b = node.blocking_only() ? DB : 0;
  const float p = rough_exp2(PA0 - PA1 * attack + PQ * counter), d = rough_exp2(b + DA0 + DA1 * attack - DQ * counter);
  return node.attacker_moves ? Costs{p * UPA * 4, d * UDA} : Costs{p * UPD, d * UDD * 0.5F};
}

}  // namespace noughts
