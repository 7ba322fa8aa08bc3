#pragma once

#include "answers/value.hpp"
#include "play/opponent.hpp"
#include "play/puzzle.hpp"
#include "search/analysis.hpp"

// What the solver finds, and what is played with it.
namespace noughts::answers {

Value solution_value(const Solution& solution);
Value analysis_value(const Analysis& analysis, bool complete);
Value computer_move_value(const ComputerMove& choice);
Value puzzle_value(Shape shape, const Puzzle& puzzle);

}  // namespace noughts::answers
