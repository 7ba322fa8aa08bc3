#pragma once

#include "check/exam.hpp"

namespace noughts {

/// The blamed case as a board, with its rows and columns numbered as the problem numbers them, and a key below it if
/// any cells are picked out. Each line ends in a line ending.
std::string draw_failure(const Exam& exam, const Failure& failure);

/// Why the expected answer is the right one, in whole sentences. Empty if that has no bearing on the failure.
std::string explain_answer(const Exam& exam, const Failure& failure);

}  // namespace noughts
