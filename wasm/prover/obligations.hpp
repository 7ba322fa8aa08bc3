#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "search/workspace/prepared_board.hpp"

namespace noughts {

/// X's and O's marks, as the least of their images under a certificate's symmetries.
using Marks = std::pair<Mask, Mask>;

/// Finds the positions that a certificate must have entries for, by the rules in proof/certificate.hpp.
class Obligations {
 public:
  Obligations(PreparedBoard& prepared, Position start, Side winner)
      : prepared_(prepared),
        symmetries_(prepared.symmetries().keeping({0, 0, start.blocked})),
        start_(start),
        winner_(winner) {}

  /// The next positions that need an entry, from one that the winner wins. Either side may be to move.
  std::vector<Marks> from(Position won) const;
  /// The same where the win is in doubt. Nothing if the defender is seen to escape, or once a need is not accepted.
  std::optional<std::vector<Marks>> try_from(Position position, const std::function<bool(Marks)>& accept) const;

  const Symmetries& symmetries() const { return symmetries_; }
  Position position_of(Marks marks) const { return start_.with_marks(marks.first, marks.second); }

 private:
  struct Walk;
  bool winner_moves(Position position, Walk& walk) const;
  bool defender_moves(Position position, Walk& walk) const;

  PreparedBoard& prepared_;
  Symmetries symmetries_;
  Position start_;
  Side winner_;
};

}  // namespace noughts
