#include <gtest/gtest.h>

#include "shell.hpp"

namespace noughts {
namespace {

TEST(Review, ReadsAGameALine) {
  EXPECT_EQ(run("noughts review --first o", "22 11\n11 12\n").out,
            "start draw\n1. O 22 draw\n2. X 11 draw\n\nstart draw\n1. O 11 draw\n2. X 12 o mistake, better 22\n");
}

TEST(Review, StartsFromAPosition) {
  EXPECT_EQ(run("noughts review --from 'xx./oo./..x'", "23").out, "start o\n1. O 23 o\n");
  const Outcome taken = run("noughts review --from 'x../.../...'", "22 33\n22 11\n");
  EXPECT_EQ(taken.out, "start draw\n1. O 22 draw\n2. X 33 draw\n");
  EXPECT_EQ(taken.err, "noughts: line 2, case 2, move 2: cell 11 is already taken; expected an empty cell\n");
  EXPECT_EQ(run("noughts review --from 'xx./.../...'", "22").status, 2);
}

TEST(Review, SaysWhatIsUnjudged) {
  EXPECT_EQ(run("noughts review --board 8x8:4 --misere --time 1", "11").out,
            "start unknown\n1. X 11 unknown unjudged\n");
}

}  // namespace
}  // namespace noughts
