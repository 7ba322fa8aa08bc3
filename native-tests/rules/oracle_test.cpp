#include <gtest/gtest.h>

#include "oracle/case_files.hpp"
#include "oracle/samples.hpp"

// The solver is judged by the oracle, so the oracle is first judged by labels that came from another program.

namespace noughts {
namespace {

TEST(Oracle, AgreesWithTheLabelledValues) {
  for (const char* set : {"3x3-all", "3x3-misere"}) {
    const auto cases = read_cases(set);
    Reference reference(cases.at(0).query);
    for (const auto& [query, label] : cases) ASSERT_EQ(reference.value(query.position), label) << query;
  }
}

TEST(Oracle, AgreesWithTheLabelledCubes) {
  int checked = 0;
  for (const auto& [query, label] : read_cases("3x3x3-quiet")) {
    if (count(query.position.marks()) < 6) continue;
    ASSERT_EQ(Reference(query).value(query.position), label) << query;
    if (++checked == scaled(200)) break;
  }
  EXPECT_GT(checked, 0);
}

/// No pruning and no table.
Truth minimax(const Reference& rules, Mask cells, Position position) {
  const Result ending = rules.ending(position);
  if (ending != Result::Unknown) return {ending, ending == Result::Draw ? std::nullopt : std::optional(0)};
  const auto merit = [&](const Truth& truth) {
    if (!truth.plies) return 0;
    return truth.result == win_for(position.turn()) ? 100 - *truth.plies : *truth.plies - 100;
  };
  std::optional<Truth> best;
  for (const Cell move : CellsOf(cells & ~position.taken())) {
    Truth truth = minimax(rules, cells, position.after(move));
    if (truth.plies) ++*truth.plies;
    if (!best || merit(truth) > merit(*best)) best = truth;
  }
  return *best;
}

TEST(Oracle, AgreesWithBareMinimax) {
  for (const Query& query : varied_queries(3, scaled(1000), 7)) {
    Reference reference(query);
    const Truth truth = minimax(reference, query.shape.all_cells(), query.position);
    ASSERT_EQ(reference.result(query.position), truth.result) << query;
    ASSERT_EQ(reference.value(query.position), truth) << query;
  }
}

TEST(Oracle, GivesUpWithoutSpoilingItsTable) {
  Reference reference(kGrid, kNormal);
  EXPECT_EQ(reference.result({}, 50), Result::Unknown);
  EXPECT_EQ(reference.result({}), Result::Draw);
}

}  // namespace
}  // namespace noughts
