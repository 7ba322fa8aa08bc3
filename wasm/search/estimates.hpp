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
TUNE(XA32, 8);
TUNE(XA33, 4);
TUNE(XA42, 2);
TUNE(XA43, 2);
TUNE(XA23, 0);
TUNE(XD32, 4);
TUNE(XD33, 4);
TUNE(XD42, 0);
TUNE(XD43, 0);
TUNE(XD23, 0);
TUNE(YD23, 0);
TUNE(YA23, 0);
TUNE(TA, 0.012);
TUNE(CBIAS, 0.25);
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
TUNE(UPA, 2);
TUNE(UDA, -3.3);
TUNE(UPD, -1);
TUNE(UDD, -1);
TUNE(DB, 0);
TUNE(P2, 0);
TUNE(P3, 0);
TUNE(PE2, 0);
TUNE(PE3, 0);
TUNE(D2, 0);
TUNE(D3, 0);
TUNE(DE2, 0);
TUNE(DE3, 0);
TUNE(PC_, 0);
TUNE(DC_, 0);

/// 2^x to within 6%, by the same arithmetic in every build, which a maths library does not promise.
inline float rough_exp2(float x) {
  return std::bit_cast<float>(static_cast<std::int32_t>((std::clamp(x, -30.0F, 40.0F) + 127) * (1 << 23)));
}
inline float rough_log2(float x) { return static_cast<float>(std::bit_cast<std::int32_t>(x)) / (1 << 23) - 127; }

template <class Lines>
CellScores score_moves(const LineIndex<Lines>& index, const Node<Lines>& node) {
  CellScores scores;
  scores.fill(8192);
  const bool a = node.attacker_moves;
  const Army<Lines>& A = node.attacker;
  const Army<Lines>& D = node.defender;
  const Mask on2 = index.cells_of(A.twos()) & ~A.marks;
  Mask on3 = 0, on33 = 0;
  const Lines threes = A.live & (A.within3 - A.within2);
  threes.for_each([&](int line) {
    on33 |= on3 & index.cells_of(line);
    on3 |= index.cells_of(line);
  });
  on3 &= ~A.marks;
  on33 &= ~A.marks;
  const auto add = [&](const Lines& lines, int base, Mask m1, int w1, Mask m2, int w2) {
    lines.for_each([&](int line) {
      const Mask cells = index.cells_of(line);
      index.add_along(line, base + w1 * count(cells & m1) + w2 * count(cells & m2), scores);
    });
  };
  add(A.twos(), a ? (node.blocking_only() ? WB2 : WA2) : WD2, on3, a ? XA23 : XD23, 0, 0);
  add(threes, a ? WA3 : WD3, on2, a ? XA32 : XD32, on33, a ? XA33 : XD33);
  add(A.live & (A.within4 - A.within3), a ? WA4 : WD4, on2, a ? XA42 : XD42, on3, a ? XA43 : XD43);
  add(A.live - A.within4, a ? WA5 : WD5, 0, 0, 0, 0);
  add(D.twos(), a ? WAD2 : WDD2, on3 | on2, a ? YA23 : YD23, 0, 0);
  add(D.live & (D.within3 - D.within2), a ? WAD3 : WDD3, 0, 0, 0, 0);
  add(D.live & (D.within4 - D.within3), a ? WAD4 : WDD4, 0, 0, 0, 0);
  add(D.live - D.within4, a ? WAD5 : WDD5, 0, 0, 0, 0);
  return scores;
}

/// How many times dearer a move looks than the best one, which scores `shortfall` more.
inline float handicap(bool attacker_moves, int shortfall) {
  return shortfall < 0 ? CBIAS : rough_exp2(shortfall * (attacker_moves ? TA : TD));
}

template <class Lines>
Costs common(const LineIndex<Lines>& index, const Node<Lines>& node, Mask empty, bool a) {
  const float attack = potential(index, node.attacker) / float(kFullPotential);
  const float counter = potential(index, node.defender) / float(kFullPotential);
  const float b = node.blocking_only() ? DB : 0;
  const float a2 = node.attacker.twos().size(), a3 = (node.attacker.live & node.attacker.within3).size();
  const float d2 = node.defender.twos().size(), d3 = (node.defender.live & node.defender.within3).size();
  const float cells = count(empty) - 40;
  return {(a ? PA0 - PA1 * attack : PD0 - PD1 * attack) + PQ * counter + P2 * a2 + P3 * (a3 - 10) + PE2 * d2 +
              PE3 * (d3 - 10) + PC_ * cells,
          b + (a ? DA0 + DA1 * attack : DD0 + DD1 * attack) - DQ * counter + D2 * a2 + D3 * (a3 - 10) + DE2 * d2 +
              DE3 * (d3 - 10) + DC_ * cells};
}

/// A first guess at a node's costs. `moves` are those still open.
template <class Lines>
Costs estimate(const LineIndex<Lines>& index, const Node<Lines>& node, Mask empty, Mask moves) {
  const Costs c = common(index, node, empty, node.attacker_moves);
  const float breadth = node.attacker_moves ? 0 : rough_log2(count(moves));
  return {rough_exp2(c.proof + PN * breadth), rough_exp2(c.disproof - DN * breadth)};
}

/// What a move that has not been looked at is taken to cost.
template <class Lines>
Costs untried_move_costs(const LineIndex<Lines>& index, const Node<Lines>& node, Mask empty) {
  const Costs c = common(index, node, empty, true);
  return {rough_exp2(c.proof + (node.attacker_moves ? UPA : UPD)),
          rough_exp2(c.disproof + (node.attacker_moves ? UDA : UDD))};
}

}  // namespace noughts
