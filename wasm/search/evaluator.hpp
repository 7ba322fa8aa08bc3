#pragma once

#include "search/estimates.hpp"
#include "search/forcing.hpp"
#include "search/step.hpp"

namespace noughts {
TUNE(PGATE, 3.5);
TUNE(EAGER, 2);
TUNE(DFUEL, 7);
TUNE(DJUMPS, 1.5);
TUNE(NFUEL, 8);
TUNE(NJUMPS, 2);
TUNE(AFUEL, 8);
TUNE(AJUMPS, 2);
inline ForcingEffort fe(float j, float f) { return {std::max(0, int(j + 0.5F)), int(rough_exp2(f))}; }

/// Judges a quiet node without branching on it: by forcing sequences, pairings and the potential.
template <class Lines>
class Evaluator {
 public:
  explicit Evaluator(const LineIndex<Lines>& index) : index_(index), forcing_(index) {}

  /// `cells` is the zone of a disproof, or else the moves that are still open.
  Record evaluate(const Node<Lines>& node, Mask empty) {
    if (node.attacker_moves) return for_attacker(node, empty);
    if (potential(index_, node.attacker) < kFullPotential)
      return {kDisproven, index_.cells_of(node.attacker.live) & empty};
    if (const auto win = forcing_win(node)) {
      const Lines lines = node.attacker.live - index_.through(win->move);
      return {kDisproven, guard_threats(index_, lines, node.marks(), win->blocks, win->attacks)};
    }
    return open_defences(node, empty);
  }

  /// The mover's forcing win.
  std::optional<ForcingWin> forcing_win(const Node<Lines>& node) {
    return node.attacker_moves ? forcing_.find(node.attacker, node.defender, node.moves_left, fe(AJUMPS, AFUEL))
                               : forcing_.find(node.defender, node.attacker, kNoHorizon, fe(DJUMPS, DFUEL));
  }

  /// Drops every defence after which the attacker has a forcing win. One win refutes all defences outside its zone.
  Record open_defences(const Node<Lines>& node, Mask empty) {
    const auto threat = forcing_.find(node.attacker, node.defender, node.moves_left, fe(NJUMPS, NFUEL));
    Mask open = empty & ~dominated_cells(index_, node.live(), node.marks());
    if (threat) {
      open &= threat->zone();
      // A defence that makes a threat is not quiet, so the search must play it out.
      const Mask checks = index_.cells_of(node.defender.twos());
      int found = 0;
      for (const Cell defence : CellsOf(open & ~checks)) {
        if (!has(open, defence)) continue;
        Node<Lines> after = node;
        after.play(index_, defence);
        if (const auto win = forcing_win(after))
          open &= win->zone();
        else if (++found >= EAGER)
          break;
      }
    }
    return open == 0 ? Record{kProven} : Record{estimate(index_, node, empty, open), open};
  }

  std::uint64_t nodes() const { return forcing_.nodes(); }

 private:
  Record for_attacker(const Node<Lines>& node, Mask empty) {
    if (forcing_win(node)) return {kProven};
    if (node.moves_left == 2) return {kDisproven, kWholeBoard};
    if (potential(index_, node.attacker) < PGATE * kFullPotential) {
      STAT(2);
      if (const auto zone = Pairing<Lines>::find(index_, node.attacker)) {
        STAT(3);
        return {kDisproven, *zone};
      }
    }
    return {estimate(index_, node, empty, empty), empty};
  }

  const LineIndex<Lines>& index_;
  ForcingSearch<Lines> forcing_;
};

}  // namespace noughts
