// What a node's key and record claim, against plain minimax.
#include <gtest/gtest.h>

#include "oracle/samples.hpp"
#include "pruning/duel.hpp"
#include "search/normal/proof_number_search.hpp"
#include "search/workspace/workspace.hpp"

namespace noughts {
namespace {

/// Solves the sample from a cold table, and returns what the table then holds of it.
Record solved_record(const Sample& sample) {
  Table table(std::size_t{1} << 24);
  SearchContext context(sample.query.shape, table);
  Estimator estimator(sample.index);
  ProofNumberSearch search(estimator, context, {sample.query.position, sample.attacker});
  while (!search.costs().solved()) search.advance();

  const Step step(sample.index, sample.node, kNoCell);
  Record record = step.outcome();
  const NodeTable nodes(sample.index, context);
  EXPECT_TRUE(step.costs.solved() || nodes.find(nodes.key_of(step.node), record)) << sample;
  EXPECT_EQ(record.costs().proven(), search.costs().proven()) << sample;
  return step.lift(sample.index, record);
}

TEST(Zones, ADefenceHoldsWhenTheAttackerOwnsEveryOtherCell) {
  int applied = 0;
  for (const Sample& sample : samples()) {
    const Record record = solved_record(sample);
    ASSERT_EQ(record.costs().proven(), sample.breaks(kWholeBoard, true)) << sample;
    if (record.costs().proven()) continue;
    applied += (sample.empty() & ~record.zone()) != 0 ? 1 : 0;
    ASSERT_FALSE(sample.breaks(record.zone(), true)) << sample;
  }
  EXPECT_GT(applied, often());
}

TEST(Lengths, AProofIsCarriedOutWithinItsLength) {
  int applied = 0;
  for (const Sample& sample : samples()) {
    const Record record = solved_record(sample);
    if (!record.costs().proven()) continue;
    ASSERT_LE(record.length(), (count(sample.empty()) + 1) / 2) << sample;
    applied += record.length() > 2 ? 1 : 0;
    ASSERT_TRUE(sample.duel(true).attacker_wins(sample.node.attacker.marks, sample.node.defender.marks,
                                                sample.node.attacker_moves, record.length()))
        << sample;
  }
  EXPECT_GT(applied, often());
}

TEST(Horizon, EveryRuleTogetherGivesTheVerdictWithinIt) {
  Table table(std::size_t{1} << 24);
  int wins = 0;
  for (const Sample& sample : samples()) {
    SearchContext context(sample.query.shape, table);
    Estimator estimator(sample.index);
    Duel duel = sample.duel(true);
    for (int horizon = 2; horizon <= 5; ++horizon) {
      ProofNumberSearch search(estimator, context, {sample.query.position, sample.attacker, horizon});
      while (!search.costs().solved()) search.advance();
      const int moves = search.costs().proven() ? search.length() : horizon;
      ASSERT_LE(moves, horizon) << sample;
      ASSERT_EQ(
          duel.attacker_wins(sample.node.attacker.marks, sample.node.defender.marks, sample.node.attacker_moves, moves),
          search.costs().proven())
          << sample << ", horizon " << horizon;
      wins += search.costs().proven() ? 1 : 0;
    }
  }
  EXPECT_GT(wins, often());
}

TEST(Zones, HoldInEveryImageThatSharesTheRecord) {
  Random random(2);
  int moved = 0;
  for (int trial = 0; trial < scaled(200); ++trial) {
    const Shape shape = std::array{kGrid, Shape{4, 3, 1, 3}, Shape{4, 4, 1, 4}, Shape{7, 2, 1, 3}}[trial % 4];
    const int marks = shape == kGrid ? 2 + random.below(3) : 5 + random.below(2);
    const Query query = random_query(random, shape, kNormal, shape.cell_count() - marks);
    const Sample sample(query, random.below(2) == 0 ? Side::X : Side::O);
    if (!sample.node.quiet(sample.index) || query.position.blocked != 0) continue;
    const Record record = solved_record(sample);
    if (record.costs().proven()) continue;

    Table table(std::size_t{1} << 16);
    SearchContext context(shape, table);
    NodeTable nodes(sample.index, context);
    nodes.use_symmetries_of({sample.index, Question{}});
    nodes.store(nodes.key_of(sample.node), record, 1);
    for (int turn = 0; turn < 3; ++turn) {
      const auto maps = context.symmetries().members();
      const Permutation& map = maps[random.below(static_cast<int>(maps.size()))];
      const Sample turned({shape, kNormal, {image(map, query.position.x), image(map, query.position.o)}},
                          sample.attacker);
      Record found;
      if (!nodes.find(nodes.key_of(turned.node), found)) {
        // Of two lines that lack the same cells, the image may keep the other.
        ASSERT_TRUE(sample.index.overlapping()) << turned;
        continue;
      }
      ASSERT_FALSE(turned.breaks(found.zone(), true)) << turned;
      moved += turned.breaks(record.zone(), true) ? 1 : 0;
    }
  }
  EXPECT_GT(moved, scaled(200) / 10) << "an unmapped zone should often fail";
}

TEST(DeadCells, PositionsWithOneKeyHaveOneValue) {
  int applied = 0;
  Solver solver;
  for (const Sample& sample : samples()) {
    const NodeTable table(sample.index, solver.workspace().prepared(sample.query.shape).context());
    const Key key = table.key_of(sample.node).key;
    const Mask dead = key.attacker & key.defender;
    if (dead == sample.query.position.blocked) continue;
    ++applied;
    Duel without_dead_cells(sample.query.shape, dead, true);
    ASSERT_EQ(without_dead_cells.attacker_wins(key.attacker & ~dead, key.defender & ~dead, sample.node.attacker_moves),
              sample.breaks(kWholeBoard, true))
        << sample;
  }
  EXPECT_GT(applied, often());
}

TEST(Keys, DetermineTheLiveLinesAfterTwinsAndTheHorizon) {
  Random random(3);
  Solver solver;
  int applied = 0;
  for (const Sample& sample : samples()) {
    const auto& index = sample.index;
    const NodeTable table(index, solver.workspace().prepared(sample.query.shape).context());
    Node<FewLines> start = sample.node;
    if (random.below(2) == 0) start.moves_left = 3 + random.below(4);
    if (random.below(2) == 0) start.defender.live = {};
    for (Step step(index, start, kNoCell); !step.costs.solved();) {
      const Node<FewLines> node = step.node;
      const NodeKey name = table.key_of(node);
      const Mask dead = name.key.attacker & name.key.defender;
      Node<FewLines> rebuilt(index, {{name.key.attacker & ~dead, name.key.defender & ~dead, dead}, Side::X});
      rebuilt.attacker_moves = node.attacker_moves;
      rebuilt.moves_left = node.moves_left;
      rebuilt.apply_horizon();
      ASSERT_EQ(missing_cells(index, rebuilt.attacker), missing_cells(index, node.attacker)) << sample;
      if (!node.blocking_only()) {
        ASSERT_EQ(missing_cells(index, rebuilt.defender), missing_cells(index, node.defender)) << sample;
      }
      applied += (node.timed() || node.blocking_only()) && (start.attacker.live - node.attacker.live).any() ? 1 : 0;
      step = {index, node, random.pick(name.empty)};
    }
  }
  EXPECT_GT(applied, often());
}

}  // namespace
}  // namespace noughts
