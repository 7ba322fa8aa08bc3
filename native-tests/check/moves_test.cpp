#include <algorithm>

#include "fake_program.hpp"
#include "oracle/reference.hpp"
#include "rules/random.hpp"
#include "text/parse.hpp"

namespace noughts {
namespace {

using Strategy = std::function<Cell(Position)>;

CheckOptions for_move(Shape shape = kGrid, ReadOptions reading = {}) {
  return {.problem = Problem::Move, .shape = shape, .reading = std::move(reading)};
}

FakeProgram::Body bot(const CheckOptions& options, const Strategy& strategy) {
  return line_by_line([=](const std::string& line) {
    Position position = position_of(line);
    position.first = options.reading.first;
    return move_text(options.shape, strategy(position), options.reading.notation);
  });
}

/// The first move that keeps the result.
Strategy perfect(Reference& reference, Shape shape = kGrid) {
  return [&reference, shape](Position position) {
    for (const Cell move : CellsOf(shape.all_cells() & ~position.taken())) {
      if (reference.result(position.after(move)) == reference.result(position)) return move;
    }
    return kNoCell;
  };
}

/// By plain recursion: the length of the shortest game that the strategy loses as `side`, or 10.
int shortest_loss(Reference& reference, const Strategy& strategy, Side side, Position position = {}) {
  const Result ending = reference.ending(position);
  if (ending != Result::Unknown) return ending == win_for(other(side)) ? count(position.marks()) : 10;
  if (position.turn() == side) return shortest_loss(reference, strategy, side, position.after(strategy(position)));
  int shortest = 10;
  for (const Cell reply : CellsOf(kGrid.all_cells() & ~position.taken())) {
    shortest = std::min(shortest, shortest_loss(reference, strategy, side, position.after(reply)));
  }
  return shortest;
}

TEST(CheckMove, PassesAPerfectBotUnderAnyRulesAndNotation) {
  for (const Shape shape : {kGrid, Shape{3, 2, 1, 2}}) {
    for (const Rules rules : {kNormal, kMisere}) {
      for (const Notation notation : {Notation::Coordinates}) {
        Reference reference(shape, rules);
        const CheckOptions options = for_move(shape, {.rules = rules, .notation = notation});
        const CheckResult result = check(options, bot(options, perfect(reference, shape)));
        EXPECT_FALSE(result.failure);
        EXPECT_EQ(result.coverage, Coverage::EveryReply);
      }
    }
  }
}

TEST(CheckMove, FindsTheShortestLossOfABotThatSeldomErrs) {
  Reference reference(kGrid, kNormal);
  int losses = 0;
  int thrown_wins = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Strategy erring = [&](Position position) {
      Random random(seed << 32 | position.x << 16 | position.o);
      return random.below(100) == 0 ? random.pick(kGrid.all_cells() & ~position.taken()) : perfect(reference)(position);
    };
    const int shortest = std::min(shortest_loss(reference, erring, Side::X), shortest_loss(reference, erring, Side::O));
    const CheckResult result = check(for_move(), bot(for_move(), erring));
    if (!result.failure) {
      EXPECT_EQ(shortest, 10) << seed;
      continue;
    }
    const Failure& failure = *result.failure;
    const Position position = failure.blamed_case().position;
    EXPECT_EQ(*play_moves(Board(kGrid), {}, failure.blamed_case().moves), position);
    EXPECT_EQ(failure.got, cell_name(kGrid, erring(position)));
    EXPECT_NE(reference.result(position.after(erring(position))), reference.result(position));
    EXPECT_EQ(failure.lost_game.empty() ? 10 : static_cast<int>(failure.lost_game.size()), shortest) << seed;
    ++(failure.lost_game.empty() ? thrown_wins : losses);
    Position played;
    for (const Cell move : failure.lost_game) {
      EXPECT_TRUE(played.turn() != position.turn() || move == erring(played));
      played = played.after(move);
    }
    EXPECT_TRUE(failure.lost_game.empty() || reference.ending(played) == win_for(other(position.turn())));
  }
  EXPECT_GT(losses, 10);
  EXPECT_GT(thrown_wins, 5);
}

TEST(CheckMove, DoesNotBlameTheLossOfALostCube) {
  Solver solver;
  const CheckOptions options = for_move(kCube);
  const Strategy quickest = [&](Position position) {
    return solve(solver, {kCube, kNormal, position}, Detail::Distance).move;
  };
  const CheckResult result = check(options, bot(options, quickest));
  EXPECT_FALSE(result.failure);
  EXPECT_EQ(result.coverage, Coverage::EveryReply);
}

TEST(CheckMove, ReportsATakenCellWithTheGameThatLeadsThere) {
  const CheckOptions options = for_move(kGrid, {.first = Side::O});
  const Failure failure = failure_of(check(options, bot(options, [](Position) { return 4; })));
  EXPECT_EQ(failure.defect, Defect::IllegalMove);
  EXPECT_EQ(failure.blamed_case().moves, std::vector<Cell>{4});
  EXPECT_EQ(failure.blamed_case().position.o, bit(4));
}

TEST(CheckMove, WritesTheBotsOwnSymbols) {
  std::vector<std::string> seen;
  check(for_move(kGrid, {.symbols = Symbols{"1", "2", "0"}}), line_by_line([&](const std::string& line) {
          seen.push_back(line);
          return "2 2";
        }));
  EXPECT_EQ(seen.at(0), "000/000/000");
  EXPECT_EQ(seen.at(1), "100/000/000");
}

TEST(CheckMove, ScoresASampleWhereRepliesAreTooMany) {
  constexpr Shape kShape{4, 4, 1, 3};
  CheckOptions options = for_move(kShape);
  options.count = 40;
  Reference reference(kShape, kNormal);
  std::uint64_t kept = 0;
  const Strategy first_empty = [&](Position position) {
    const Mask empty = kShape.all_cells() & ~position.taken();
    int keeping = 0;
    for (const Cell move : CellsOf(empty))
      keeping += reference.result(position.after(move)) == reference.result(position);
    EXPECT_LT(keeping, count(empty)) << "the choice matters";
    kept += reference.result(position.after(first(empty))) == reference.result(position);
    return first(empty);
  };
  const CheckResult result = check(options, bot(options, first_empty));
  EXPECT_EQ(result.coverage, Coverage::Sample);
  EXPECT_EQ(result.cases, 40U);
  EXPECT_EQ(result.kept, kept);
  EXPECT_EQ(failure_of(result).defect, Defect::BadMove);
  EXPECT_EQ(check(options, bot(options, perfect(reference, kShape))).kept, 40U);
}

}  // namespace
}  // namespace noughts
