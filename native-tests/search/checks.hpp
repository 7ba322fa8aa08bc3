#pragma once

#include <gtest/gtest.h>

#include "oracle/reference.hpp"
#include "search/analysis.hpp"

namespace noughts {

/// Small enough to be full almost at once.
constexpr SolverOptions kTinyTable{.memory_bytes = 4096, .use_book = false};
constexpr SolverOptions kNoBook{.use_book = false};

inline Truth truth_of(const Solution& solution) { return {solution.result, solution.plies}; }

Analysis analyse(Solver& solver, const Query& query, Share share = {});

/// Whether everything that the solution claims is true, however little that is.
testing::AssertionResult is_sound(Reference& reference, const Query& query, const Solution& solution);
/// Whether it is also whole for the detail.
testing::AssertionResult is_exact(Reference& reference, const Query& query, const Solution& solution, Detail detail);

testing::AssertionResult is_sound(Reference& reference, const Query& query, const Analysis& analysis);
/// Whether every move has its exact value, and the line is best play to the end.
testing::AssertionResult is_exact(Reference& reference, const Query& query, const Analysis& analysis);

}  // namespace noughts
