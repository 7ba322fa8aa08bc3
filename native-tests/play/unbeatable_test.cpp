#include <gtest/gtest.h>

#include <functional>

#include "oracle/reference.hpp"
#include "oracle/samples.hpp"
#include "play/opponent.hpp"
#include "rules/judge.hpp"

namespace noughts {
namespace {

using Defender = std::function<Cell(const Query&, Random&)>;

/// X has either no time beyond what holding its win takes or all that it wants, so the machine's speed changes nothing.
void expect_x_to_win(int games, const Defender& defend) {
  const Board board(kQubic);
  Solver solver;
  for (int game = 0; game < games; ++game) {
    Random random(game);
    const Milliseconds limit = game % 8 == 0 ? kNoTimeLimit : Milliseconds(0);
    Judge judge(board);
    while (!is_over(judge.status())) {
      const Query query{kQubic, kNormal, judge.position()};
      if (judge.status() == Status::OToMove) {
        ASSERT_EQ(judge.play(defend(query, random)), MoveFault::None) << query;
        continue;
      }
      const ComputerMove choice = choose_move(solver, query, {Level::Perfect, random.next(), true}, limit);
      ASSERT_TRUE(choice.perfect) << query;
      ASSERT_EQ(choice.result, Result::X) << query;
      ASSERT_EQ(judge.play(choice.move), MoveFault::None) << query;
    }
    ASSERT_EQ(judge.status(), Status::XWon) << "game " << game;
  }
}

TEST(Unbeatable, AgainstARandomDefender) {
  expect_x_to_win(scaled(400), [](const Query& query, Random& random) { return random.pick(~query.position.taken()); });
}

TEST(Unbeatable, AgainstAGreedyDefender) {
  Solver solver;
  expect_x_to_win(scaled(400), [&](const Query& query, Random& random) {
    return choose_move(solver, query, {random.below(2) == 0 ? Level::Casual : Level::Strong, random.next()}).move;
  });
}

TEST(Unbeatable, AgainstTheSolver) {
  Solver solver;
  expect_x_to_win(scaled(200), [&](const Query& query, Random& random) {
    // A random first reply spreads the games over the book.
    if (query.position.o == 0) return random.pick(~query.position.taken());
    MoveTask task(solver, query, {Level::Perfect, random.next()});
    for (int step = 0; step < 60 && !task.step(); ++step) {
    }
    return task.choice().move;
  });
}

}  // namespace
}  // namespace noughts
