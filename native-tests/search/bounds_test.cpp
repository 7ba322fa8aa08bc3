// What is said of a win while its length is unproven.
#include <gtest/gtest.h>

#include "checks.hpp"
#include "oracle/case_files.hpp"
#include "oracle/samples.hpp"

namespace noughts {
namespace {

TEST(Bounds, OnlyTightenAndNeverPassTheExactPlies) {
  int tightened = 0;
  int compared = 0;
  for (const auto& [query, label] : read_cases("4x4x4-marks-08-15")) {
    Solver solver(kNoBook);
    SolveTask task(solver, query, Detail::Distance);
    std::vector<int> bounds;
    for (bool finished = false; !finished && task.solution().nodes < static_cast<std::uint64_t>(scaled(200'000));) {
      finished = task.step();
      const Solution& solution = task.solution();
      if (solution.result == Result::Unknown || solution.result == Result::Draw) continue;
      ASSERT_TRUE(solution.plies_at_most) << query;
      if (bounds.empty() || bounds.back() != solution.plies_at_most) bounds.push_back(*solution.plies_at_most);
    }
    ASSERT_TRUE(std::is_sorted(bounds.rbegin(), bounds.rend())) << query;
    tightened += bounds.size() > 1 ? 1 : 0;
    if (!task.solution().plies) continue;
    // The move's own distance is found by a search that starts from other bounds.
    Solver fresh(kNoBook);
    if (*task.solution().plies > 11) continue;
    ASSERT_EQ(solve(fresh, query.after(task.solution().move), Detail::Distance).plies, bounds.back() - 1) << query;
    ++compared;
  }
  EXPECT_GT(tightened, 0);
  EXPECT_GT(compared, 0);
}

TEST(Bounds, TheBestLineKeepsWithinThem) {
  int inexact = 0;
  const std::vector<Case> cases = read_cases("4x4x4-marks-08-15");
  for (const auto& [query, label] : std::span(cases).first(scaled(10) + 2)) {
    Solver solver(kNoBook);
    AnalysisTask task(solver, query);
    for (int steps = 0; steps < 300 && !task.step(); ++steps) {
      const Analysis analysis = task.analysis();
      const std::optional<int> bound = analysis.solution.plies_at_most;
      if (!bound || analysis.line.empty()) continue;
      inexact += analysis.solution.plies ? 0 : 1;
      ASSERT_LE(std::ssize(analysis.line), *bound) << query;
      ASSERT_EQ(analysis.line.front(), analysis.solution.move) << query;
      for (const MoveValue& move : analysis.moves) {
        if (move.result != win_for(query.position.turn())) continue;
        ASSERT_GE(move.plies_at_most.value_or(kMaxCells), *bound) << query;
      }
    }
  }
  EXPECT_GT(inexact, 0);
}

TEST(Bounds, AMoveSaysWhoCannotWinBeforeItsResultIsKnown) {
  int said = 0;
  const std::vector<Case> cases = read_cases("5x5-4");
  for (const auto& [query, label] : std::span(cases).first(20)) {
    Solver solver(kNoBook);
    const Analysis whole = analyse(solver, query);
    solver.clear();
    AnalysisTask task(solver, query, {}, Detail::Result);
    while (!task.step()) {
      const Analysis part = task.analysis();
      for (std::size_t i = 0; i < part.moves.size(); ++i) {
        if (!part.moves[i].cannot_win) continue;
        ++said;
        ASSERT_EQ(part.moves[i].result, Result::Unknown) << query;
        ASSERT_NE(whole.moves[i].result, win_for(*part.moves[i].cannot_win)) << query;
      }
    }
  }
  EXPECT_GT(said, 0);
}

}  // namespace
}  // namespace noughts
