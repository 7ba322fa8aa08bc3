// Each argument that prunes under normal rules, alone, against plain minimax.
#include <gtest/gtest.h>

#include "oracle/samples.hpp"
#include "pruning/duel.hpp"
#include "search/normal/proof_number_search.hpp"
#include "search/workspace/workspace.hpp"

namespace noughts {
namespace {

const std::vector<Sample>& samples() {
  static const std::vector<Sample> all = quiet_samples(1, scaled(3000));
  return all;
}

/// A rule that never applied would pass any test.
int often() { return static_cast<int>(samples().size()) / 100; }

TEST(Forcing, WinsEvenAgainstOneMoreMarkOutsideItsZone) {
  int applied = 0;
  for (const Sample& sample : samples()) {
    const auto& [attacker, defender, moves_left, attacker_moves] = sample.node;
    const auto win = ForcingSearch(sample.index).find(attacker, defender, kNoHorizon, kThoroughForcing);
    if (!win) continue;
    ++applied;
    Duel duel = sample.duel(true);
    ASSERT_TRUE(duel.attacker_wins(attacker.marks | bit(win->move), defender.marks, false)) << sample;
    for (const Cell extra : CellsOf(sample.empty() & ~win->zone())) {
      ASSERT_TRUE(duel.attacker_wins(attacker.marks, defender.marks | bit(extra), true)) << sample << ", " << extra;
    }
  }
  EXPECT_GT(applied, often());
}

TEST(Potential, BelowTheBoundBlockingAloneHolds) {
  int applied = 0;
  for (const Sample& sample : samples()) {
    const int bound = sample.node.attacker_moves ? kFullPotential / 2 : kFullPotential;
    if (potential(sample.index, sample.node.attacker) >= bound) continue;
    ++applied;
    ASSERT_FALSE(sample.breaks(kWholeBoard, false)) << sample;
  }
  EXPECT_GT(applied, often());
}

TEST(Pairing, HoldsWithOnlyItsZone) {
  int applied = 0;
  for (const Sample& sample : samples()) {
    if (!sample.node.attacker_moves) continue;
    const auto zone = Pairing<FewLines>::find(sample.index, sample.node.attacker);
    if (!zone) continue;
    applied += potential(sample.index, sample.node.attacker) >= kFullPotential / 2 ? 1 : 0;
    ASSERT_FALSE(sample.breaks(*zone, false)) << sample;
  }
  EXPECT_GT(applied, often());
}

TEST(Dominance, ADominatorIsAtLeastAsGoodInResultAndInPlies) {
  int applied = 0;
  for (const Sample& sample : samples()) {
    if (!sample.node.attacker_moves) continue;
    Reference reference(sample.query);
    const auto merit = [&](Cell move) {
      const Truth truth = reference.value_of_move(sample.query.position, move);
      return truth.result == Result::Draw ? 0
                                          : (truth.result == win_for(sample.attacker) ? 1 : -1) * (100 - *truth.plies);
    };
    const Mask dominated = dominated_cells(sample.index, sample.node.live(), sample.node.marks());
    for (const Cell cell : CellsOf(dominated)) {
      const Mask searched = dominators(sample.index, sample.node.live(), sample.node.marks(), cell) & ~dominated;
      ASSERT_NE(searched, 0U) << sample << ", " << cell;
      ASSERT_GE(merit(first(searched)), merit(cell)) << sample << ", " << cell;
      ++applied;
    }
  }
  EXPECT_GT(applied, often());
}

TEST(BlockingGame, SimplifyingKeepsTheWinner) {
  int applied = 0;
  for (const Sample& sample : samples()) {
    Node<FewLines> node = sample.node;
    node.defender.live = {};
    const Step step(sample.index, node, kNoCell);
    if (step.relied_on == 0) continue;
    ++applied;
    const Mask gained = step.node.attacker.marks;
    const Mask given_up = step.relied_on & ~gained;
    ASSERT_EQ(sample.duel(false).attacker_wins(gained, node.defender.marks | given_up, node.attacker_moves),
              sample.breaks(kWholeBoard, false))
        << sample;
  }
  EXPECT_GT(applied, often());
}

TEST(Zones, ADefenceHoldsWhenTheAttackerOwnsEveryOtherCell) {
  int applied = 0;
  for (const Sample& sample : samples()) {
    Solver solver;
    SearchContext& context = solver.workspace().prepared(sample.query.shape).context();
    ProofNumberSearch search(sample.index, context, {sample.query.position, sample.attacker});
    while (!search.costs().solved()) search.advance();
    ASSERT_EQ(search.costs().proven(), sample.breaks(kWholeBoard, true)) << sample;

    const Step step(sample.index, sample.node, kNoCell);
    if (search.costs().proven() || step.costs.solved()) continue;
    const NodeTable table(sample.index, context);
    Record record;
    ASSERT_TRUE(table.find(table.key_of(step.node), record)) << sample;
    const Mask zone = step.lift(sample.index, record.zone());
    applied += (sample.empty() & ~zone) != 0 ? 1 : 0;
    ASSERT_FALSE(sample.breaks(zone, true)) << sample;
  }
  EXPECT_GT(applied, often());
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

TEST(StrategyStealing, TheSecondPlayerNeverWinsAnEmptyBoard) {
  Solver solver;
  for (const Sample& sample : samples()) {
    if (sample.attacker == Side::O) continue;
    const Query query{sample.query.shape, kNormal, {0, 0, sample.query.position.taken()}};
    const Result truth = Reference(query).result(query.position);
    ASSERT_NE(truth, Result::O) << query;
    ASSERT_EQ(solve(solver, query).result, truth) << query;
  }
}

}  // namespace
}  // namespace noughts
