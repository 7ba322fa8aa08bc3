#pragma once

#include "search/normal/threat_web.hpp"

namespace noughts {

/// Looks for a short forcing win. It may miss one, which costs time but never an answer,
/// except that it never misses a fork that is there now.
template <class Lines>
class ForcingSearch {
 public:
  explicit ForcingSearch(const LineIndex<Lines>& index) : index_(index) {}

  /// `mover` has `moves_left` marks to win with, the completing one included. Neither side may have a threat.
  std::optional<ForcingWin> find(const SideLines<Lines>& mover, const SideLines<Lines>& other, int moves_left,
                                 ForcingDepth depth) {
    assert(mover.threats(index_) == 0 && other.threats(index_) == 0);
    ++nodes_;
    if (!mover.twos().any() || moves_left < 2) return std::nullopt;
    if (const Cell move = fork_of(mover); move != kNoCell) {
      ThreatSequence<Lines> sequence(index_, mover, other, moves_left);
      sequence.play(move);
      return sequence.win();
    }
    if (depth == ForcingDepth::Forks || moves_left == 2) return std::nullopt;
    // It keeps nothing between searches, and takes longer to set up than a small board takes to solve.
    thread_local constinit ThreatWeb<Lines> web;
    const auto win = web.find(index_, mover, other, moves_left);
    nodes_ += web.size();
    return win;
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  Cell fork_of(const SideLines<Lines>& mover) const {
    Mask once = 0;
    Mask twice = 0;
    mover.twos().for_each([&](int line) {
      twice |= once & index_.cells_of(line);
      once |= index_.cells_of(line);
    });
    for (const Cell move : CellsOf(twice & ~mover.marks)) {
      if (several(mover.threats_after(index_, move))) return move;
    }
    return kNoCell;
  }

  const LineIndex<Lines>& index_;
  std::uint64_t nodes_ = 0;
};

}  // namespace noughts
