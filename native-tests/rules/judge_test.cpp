#include "rules/judge.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "oracle/reference.hpp"
#include "oracle/samples.hpp"
#include "rules/state.hpp"

namespace noughts {
namespace {

struct Census {
  std::map<Status, int> games;
  std::set<std::pair<Mask, Mask>> positions;
};

void play_every_game(const Judge& judge, Census& census) {
  census.positions.emplace(judge.position().x, judge.position().o);
  if (is_over(judge.status())) ++census.games[judge.status()];
  for (const Cell move : CellsOf(judge.legal_moves())) {
    Judge next = judge;
    next.play(move);
    play_every_game(next, census);
  }
}

Judge judge_after(const Board& board, std::initializer_list<Cell> moves) {
  Judge judge(board);
  for (const Cell move : moves) EXPECT_EQ(judge.play(move), MoveFault::None);
  return judge;
}

TEST(Judge, CountsEveryGameOf3x3) {
  const Board board(kGrid);
  Census census;
  play_every_game(Judge(board), census);
  EXPECT_EQ(census.games[Status::XWon], 131'184);
  EXPECT_EQ(census.games[Status::OWon], 77'904);
  EXPECT_EQ(census.games[Status::Draw], 46'080);
  EXPECT_EQ(census.games[Status::XWon] + census.games[Status::OWon] + census.games[Status::Draw], 255'168);
  EXPECT_EQ(census.positions.size(), 5'478U);
}

TEST(Judge, MisereSwapsTheWinners) {
  const Board board(kGrid);
  Census census;
  play_every_game(Judge(board, kMisere), census);
  EXPECT_EQ(census.games[Status::XWon], 77'904);
  EXPECT_EQ(census.games[Status::OWon], 131'184);
  EXPECT_EQ(census.games[Status::Draw], 46'080);
}

TEST(Judge, GivesTheDecidingMoveAndEveryWinningLine) {
  const Board board(kGrid);
  Judge judge = judge_after(board, {1, 4, 2, 5, 3, 7, 6, 8});
  EXPECT_EQ(judge.deciding_move(), 0);
  EXPECT_TRUE(judge.winning_lines().empty());
  judge.play(0);
  EXPECT_EQ(judge.status(), Status::XWon);
  EXPECT_EQ(judge.deciding_move(), 9);
  const auto lines = judge.winning_lines();
  EXPECT_EQ(std::set(lines.begin(), lines.end()), (std::set<Mask>{0b000'000'111, 0b001'001'001}));
}

TEST(Judge, ALongerRunAlsoWins) {
  const Board board({5, 2, 1, 3});
  const Judge judge = judge_after(board, {0, 5, 1, 6, 3, 8, 4, 9, 2});
  EXPECT_EQ(judge.status(), Status::XWon);
  EXPECT_EQ(judge.winning_lines().size(), 3U);
}

TEST(Judge, ARefusedMoveChangesNothing) {
  const Board board(kGrid);
  const Position start = position_of("x../.#./...");
  Judge judge(board, kNormal, start);
  EXPECT_EQ(judge.play(-1), MoveFault::OffBoard);
  EXPECT_EQ(judge.play(9), MoveFault::OffBoard);
  EXPECT_EQ(judge.play(4), MoveFault::Blocked);
  EXPECT_EQ(judge.play(0), MoveFault::Occupied);
  EXPECT_EQ(judge.position(), start);
  EXPECT_EQ(judge.status(), Status::OToMove);
  EXPECT_EQ(judge.moves_played(), 0);

  Judge won = judge_after(board, {0, 3, 1, 4, 2});
  EXPECT_EQ(won.play(5), MoveFault::GameOver);
  EXPECT_EQ(won.status(), Status::XWon);
  EXPECT_EQ(won.deciding_move(), 5);
}

TEST(Judge, AgreesWithTheOracleAndWithExamineInRandomGames) {
  const std::map<Status, Result> endings{{Status::XToMove, Result::Unknown},
                                         {Status::OToMove, Result::Unknown},
                                         {Status::XWon, Result::X},
                                         {Status::OWon, Result::O},
                                         {Status::Draw, Result::Draw}};
  Random random(1);
  for (const Query& start : varied_queries(2, scaled(3000), kMaxCells)) {
    const Board board(start.shape);
    const Reference reference(start);
    Judge judge(board, start.rules, start.position);
    while (!is_over(judge.status())) {
      ASSERT_EQ(judge.play(random.pick(judge.legal_moves())), MoveFault::None);
      const Query now{start.shape, start.rules, judge.position()};
      ASSERT_EQ(endings.at(judge.status()), reference.ending(now.position)) << now;
      const State state = examine(board, now.position, now.rules);
      ASSERT_TRUE(state.legal()) << now;
      ASSERT_EQ(state.status, judge.status()) << now;
      ASSERT_EQ(state.legal_moves, judge.legal_moves()) << now;
      ASSERT_EQ(complete_lines(board, now.position), judge.winning_lines()) << now;
    }
  }
}

}  // namespace
}  // namespace noughts
