#pragma once

#include <optional>

#include "search/normal/side_lines.hpp"

namespace noughts {

/// The Erdős–Selfridge potential: a live line that lacks n marks weighs 2^-n. This is the weight of a complete line.
constexpr int kFullPotential = 256;

/// An upper bound on the potential of a side without a threat, exact where no line lacks more than eight marks.
template <class Lines>
int potential(const LineIndex<Lines>& index, const SideLines<Lines>& side) {
  const int near = 32 * side.twos().size() + 16 * (side.live & side.within3).size();
  if (index.run() <= 4) return near + 16 * side.live.size();
  const int within4 = near + 16 * (side.live & side.within4).size();
  if (index.run() == 5) return within4 + 8 * (side.live - side.within4).size();
  int far = 0;
  (side.live - side.within4).for_each([&](int line) {
    far += kFullPotential >> std::min(8, count(index.cells_of(line) & ~side.marks));
  });
  return within4 + far;
}

/// Builds a blocking strategy: the defender answers each of a pair of cells with the other, so the attacker never
/// completes a line through both. What the pairs leave is held by the potential. The choice is greedy and may fail.
template <class Lines>
class Pairing {
 public:
  /// The cells that the strategy needs, with `attacker` to move and without a threat.
  static std::optional<Mask> find(const LineIndex<Lines>& index, const SideLines<Lines>& attacker) {
    Pairing pairing(index, attacker);
    if (!pairing.complete()) return std::nullopt;
    return pairing.zone_;
  }

 private:
  Pairing(const LineIndex<Lines>& index, const SideLines<Lines>& attacker) : index_(index), rest_(attacker) {}

  bool complete() {
    bool first_round = true;
    while (rest_.live.any()) {
      if (!first_round && rest_.twos().any()) {
        if (!pair_on(rest_.twos().front())) return false;
        continue;
      }
      const Mask free = pair_private_cells();
      if (!rest_.live.any()) break;
      if (potential(index_, rest_) < kFullPotential / 2) {
        zone_ |= free;
        break;
      }
      // Too few cells to go round. Overlapping lines can share a pair.
      if (10 * count(free) < (index_.overlapping() ? 7 : 17) * rest_.live.size()) return false;
      first_round = false;
      if (!pair_on(tightest_line())) return false;
    }
    return true;
  }

  /// Two cells on no other line are a pair that costs nothing. Returns the free cells of the lines that remain.
  Mask pair_private_cells() {
    for (;;) {
      const auto [once, twice] = index_.coverage(rest_.live, rest_.marks);
      alone_ = once & ~twice;
      Lines paired;
      rest_.live.for_each([&](int line) {
        const Mask cells = index_.cells_of(line) & alone_;
        if (!several(cells)) return;
        zone_ |= bit(first(cells)) | bit(first(cells & (cells - 1)));
        paired.add(line);
      });
      if (!paired.any()) return once;
      rest_.live -= paired;
    }
  }

  /// The line with the fewest free cells, and among those one with a cell of its own.
  int tightest_line() const {
    if (rest_.twos().any()) return rest_.twos().front();
    Lines touched;
    for (const Cell cell : CellsOf(alone_)) touched |= index_.through(cell);
    for (const Lines& lines : {rest_.within3 & touched, rest_.within3, rest_.within4 & touched, rest_.within4}) {
      if ((rest_.live & lines).any()) return (rest_.live & lines).front();
    }
    return rest_.live.front();
  }

  int weight(const Lines& lines) const {
    return 2 * lines.size() + (lines & rest_.within4).size() + 3 * (lines & rest_.within3).size();
  }

  /// Pairs the two cells of `line` that the other lines can best spare. Those lines must count both as lost.
  bool pair_on(int line) {
    Mask best = 0;
    int least_harm = 1 << 20;
    for (Mask cells = index_.cells_of(line) & ~rest_.marks; several(cells); cells &= cells - 1) {
      const Lines& through = index_.through(first(cells));
      for (const Cell partner : CellsOf(cells & (cells - 1))) {
        const Lines harmed = rest_.live & (through ^ index_.through(partner));
        if ((harmed & rest_.within2).any()) continue;
        const int harm = weight(harmed) - 2 * weight(rest_.live & through & index_.through(partner));
        if (harm >= least_harm) continue;
        least_harm = harm;
        best = bit(first(cells)) | bit(partner);
      }
    }
    if (best == 0) return false;
    rest_.live -= index_.through(first(best)) & index_.through(first(best & (best - 1)));
    for (const Cell cell : CellsOf(best)) rest_.take(index_, cell);
    zone_ |= best;
    return true;
  }

  const LineIndex<Lines>& index_;
  /// The lines without a pair, as if the attacker held every paired cell.
  SideLines<Lines> rest_;
  /// The free cells on just one of those lines.
  Mask alone_ = 0;
  Mask zone_ = 0;
};

}  // namespace noughts
