#include "problems/run.hpp"

#include "../text/support.hpp"
#include "text/limits.hpp"

namespace noughts {
namespace {

const std::string kWonByAda = "xox\nx.o\noox\no.o\nx.x\nxxo\nx.o\noxo\nox.\n";

ProblemRun run(std::string text, std::optional<Problem> problem = {}) {
  Solver solver;
  ProblemTask task(solver, std::move(text), problem);
  task.run_for(kNoTimeLimit);
  return task.run();
}

std::string error_of(const ProblemRun& run) { return run.error.value_or(InputError{}).message; }

TEST(DetectProblem, TellsTheFormatsApart) {
  for (const char* text :
       {"[[1,1],[2,2]]", "[]", "Input: moves = [[0,", R"({"moves": []})", "00 11", "Box\n---\n[[1,1]]"}) {
    EXPECT_EQ(detect_problem(text), Problem::Judge) << text;
  }
  for (const char* text : {"11 12", "1 1\n0 0", "(1, 1) (1, 2)", "My game\n33 11", "14", "11 12 21 22 31\nX\n"}) {
    EXPECT_EQ(detect_problem(text), Problem::Referee) << text;
  }
  for (const std::string& text : {"11\n\n" + kWonByAda, kWonByAda, "Input:\n1\n\u2026\n" + kWonByAda}) {
    EXPECT_EQ(detect_problem(text), Problem::Ada) << text;
  }
}

TEST(ProblemTask, ListsTheCasesWithTheirPlaces) {
  const ProblemRun games = run("[[1,1]]\n\n[[0,0],[1,1],[0,1],[0,2],[1,0],[2,0],[1,2]]\n");
  EXPECT_EQ(games.output, "Pending\nB\n");
  ASSERT_EQ(games.cases.size(), 2U);
  EXPECT_EQ(games.cases[1].line, 3U);
  EXPECT_EQ(games.cases[1].moves, (std::vector{0, 4, 1, 2, 3, 6}));
  EXPECT_TRUE(holds(games.cases[1].warning, "move 6"));

  const ProblemRun cubes = run("1\n\n" + kWonByAda);
  EXPECT_EQ(cubes.output, "Ada\n");
  EXPECT_EQ(cubes.shape, kCube);
  EXPECT_EQ(cubes.cases.at(0).line, 3U);
  EXPECT_EQ(count(cubes.cases.at(0).position.marks()), 22);
}

TEST(ProblemTask, SaysThatTheRefereeReadsOneGame) {
  const ProblemRun games = run("11 12 21 22 31\n11 12 21 22 31\n");
  EXPECT_EQ(games.output, "X\n");
  EXPECT_TRUE(holds(games.cases.at(0).warning, "not read"));
}

TEST(ProblemTask, AnswersTheCasesBeforeAFault) {
  const ProblemRun cubes = run(kWonByAda + "xxx/oo./...//.../.../...//.../.../...");
  EXPECT_EQ(cubes.output, "Ada\n");
  EXPECT_TRUE(holds(error_of(cubes), "line 10, case 2: the game is already won by X, on the cells 111 112 113"));
  EXPECT_TRUE(holds(error_of(run("#" + std::string(26, '.'))), "blocked"));
}

TEST(ProblemTask, RefusesAPastePastTheLimits) {
  EXPECT_TRUE(holds(error_of(run(std::string(kMaxPasteBytes + 1, ' '))), "limit of 32 MB"));
  std::string games;
  for (std::size_t game = 0; game <= kMaxPasteCases; ++game) games += "[]";
  const ProblemRun many = run(games);
  EXPECT_EQ(many.cases.size(), kMaxPasteCases);
  EXPECT_TRUE(holds(error_of(many), "limit of 250000"));
}

}  // namespace
}  // namespace noughts
