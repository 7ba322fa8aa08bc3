#pragma once

#include <vector>

#include "search/symmetry.hpp"

namespace noughts {

/// Winning moves for X on 4x4x4, from the files in book/.
class Book {
 public:
  explicit Book(const Symmetries& symmetries);

  /// For the side to move; kNoCell where the book has none.
  Cell winning_move(Position position) const;

 private:
  const Symmetries& symmetries_;
};

}  // namespace noughts
