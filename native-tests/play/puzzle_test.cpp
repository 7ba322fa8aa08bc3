#include "play/puzzle.hpp"

#include <gtest/gtest.h>

#include <set>

#include "oracle/reference.hpp"
#include "oracle/samples.hpp"
#include "rules/state.hpp"

namespace noughts {
namespace {

std::string text_of(Solver& solver, const PuzzleRequest& request) {
  const auto puzzle = make_puzzle(solver, request);
  return puzzle ? cells_of(request.shape, puzzle->position) : "none";
}

/// `value_of` gives a position's exact value, or with `false` only its result.
template <typename Valuer>
void expect_true_puzzle(const PuzzleRequest& request, Valuer value_of) {
  Solver solver;
  const auto puzzle = make_puzzle(solver, request);
  ASSERT_TRUE(puzzle) << name_of(request.shape) << " length " << request.length << " seed " << request.seed;
  const Query query{request.shape, request.rules, puzzle->position};
  const State state = examine(Board(query.shape), query.position, query.rules);
  ASSERT_TRUE(state.legal() && !is_over(state.status)) << query;
  const Result win = win_for(query.position.turn());
  EXPECT_EQ(puzzle->plies, 2 * request.length - (request.rules.misere ? 0 : 1));
  EXPECT_EQ(value_of(query, true), (Truth{win, puzzle->plies})) << query;
  for (const Cell move : CellsOf(state.legal_moves)) {
    EXPECT_EQ(has(puzzle->winning_moves, move), value_of(query.after(move), false).result == win) << query << move;
  }
  EXPECT_NE(puzzle->winning_moves, state.legal_moves) << query;
}

TEST(Puzzle, IsTrueByTheOracleOnSmallBoards) {
  const auto by_oracle = [](const Query& query, bool) { return Reference(query).value(query.position); };
  for (int seed = 0; seed < scaled(10); ++seed) {
    for (const Shape shape : {kGrid, Shape{4, 3, 1, 3}}) {
      for (int length = 1; length <= 3; ++length) {
        expect_true_puzzle({shape, kNormal, static_cast<std::uint64_t>(seed), length}, by_oracle);
        expect_true_puzzle({shape, kMisere, static_cast<std::uint64_t>(seed), length}, by_oracle);
      }
    }
  }
}

TEST(Puzzle, IsTrueByAFreshSolverOnLargeBoards) {
  const auto by_solver = [](const Query& query, bool exact) {
    Solver solver;
    const Solution solution = solve(solver, query, exact ? Detail::Distance : Detail::Result);
    return Truth{solution.result, solution.plies};
  };
  for (int seed = 0; seed < scaled(3); ++seed) {
    for (const Shape shape : {kCube, kQubic, Shape{6, 5, 1, 4}, Shape{8, 8, 1, 5}}) {
      for (int length = 1; length <= 4; ++length) {
        expect_true_puzzle({shape, kNormal, static_cast<std::uint64_t>(seed), length}, by_solver);
      }
    }
    expect_true_puzzle({kCube, kMisere, static_cast<std::uint64_t>(seed), 3}, by_solver);
  }
}

TEST(Puzzle, VariesWithTheSeedAndNotWithTheSolver) {
  Solver warm;
  std::set<std::string> seen;
  const int seeds = scaled(20);
  for (int seed = 0; seed < seeds; ++seed) {
    const PuzzleRequest request{kQubic, kNormal, static_cast<std::uint64_t>(seed), 3};
    Solver cramped({.memory_bytes = 1 << 16, .use_book = false});
    const std::string text = text_of(warm, request);
    EXPECT_EQ(text_of(cramped, request), text);
    seen.insert(text);
  }
  EXPECT_EQ(std::ssize(seen), seeds);
}

// Links carry only the seed, so these must never change.
TEST(Puzzle, KeepsTheMeaningOfItsSeeds) {
  Solver solver;
  EXPECT_EQ(text_of(solver, {kGrid, kNormal, 1, 3}), "..o..x.x.");
  EXPECT_EQ(text_of(solver, {kGrid, kMisere, 2, 2}), "x..xo.o..");
  EXPECT_EQ(text_of(solver, {kCube, kNormal, 3, 3}), "........x.............x..o.");
  EXPECT_EQ(text_of(solver, {kQubic, kNormal, 4, 4}),
            "x........xo....x..oo.x..x....o..........x...o......x.x.x.oo...o.");
  EXPECT_EQ(text_of(solver, {{7, 6, 1, 4}, kNormal, 5, 5}), "oo...x.x.........ox...o.............x.....");
}

TEST(Puzzle, IsNotFoundWhereThereIsNone) {
  Solver solver;
  for (const int length : {-1, 0, 5, 6, 1 << 30}) EXPECT_EQ(text_of(solver, {kGrid, kNormal, 1, length}), "none");
  EXPECT_EQ(text_of(solver, {{2, 2, 1, 3}, kNormal, 1, 1}), "none");
  EXPECT_EQ(text_of(solver, {{3, 2, 1, 1}, kNormal, 1, 2}), "none");
  EXPECT_EQ(text_of(solver, {{1, 1, 1, 1}, kNormal, 1, 1}), "none");
}

}  // namespace
}  // namespace noughts
