#pragma once

#include <vector>

#include "text/notation.hpp"

// One thing from one string, through the same readers that the command line streams with.
namespace noughts {

/// Exactly one position, legal or not. A blank text is the empty board.
Parsed<Position> parse_position(Shape shape, std::string_view text);

/// Moves as people write them, counted from 1 (`22 13`). Only their being on the board is checked.
Parsed<std::vector<Cell>> parse_moves(Shape shape, std::string_view text);

/// The position after `moves`. If there are any, `start` must be able to arise.
Parsed<Position> play_moves(const Board& board, Position start, std::span<const Cell> moves);

/// The error for a position that cannot arise, where a command needs one that can.
InputError impossible_position(Place place, Illegality illegality, Position position);

}  // namespace noughts
