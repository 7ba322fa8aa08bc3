#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/core/record.hpp"

namespace noughts {

/// A row of the table of 4x4x4 openings. In text: the result with any length, the move, then the marks in an
/// order of play, as in `x14 21 0 5`. Cells count from 0, and the move is `-` in a lost position.
struct Opening {
  Mask x = 0;
  Mask o = 0;
  Result result = Result::Unknown;
  Cell move = kNoCell;
  /// The most marks that the winner needs.
  int length = kUnbounded;
};

struct OpeningsReading {
  std::vector<Opening> rows;
  /// The first line, from 1, that is not a row; 0 if there is none.
  int bad_line = 0;
};

OpeningsReading read_openings(std::string_view text);
/// One line, with its newline.
std::string write_opening(const Opening& row);

void sort_openings(std::vector<Opening>& rows);
const Opening* find_opening(std::span<const Opening> sorted, Mask x, Mask o);

}  // namespace noughts
