#pragma once

#include "text/notation.hpp"

namespace noughts {

/// A command whose input has a format of its own.
enum class Problem : std::uint8_t { Judge, Referee, Ada, Solve };

/// `judge`, `referee`, `ada` or `solve`.
std::string_view problem_name(Problem problem);
Parsed<Problem> parse_problem(std::string_view name);

/// Which of the first three a text is written for. Text that fits none gets the nearest, whose reader says why not.
Problem detect_problem(std::string_view text, Shape shape = kGrid);

}  // namespace noughts
