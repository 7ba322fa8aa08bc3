#pragma once

#include "text/read_options.hpp"

// Cases and answers as the problems write them. None ends in a line ending.
namespace noughts {

/// `[[0,0],[2,0]]`.
std::string move_list_text(Shape shape, std::span<const Cell> moves);
/// A line for each row, as in ADAQUBIC.
std::string rows_text(Shape shape, Position position);
/// A choice of moves, in reading order: `12 21`.
std::string choice_text(Shape shape, Mask moves, Notation notation = Notation::Coordinates);

}  // namespace noughts
