#include "rules/state.hpp"

#include <gtest/gtest.h>

#include <set>

#include "oracle/reference.hpp"
#include "oracle/samples.hpp"

namespace noughts {
namespace {

using Reachable = std::set<std::pair<Mask, Mask>>;

void reach(const Reference& reference, Mask cells, Position position, Reachable& reached) {
  if (!reached.emplace(position.x, position.o).second || reference.ending(position) != Result::Unknown) return;
  for (const Cell move : CellsOf(cells & ~position.taken())) reach(reference, cells, position.after(move), reached);
}

/// Returns how many of the 3^n ways to mark the open cells are legal.
int expect_legal_exactly_where_reachable(Shape shape, Mask blocked = 0) {
  const Board board(shape);
  Reachable reached;
  reach(Reference(shape, kNormal), board.cells(), {0, 0, blocked}, reached);
  int legal = 0;
  for (Mask x = 0; x <= board.cells(); ++x) {
    for (Mask o = 0; o <= board.cells(); ++o) {
      if ((x & o) != 0 || ((x | o) & blocked) != 0) continue;
      const Query query{shape, kNormal, {x, o, blocked}};
      const bool is_legal = examine(board, query.position).legal();
      EXPECT_EQ(is_legal, reached.contains({x, o})) << query;
      legal += is_legal ? 1 : 0;
    }
  }
  return legal;
}

Illegality illegality_of(Shape shape, std::string_view cells) {
  return examine(Board(shape), position_of(cells)).illegality;
}

TEST(State, EveryBoardOf3x3IsLegalExactlyIfPlayReachesIt) {
  EXPECT_EQ(expect_legal_exactly_where_reachable(kGrid), 5'478);
}

TEST(State, SoAreTheBoardsOfOtherShapes) {
  for (const Shape shape : {Shape{3, 2, 1, 1}, {3, 3, 1, 2}, {2, 2, 2, 2}, {11, 1, 1, 3}, {5, 2, 1, 3}}) {
    EXPECT_GT(expect_legal_exactly_where_reachable(shape), 0);
    EXPECT_GT(expect_legal_exactly_where_reachable(shape, bit(4)), 0);
  }
}

TEST(State, SaysWhyAPositionCannotArise) {
  EXPECT_EQ(illegality_of(kGrid, "xx./.../..."), Illegality::TooManyX);
  EXPECT_EQ(illegality_of(kGrid, "o../.../..."), Illegality::TooManyO);
  EXPECT_EQ(illegality_of(kGrid, "xxx/ooo/..."), Illegality::BothHaveLines);
  EXPECT_EQ(illegality_of(kGrid, "xxx/oo./o.."), Illegality::PlayedAfterXLine);
  EXPECT_EQ(illegality_of(kGrid, "ooo/xx./xx."), Illegality::PlayedAfterOLine);
  EXPECT_EQ(illegality_of({4, 4, 1, 3}, "xxx./oo.o/o..o/xxx."), Illegality::SeparateLines);
}

TEST(State, ABoardWithEveryCellBlockedIsDrawn) {
  EXPECT_EQ(examine(Board(kGrid), position_of("###/###/###")).status, Status::Draw);
}

}  // namespace
}  // namespace noughts
