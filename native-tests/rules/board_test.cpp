#include "rules/board.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "oracle/oracle.hpp"
#include "oracle/samples.hpp"

namespace noughts {
namespace {

TEST(Board, HasTheKnownNumbersOfLines) {
  EXPECT_EQ(Board(kGrid).lines().size(), 8U);
  EXPECT_EQ(Board(kCube).lines().size(), 49U);
  EXPECT_EQ(Board(kQubic).lines().size(), 76U);
  EXPECT_EQ(Board({7, 6, 1, 4}).lines().size(), 69U);
}

std::vector<Mask> sorted(std::span<const Mask> lines) {
  std::vector<Mask> copy(lines.begin(), lines.end());
  std::sort(copy.begin(), copy.end());
  return copy;
}

void expect_the_oracles_lines(Shape shape) {
  const oracle::Oracle oracle({shape.width, shape.height, shape.depth, shape.run});
  std::vector<Mask> expected;
  std::vector<std::vector<Mask>> through(kMaxCells);
  for (const oracle::Line& line : oracle.lines()) {
    Mask cells = 0;
    for (const int cell : line) cells |= bit(cell);
    expected.push_back(cells);
    for (const int cell : line) through[cell].push_back(cells);
  }
  const Board board(shape);
  ASSERT_EQ(sorted(board.lines()), sorted(expected)) << name_of(shape);
  for (const Cell cell : CellsOf(board.cells())) {
    ASSERT_EQ(sorted(board.lines_through(cell)), sorted(through[cell])) << name_of(shape) << " cell " << cell;
  }
}

TEST(Board, HasTheOraclesLinesOnEveryShape) {
  for (int width = 1; width <= kMaxCells; ++width) {
    for (int height = 1; width * height <= kMaxCells; ++height) {
      for (int depth = 1; width * height * depth <= kMaxCells; ++depth) {
        for (const int run : {1, 2, 3, 4, 5, 8, 64}) expect_the_oracles_lines({width, height, depth, run});
      }
    }
  }
}

TEST(Shape, IsValidFromOneCellTo64) {
  EXPECT_TRUE((Shape{1, 1, 1, 1}.valid()));
  EXPECT_TRUE((Shape{64, 1, 1, 64}.valid()));
  EXPECT_FALSE((Shape{5, 13, 1, 4}.valid()));
  EXPECT_FALSE((Shape{0, 3, 1, 3}.valid()));
  EXPECT_FALSE((Shape{-3, -3, 1, 3}.valid()));
  EXPECT_FALSE((Shape{3, 3, 1, 0}.valid()));
  EXPECT_FALSE((Shape{65536, 65536, 1, 3}.valid()));
}

}  // namespace
}  // namespace noughts
