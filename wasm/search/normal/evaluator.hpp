#pragma once

#include "search/normal/estimates.hpp"
#include "search/normal/forcing.hpp"
#include "search/normal/step.hpp"

namespace noughts {

/// Judges a quiet node without branching on it: by forcing sequences, pairings and the potential.
template <class Lines>
class Evaluator {
 public:
  explicit Evaluator(const LineIndex<Lines>& index) : index_(index), weights_(weights_for(index)), forcing_(index) {}

  Record evaluate(const Node<Lines>& node, Mask empty) {
    assert(node.quiet(index_) && empty != 0);
    return node.attacker_moves ? for_attacker(node, empty) : for_defender(node, empty);
  }

  /// The mover's forcing win.
  std::optional<ForcingWin> forcing_win(const Node<Lines>& node) {
    return node.attacker_moves ? forcing_.find(node.attacker, node.defender, node.moves_left, weights_.attacker_forcing)
                               : forcing_.find(node.defender, node.attacker, kNoHorizon, weights_.defender_forcing);
  }

  /// Drops defences after which the attacker has a forcing win, up to the first that leaves none.
  /// One win refutes every defence outside its zone.
  Record open_defences(const Node<Lines>& node, Mask empty) {
    Mask open = empty & ~dominated_cells(index_, node.live(), node.marks());
    if (const auto threat = forcing_.find(node.attacker, node.defender, node.moves_left, weights_.threat_forcing)) {
      open &= threat->zone();
      // A defence that makes a threat is not quiet, so the search must play it out.
      for (Mask quiet = open & ~index_.cells_of(node.defender.twos()); quiet != 0; quiet &= open) {
        Node<Lines> after = node;
        after.play(index_, first(quiet));
        const auto win = forcing_win(after);
        if (!win) break;
        open &= win->zone() & ~bit(first(quiet));
      }
    }
    return open == 0 ? Record::proof() : Record::unsolved(estimate(index_, node, empty, open), open);
  }

  std::uint64_t nodes() const { return forcing_.nodes(); }

 private:
  /// Above this potential a pairing is too rare to be worth looking for.
  static constexpr int kPairingPotential = 7 * kFullPotential / 2;

  Record for_attacker(const Node<Lines>& node, Mask empty) {
    if (forcing_win(node)) return Record::proof();
    // Only a fork wins in two.
    if (node.moves_left == 2) return Record::disproof(kWholeBoard);
    if (potential(index_, node.attacker) < kPairingPotential) {
      if (const auto zone = Pairing<Lines>::find(index_, node.attacker)) return Record::disproof(*zone);
    }
    return Record::unsolved(estimate(index_, node, empty, empty), empty);
  }

  Record for_defender(const Node<Lines>& node, Mask empty) {
    const SideLines<Lines>& attacker = node.attacker;
    if (potential(index_, attacker) < kFullPotential) return Record::disproof(index_.cells_of(attacker.live) & empty);
    if (const auto win = forcing_win(node)) {
      const Lines lines = attacker.live - index_.through(win->move);
      return Record::disproof(guard_threats(index_, lines, node.marks(), win->blocks, win->attacks));
    }
    return open_defences(node, empty);
  }

  const LineIndex<Lines>& index_;
  const Weights& weights_;
  ForcingSearch<Lines> forcing_;
};

}  // namespace noughts
