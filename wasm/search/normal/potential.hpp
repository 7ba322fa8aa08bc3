#pragma once

#include <algorithm>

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

}  // namespace noughts
