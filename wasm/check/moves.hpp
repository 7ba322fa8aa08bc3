#pragma once

#include "check/examiner.hpp"

// The two checks of a program that chooses moves. A move is right if it keeps the position's value.
namespace noughts {

/// Plays every reply to the program's moves, with the program on each side. It reports the shortest game that the
/// program loses by a fault of its own, or else the first win that it throws away. None if that is too many positions.
std::optional<CheckResult> try_every_reply(const Exam& exam, Examiner& examiner);

/// Scores the program on positions in which some moves keep the value and some do not.
Parsed<CheckResult> sample_moves(const Exam& exam, Examiner& examiner, const CheckProgress& progress);

}  // namespace noughts
