#include <gtest/gtest.h>

#include <algorithm>

#include "checks.hpp"
#include "oracle/case_files.hpp"
#include "oracle/samples.hpp"

namespace noughts {
namespace {

constexpr Cell kCentre = 13;

TEST(Cube, XWinsInSevenPlies) {
  Solver solver;
  const Solution solution = solve(solver, {kCube, kNormal, {}}, Detail::Distance);
  EXPECT_EQ(truth_of(solution), (Truth{Result::X, 7}));
  EXPECT_EQ(solution.move, kCentre);
}

TEST(Cube, OWinsIfXOpensAnywhereButTheCentre) {
  Solver solver;
  const Analysis analysis = analyse(solver, {kCube, kNormal, {}});
  ASSERT_EQ(analysis.moves.size(), 27U);
  for (const MoveValue& move : analysis.moves) EXPECT_EQ(move.result, move.cell == kCentre ? Result::X : Result::O);
}

TEST(Cube, XWinsWithTheCentreBlocked) {
  Solver solver;
  EXPECT_EQ(solve(solver, {kCube, kNormal, {0, 0, bit(kCentre)}}).result, Result::X);
}

TEST(Cube, XWinsUnderMisereRules) {
  Solver solver;
  const Solution solution = solve(solver, {kCube, kMisere, {}});
  EXPECT_EQ(solution.result, Result::X);
  EXPECT_LT(solution.nodes, 100U) << "the centre and the mirror settle it";
}

TEST(EmptyBoards, HaveTheirPublishedValues) {
  Solver solver(kNoBook);
  for (const auto& [query, label] : read_empty_boards()) {
    EXPECT_EQ(solve(solver, query).result, label.result) << query;
  }
}

class LabelledSet : public testing::TestWithParam<std::string_view> {};

TEST_P(LabelledSet, GetsItsLabels) {
  Solver solver(kNoBook);
  const std::vector<Case> cases = read_cases(GetParam());
  ASSERT_FALSE(cases.empty());
  const std::size_t stride = std::max(10 / scaled(10), 1);
  for (std::size_t index = 0; index < cases.size(); index += stride) {
    const auto& [query, label] = cases[index];
    if (label.result == Result::Unknown) continue;
    const Solution solution = solve(solver, query, label.plies ? Detail::Distance : Detail::Result);
    EXPECT_EQ(solution.result, label.result) << query;
    EXPECT_TRUE(!label.plies || solution.plies == label.plies) << query << ": " << truth_of(solution);
  }
}

std::vector<std::string_view> set_names() {
  std::vector<std::string_view> names;
  for (const CaseSet& set : case_sets()) names.push_back(set.name);
  return names;
}

std::string test_name(const testing::TestParamInfo<std::string_view>& set) {
  std::string name(set.param);
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Positions, LabelledSet, testing::ValuesIn(set_names()), test_name);

}  // namespace
}  // namespace noughts
