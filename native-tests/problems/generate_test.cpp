#include "problems/generate.hpp"

#include <map>

#include "../text/support.hpp"
#include "problems/run.hpp"
#include "text/games.hpp"
#include "text/parse.hpp"

namespace noughts {
namespace {

Generated generate(const GenerateOptions& options, SolverOptions solver_options = {}) {
  Solver solver(solver_options);
  GenerateTask task(solver, options);
  task.run_for(kNoTimeLimit);
  return task.generated();
}

std::string error_of(const GenerateOptions& options) { return generate(options).error.value_or(InputError{}).message; }

/// The cases, read back as the page would, once the answers have been checked against that reading.
std::vector<ProblemCase> cases_of(GenerateOptions options) {
  options.answers = true;
  const Generated generated = generate(options);
  Solver solver;
  ProblemTask task(solver, generated.input, {}, options.shape);
  task.run_for(kNoTimeLimit);
  EXPECT_FALSE(generated.error || task.run().error);
  EXPECT_EQ(task.run().problem, options.problem);
  EXPECT_EQ(task.run().output, generated.answers);
  EXPECT_EQ(task.run().cases.size(), options.count);
  for (const ProblemCase& made : task.run().cases) EXPECT_EQ(made.warning, "");
  return task.run().cases;
}

TEST(Generate, GivesEveryVerdict) {
  std::map<std::string, int> verdicts;
  for (const ProblemCase& game : cases_of({.count = 500})) ++verdicts[game.answer];
  for (const ProblemCase& cube : cases_of({.problem = Problem::Ada, .count = 500})) ++verdicts[cube.answer];
  for (std::uint64_t seed = 0; seed < 200; ++seed)
    ++verdicts[cases_of({.problem = Problem::Referee, .seed = seed}).at(0).answer];
  for (const char* verdict : {"A", "B", "Draw", "Pending", "Ada", "Vinit", "X", "O", "T"}) {
    EXPECT_GT(verdicts[verdict], 10) << verdict;
  }
}

TEST(Generate, KeepsToTheRangeOfMarks) {
  for (const Problem problem : {Problem::Judge, Problem::Ada}) {
    std::map<std::size_t, int> sizes;
    for (const ProblemCase& made :
         cases_of({.problem = problem, .shape = kQubic, .count = 200, .min_marks = 6, .max_marks = 8})) {
      ++sizes[made.moves.size() + count(made.position.marks())];
    }
    EXPECT_EQ(sizes.size(), 3U);
    EXPECT_EQ(sizes[6] + sizes[7] + sizes[8], 200);
  }
}

TEST(Generate, MakesTrickyGames) {
  for (const ProblemCase& game : cases_of({.count = 50, .tricky = Tricky::LastMove})) {
    EXPECT_EQ(game.moves.size(), 9U);
    EXPECT_EQ(game.answer, "A");
  }
  for (const Shape shape : {kGrid, kCube, kQubic}) {
    const Board board(shape);
    for (const ProblemCase& game : cases_of({.shape = shape, .count = 20, .tricky = Tricky::TwoLines})) {
      EXPECT_GE(complete_lines(board, *play_moves(board, {}, game.moves)).size(), 2U);
    }
  }
}

TEST(Generate, MakesTrickyCubes) {
  constexpr Cell kCentre = 13;
  for (const ProblemCase& cube : cases_of({.problem = Problem::Ada, .count = 50, .tricky = Tricky::CentreLoses})) {
    EXPECT_TRUE(has(cube.answer == "Ada" ? cube.position.o : cube.position.x, kCentre));
  }
  Solver solver;
  for (const ProblemCase& cube : cases_of({.problem = Problem::Ada, .count = 5, .tricky = Tricky::Longest})) {
    EXPECT_GE(solve(solver, {kCube, kNormal, cube.position}, Detail::Distance).plies, 7);
  }
}

TEST(Generate, DependsOnlyOnItsOptions) {
  GenerateOptions options{.problem = Problem::Ada, .count = 6, .seed = 5, .tricky = Tricky::Mixed};
  const std::string input = generate(options).input;
  EXPECT_EQ(generate(options, {.memory_bytes = 1 << 16, .use_book = false}).input, input);
  options.answers = true;
  EXPECT_EQ(generate(options).input, input);
  ++options.seed;
  EXPECT_NE(generate(options).input, input);
}

// People keep seeds in their scripts, so a seed must go on meaning the same.
TEST(Generate, KeepsTheMeaningOfASeed) {
  EXPECT_EQ(generate({.problem = Problem::Referee, .count = 2, .seed = 7}).input,
            "21 11 33 23 22 12 31 13\n12 22 11 33 32 31 23 21 13\n");
  EXPECT_EQ(generate({.problem = Problem::Solve, .count = 4, .seed = 7, .tricky = Tricky::Mixed}).input,
            "o.o/xx./.x.\nx../o../...\nx.o/xx./oxo\n.../ox./...\n");
}

TEST(Generate, SaysWhenNoCaseFits) {
  EXPECT_TRUE(
      holds(error_of({.problem = Problem::Referee, .max_marks = 4}), "found no case for referee with 0 to 4 marks"));
  EXPECT_TRUE(holds(error_of({.max_marks = 8, .tricky = Tricky::LastMove}), "found no last-move case"));
  EXPECT_TRUE(holds(error_of({.tricky = Tricky::Longest}), "expected last-move or two-lines"));
  EXPECT_TRUE(holds(error_of({.min_marks = 10}), "more than the most, 9"));
  EXPECT_TRUE(holds(error_of({.count = 0}), "count of 0"));
  EXPECT_TRUE(holds(error_of({.count = kMaxPasteCases + 1}), "at most 250000"));
  EXPECT_EQ(error_of({.shape = kCube, .count = 4, .max_marks = 20, .tricky = Tricky::Mixed}), "");
}

}  // namespace
}  // namespace noughts
