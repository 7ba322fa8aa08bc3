#include "play/review.hpp"

#include <gtest/gtest.h>

#include "oracle/reference.hpp"
#include "oracle/samples.hpp"
#include "rules/judge.hpp"

namespace noughts {
namespace {

/// Played to its end, or broken off.
std::vector<Cell> random_game(const Query& start, Random& random) {
  const Board board(start.shape);
  Judge judge(board, start.rules, start.position);
  std::vector<Cell> moves;
  while (!is_over(judge.status()) && random.below(12) != 0) {
    moves.push_back(random.pick(judge.legal_moves()));
    judge.play(moves.back());
  }
  return moves;
}

Review finished_review(Solver& solver, const Query& start, std::span<const Cell> moves,
                       std::span<const Result> known = {}) {
  ReviewTask task(solver, start, moves, known);
  task.run_for(kNoTimeLimit);
  return task.review();
}

/// Whatever the review states is true, and once complete it states everything.
void expect_true(Reference& reference, const Query& start, const Review& review) {
  const auto agrees = [&](Result stated, Result truth) {
    return stated == truth || (stated == Result::Unknown && !review.complete());
  };
  Position position = start.position;
  EXPECT_TRUE(agrees(review.result, reference.result(position)));
  int left = 0;
  for (const ReviewedMove& move : review.moves) {
    const Result before = reference.result(position);
    const Result after = reference.result(position.after(move.cell));
    EXPECT_EQ(move.side, position.turn());
    EXPECT_TRUE(agrees(move.result, after));
    EXPECT_EQ(move.mistake.value_or(before != after), before != after);
    EXPECT_TRUE(move.better == kNoCell || (before != after && reference.result(position.after(move.better)) == before));
    if (!move.mistake || (before != after && move.better == kNoCell)) ++left;
    position = position.after(move.cell);
  }
  EXPECT_EQ(review.left, left);
  EXPECT_TRUE(left == 0 || !review.complete());
}

TEST(Review, IsTrueAfterEveryStepAndEndsWithEveryMoveJudged) {
  Random random(1);
  for (const Query& start : varied_queries(2, scaled(400), 11)) {
    SCOPED_TRACE(start);
    Solver solver;
    Reference reference(start);
    ReviewTask task(solver, start, random_game(start, random));
    for (bool finished = false; !finished && !HasFailure();) {
      finished = task.step();
      expect_true(reference, start, task.review());
      EXPECT_EQ(task.review().complete(), finished);
    }
  }
}

TEST(Review, GoesOnFromWhatIsKnown) {
  Random random(3);
  for (const Query& start : varied_queries(4, scaled(200), 11)) {
    SCOPED_TRACE(start);
    Solver solver;
    Reference reference(start);
    const std::vector<Cell> moves = random_game(start, random);
    std::vector<Result> known{Result::Unknown};
    for (const ReviewedMove& move : finished_review(solver, start, moves).moves) {
      known.push_back(random.below(2) == 0 ? move.result : Result::Unknown);
    }
    expect_true(reference, start, finished_review(solver, start, moves, known));
  }
}

TEST(Review, SearchesNothingThatFollowsFromWhatIsKnown) {
  Solver solver;
  const std::vector<Cell> moves{0, 4, 8, 2};
  const std::vector<Result> known{Result::Unknown, Result::X, Result::Unknown, Result::X, Result::Unknown};
  // Known results are trusted. A win for X after its move is one before it, and also after any reply.
  const Review review = finished_review(solver, {{8, 8, 1, 5}, kNormal, {}}, moves, known);
  EXPECT_EQ(review.nodes, 0U);
  EXPECT_EQ(review.result, Result::X);
  EXPECT_EQ(review.left, 0);
}

TEST(Review, DoesNotWaitForeverOnTheLastPosition) {
  const Query start{{8, 8, 1, 4}, kMisere, {}};
  Solver solver;
  ReviewTask task(solver, start, std::vector<Cell>{0, 10});
  for (int steps = 0; steps < 2000 && task.review().searching != 0; ++steps) task.step();
  EXPECT_EQ(task.review().searching, 0);
  EXPECT_EQ(task.review().left, 2);
}

}  // namespace
}  // namespace noughts
