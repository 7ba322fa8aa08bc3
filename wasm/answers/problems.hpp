#pragma once

#include "answers/value.hpp"
#include "problems/run.hpp"

namespace noughts::answers {

Value ada_value(Result result);
Value problem_case_value(Shape shape, const ProblemCase& problem_case);
/// `answer` is left out if it is empty.
Value generated_case_value(std::string_view input, std::string_view answer);

}  // namespace noughts::answers
