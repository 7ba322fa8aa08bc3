// What the search remembers: the table, and the symmetries that merge its entries.
#include <gtest/gtest.h>

#include <set>

#include "oracle/samples.hpp"
#include "search/core/context.hpp"

namespace noughts {
namespace {

TEST(Table, ComparesWholeKeys) {
  Table table(1);
  table.store({5, 6, 7}, Record::disproof(9), 1);
  Record record;
  for (const Key& near : {Key{4, 6, 7}, Key{5, 6 | bit(63), 7}, Key{5, 6, 7 | 1U << 25}}) {
    EXPECT_FALSE(table.find(near, record));
  }
  ASSERT_TRUE(table.find({5, 6, 7}, record));
  EXPECT_TRUE(record.costs().disproven());
  EXPECT_EQ(record.zone(), 9U);
}

TEST(Table, KeepsEveryFieldOfEachKindOfRecord) {
  Table table(1 << 20);
  auto kept = [&table, key = Key{1, 2, 3}](const Record& record) mutable {
    ++key.attacker;
    table.store(key, record, 1);
    Record found;
    EXPECT_TRUE(table.find(key, found));
    return found;
  };
  for (const Cell move : {kNoCell, 0, 63}) {
    const Record proof = kept(Record::proof(kUnbounded - 1).with_quiet_move(move));
    EXPECT_EQ(std::tuple(proof.costs().proven(), proof.length(), proof.quiet_move()),
              std::tuple(true, kUnbounded - 1, move));
    const Record disproof = kept(Record::disproof(bit(63)).with_quiet_move(move));
    EXPECT_EQ(std::tuple(disproof.costs().disproven(), disproof.zone(), disproof.quiet_move()),
              std::tuple(true, bit(63), move));
  }
  const Record unsolved = kept(Record::unsolved({1e-9F, 3}, {5, true, 7}));
  EXPECT_FLOAT_EQ(unsolved.costs().disproof, 3);
  EXPECT_NEAR(unsolved.costs().proof, 1e-9F, 1e-10F);
  const auto [open, threatened, longest] = unsolved.choices();
  EXPECT_EQ(std::tuple(open, threatened, longest), std::tuple(Mask{5}, true, 7));
}

TEST(Table, KeepsAVerdictAgainstALaterEstimate) {
  Table table(1 << 20);
  table.store({1, 2, 3}, Record::disproof(4), 1);
  table.store({1, 2, 3}, Record::unsolved({5, 5}, {6}), 1000);
  Record record;
  ASSERT_TRUE(table.find({1, 2, 3}, record));
  EXPECT_TRUE(record.costs().disproven());
  EXPECT_EQ(record.zone(), 4U);
}

TEST(Table, KeepsNearlyEverythingWhileItGrowsAndStopsAtItsCap) {
  constexpr std::size_t kCap = std::size_t{8} << 20;
  constexpr Mask kEntries = 50'000;
  Table table(kCap);
  for (Mask i = 0; i < kEntries; ++i) table.store({i, ~i, 1}, Record::disproof(i), 1);
  Mask kept = 0;
  for (Mask i = 0; i < kEntries; ++i) {
    Record record;
    if (!table.find({i, ~i, 1}, record)) continue;
    ASSERT_EQ(record.zone(), i);
    ++kept;
  }
  EXPECT_GT(kept, kEntries * 95 / 100);
  for (Mask i = 0; i < kEntries; ++i) table.store({i, i, 2}, Record::proof(), 1);
  EXPECT_LE(table.bytes_used(), kCap);
  EXPECT_GT(table.bytes_used(), kCap - kCap / 1000);
}

TEST(Table, EveryShapeHasItsOwnNumber) {
  Table table(1);
  std::set<std::uint32_t> numbers;
  for (int sides = 0; sides < kMaxCells * kMaxCells * kMaxCells; ++sides) {
    for (const int run : {kMaxCells - 1, kMaxCells}) {
      const Shape shape{1 + sides % kMaxCells, 1 + sides / kMaxCells % kMaxCells, 1 + sides / kMaxCells / kMaxCells,
                        run};
      if (!shape.valid()) continue;
      const std::uint32_t number = SearchContext(shape, table).id();
      ASSERT_LT(number, 1U << 17);
      ASSERT_TRUE(numbers.insert(number).second) << name_of(shape);
    }
  }
}

TEST(Symmetries, HaveTheKnownGroupSizes) {
  const auto size = [](Shape shape) { return Symmetries(Board(shape)).members().size(); };
  EXPECT_EQ(size(kGrid), 8U);
  EXPECT_EQ(size({4, 4, 1, 4}), 32U);
  EXPECT_EQ(size({6, 5, 1, 4}), 4U);
  EXPECT_EQ(size(kCube), 48U);
  EXPECT_EQ(size(kQubic), 192U);
}

TEST(Symmetries, MapLinesToLines) {
  for (const Shape shape : varied_shapes()) {
    const Board board(shape);
    const std::set<Mask> lines(board.lines().begin(), board.lines().end());
    const Symmetries symmetries(board);
    for (const Permutation& map : symmetries.members()) {
      ASSERT_EQ(image(map, board.cells()), board.cells()) << name_of(shape);
      for (const Mask line : lines) {
        ASSERT_TRUE(lines.contains(image(map, line))) << name_of(shape);
        ASSERT_EQ(preimage(map, image(map, line)), line) << name_of(shape);
      }
    }
  }
}

}  // namespace
}  // namespace noughts
