#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "search/arena.hpp"

namespace noughts {

/// X's and O's marks, as the least of their images under a certificate's symmetries.
using Marks = std::pair<Mask, Mask>;

/// Finds the positions that a certificate must have entries for, by the rules in proof/certificate.hpp.
class Obligations {
 public:
  Obligations(Arena& arena, Position start, Side winner)
      : arena_(arena),
        symmetries_(arena.symmetries().keeping({0, 0, start.blocked})),
        blocked_(start.blocked),
        winner_(winner) {}

  /// The next positions that need an entry, from one that the winner wins. Either side may be to move.
  std::vector<Marks> from(Position won) const;
  /// The same where the win is in doubt. Nothing if the defender is seen to escape, or once a need is not accepted.
  std::optional<std::vector<Marks>> try_from(Position position, const std::function<bool(Marks)>& accept) const;

  const Symmetries& symmetries() const { return symmetries_; }
  Position position_of(Marks marks) const { return {marks.first, marks.second, blocked_}; }

 private:
  struct Walk;
  bool winner_moves(Position position, Walk& walk) const;
  bool defender_moves(Position position, Walk& walk) const;

  Arena& arena_;
  Symmetries symmetries_;
  Mask blocked_;
  Side winner_;
};

}  // namespace noughts
