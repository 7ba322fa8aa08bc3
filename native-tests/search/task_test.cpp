#include <gtest/gtest.h>

#include <list>

#include "checks.hpp"
#include "oracle/case_files.hpp"
#include "oracle/samples.hpp"

namespace noughts {
namespace {

/// No search settles this within a test: it has no quick win, and misère rules leave little to prune.
constexpr Query kEndless{{8, 8, 1, 5}, kMisere, {bit(0), bit(10), 0}};

/// Labelled positions on several boards, most of which take many steps.
std::vector<Case> long_cases() {
  std::vector<Case> cases;
  for (const char* set : {"3x3x3-misere", "5x5-4", "6x5-4", "4x4x4-marks-28-39", "4x4x4-marks-08-15"}) {
    Solver solver(kNoBook);
    int taken = 0;
    for (const Case& labelled : read_cases(set)) {
      if (labelled.label.result == Result::Unknown || SolveTask(solver, labelled.query, Detail::Result).step())
        continue;
      cases.push_back(labelled);
      if (++taken == scaled(6)) break;
    }
  }
  for (const Case& empty : read_empty_boards()) {
    if (empty.query.shape.cell_count() <= 30) cases.push_back(empty);
  }
  return cases;
}

TEST(Tasks, OnDifferentBoardsMayShareASolverStepByStep) {
  const std::vector<Case> cases = long_cases();
  for (const std::size_t bytes : {kNoBook.memory_bytes, std::size_t{1} << 20}) {
    Solver solver({.memory_bytes = bytes, .use_book = false});
    std::list<SolveTask> tasks;
    for (const Case& labelled : cases) tasks.emplace_back(solver, labelled.query, Detail::Move);
    SolveTask endless(solver, kEndless, Detail::Result);
    for (bool finished = false; !finished;) {
      finished = true;
      for (SolveTask& task : tasks) finished = task.step() && finished;
      endless.step();
    }
    auto task = tasks.begin();
    for (const auto& [query, label] : cases) {
      const Solution& solution = (task++)->solution();
      ASSERT_EQ(solution.result, label.result) << query;
      EXPECT_EQ(solve(solver, query.after(solution.move)).result, label.result) << query;
    }
  }
}

TEST(Tasks, AnAbandonedSearchLeavesNoFalseVerdict) {
  for (const auto& [query, label] : long_cases()) {
    Solver solver(kNoBook);
    for (const int steps : {1, 2, 3, 5}) {
      SolveTask task(solver, query, steps % 2 == 0 ? Detail::Distance : Detail::Result);
      for (int step = 0; step < steps; ++step) task.step();
      const Solution& partial = task.solution();
      EXPECT_TRUE(partial.result == Result::Unknown || partial.result == label.result) << query;
      EXPECT_TRUE(!partial.cannot_win || win_for(*partial.cannot_win) != label.result) << query;
    }
    EXPECT_EQ(solve(solver, query).result, label.result) << query;
  }
}

TEST(Tasks, ASolutionIsSoundAfterEveryStep) {
  for (const Query& query : varied_queries(40, scaled(200), 14)) {
    Solver solver(kTinyTable);
    Reference reference(query);
    SolveTask task(solver, query, Detail::Distance);
    do {
      ASSERT_TRUE(is_sound(reference, query, task.solution()));
    } while (!task.step());
  }
}

TEST(Tasks, OutOfTimeIsUnknown) {
  Solver solver;
  const Solution solution = solve(solver, kEndless, Detail::Distance, Milliseconds(20));
  EXPECT_EQ(truth_of(solution), Truth{});
  EXPECT_EQ(solution.move, kNoCell);
  EXPECT_GT(solution.nodes, 0U);
}

TEST(Tasks, AColdSearchRepeatsItselfExactly) {
  for (const Case& labelled : long_cases()) {
    Solver solver(kNoBook);
    const Solution expected = solve(solver, labelled.query, Detail::Move);
    solver.clear();
    SolveTask task(solver, labelled.query, Detail::Move);
    while (!task.run_for(Milliseconds(0.5))) {
    }
    EXPECT_TRUE(task.step());
    EXPECT_EQ(task.solution().nodes, expected.nodes) << labelled.query;
    EXPECT_EQ(task.solution().move, expected.move) << labelled.query;
  }
}

TEST(Memory, StartsSmallAndKeepsToTheCap) {
  constexpr std::size_t kCap = std::size_t{1} << 20;
  EXPECT_LT(Solver().memory_used(), kCap);
  Solver solver({.memory_bytes = kCap, .use_book = false});
  for (const Query& query : {kEndless, Query{kQubic, kNormal, {}}, Query{{9, 7, 1, 5}, kNormal, {}}}) {
    SolveTask task(solver, query, Detail::Distance);
    for (int step = 0; step < scaled(300); ++step) {
      task.step();
      ASSERT_LE(solver.memory_used(), kCap) << query;
    }
  }
  EXPECT_GT(solver.memory_used(), 0U);
}

}  // namespace
}  // namespace noughts
