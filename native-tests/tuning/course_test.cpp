#include "search/tuning/course.hpp"

#include <gtest/gtest.h>

#include <memory>

#include "oracle/reference.hpp"
#include "search/tuning/gradient.hpp"
#include "search/tuning/practice.hpp"

namespace noughts {
namespace {

using Weights = std::array<float, kWeightCount>;

TEST(Network, HasRoomForEveryBoardThatUsesIt) {
  for (int depth = 1; depth <= 4; ++depth) {
    for (int height = depth; height * height * depth <= kMaxCells; ++height) {
      EXPECT_LE(Board({kMaxCells / (height * depth), height, depth, 4}).lines().size(), Graph::kMostLines);
    }
  }
}

TEST(Gradient, AgreesWithFiniteDifferences) {
  Random random(1);
  const LineIndex<FewLines> index{Board(kQubic)};
  const Node<FewLines> node(index, {position_of("x..o.x..........o....x.....o"), Side::O});
  Graph graph;
  describe(index, node, {~node.marks()}, graph);
  const auto activations = std::make_unique<Activations>();
  const Forecast mix{0.5F, -0.25F, 1, {0, 1, -2}};
  const auto loss = [&](const Weights& weights) {
    Forecast said{};
    forecast(std::bit_cast<Network>(weights), graph, *activations, said);
    return mix.log_odds_of_proof * said.log_odds_of_proof + mix.log_work_to_prove * said.log_work_to_prove +
           mix.log_work_to_disprove * said.log_work_to_disprove + said.moves[1] - 2 * said.moves[2];
  };
  Weights weights;
  for (float& weight : weights) weight = static_cast<float>(random.below(2001) - 1000) / 4000;
  loss(weights);
  Network gradient;
  add_gradient(transpose(std::bit_cast<Network>(weights)), graph, *activations, mix, bit(1) | bit(2), gradient);

  const auto slopes = std::bit_cast<Weights>(gradient);
  constexpr float kNudge = 1e-3F;
  double error = 0;
  double size = 0;
  for (int i = 0; i < kWeightCount; i += 13) {
    Weights nudged = weights;
    nudged[i] += kNudge;
    const float above = loss(nudged);
    nudged[i] -= 2 * kNudge;
    error += std::abs((above - loss(nudged)) / (2 * kNudge) - slopes[i]);
    size += std::abs(slopes[i]);
  }
  EXPECT_LT(error, size / 20);
}

TEST(Course, LearnsFromNothingAndGivesTheSameModelForTheSameSeed) {
  const std::deque<Subject> small{{{5, 5, 1, 4}, 1}};
  const auto train = [&] {
    Random random(2);
    auto model = std::make_unique<Model>();
    run_course(small, {.rounds = 2, .evaluations = 20'000, .steering_steps = 0}, random,
               [&](const std::string&, const Model& latest) { *model = latest; });
    return model;
  };
  const auto model = train();
  EXPECT_EQ(packed_text(*model), packed_text(*train()));

  Random random(3);
  std::vector<Lesson> unseen;
  Estimator estimator(small.front().index, model.get());
  practise(small.front().shape, estimator, 5000, random, unseen);
  std::array<int, 2> foreseen{};
  for (const Lesson& lesson : unseen) {
    if (!lesson.costs.solved()) continue;
    const Costs costs = estimator(lesson.node, lesson.choices).costs;
    ++foreseen[(costs.proof < costs.disproof) == lesson.costs.proven() ? 1 : 0];
  }
  EXPECT_GT(foreseen[1], 2 * foreseen[0]);
}

}  // namespace
}  // namespace noughts
