#pragma once

#include "text/read_options.hpp"

namespace noughts {

/// A task whose input has a format of its own. Move asks for a move that keeps the result of each position.
enum class Problem : std::uint8_t { Judge, Referee, Ada, Solve, Move };

/// `judge`, `referee`, `ada`, `solve` or `move`.
std::string_view problem_name(Problem problem);
Parsed<Problem> parse_problem(std::string_view name);

/// Which problem but Solve a text is written for. Text that fits none gets the nearest, whose reader says why not.
Problem detect_problem(std::string_view text, Shape shape = kGrid, const ReadOptions& options = {});

}  // namespace noughts
