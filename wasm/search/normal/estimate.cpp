#include "search/normal/estimate.hpp"

namespace noughts {
namespace {

std::int16_t score_of(int log_chance) {
  constexpr int kOne = Channels::kDotOne;
  const unsigned positive = std::clamp(log_chance, -100 * kOne, 100 * kOne) + 128 * kOne;
  return static_cast<std::int16_t>(positive / (kOne / Estimate::kScorePerDoubling));
}

float log_risk(float log_odds) { return rough_log2(1 + rough_exp2(log_odds)); }

}  // namespace

void Forecaster::estimate(const Steering& steering, Mask open, Estimate& estimate) {
  const Forecast found = forecast(network_, graph_, activations_, memo_.get());
  // Work that may be wasted is dearer: each cost is the work over the chance that it succeeds.
  estimate.costs = {
      rough_exp2(found.log_work_to_prove + steering.attack.caution * log_risk(-found.log_odds_of_proof)),
      rough_exp2(found.log_work_to_disprove + steering.defence.caution * log_risk(found.log_odds_of_proof))};
  for (const Cell dead : CellsOf(open & ~graph_.open)) estimate.scores[dead] = 0;
  for (const Cell move : CellsOf(graph_.open)) estimate.scores[move] = score_of(activations_.log_chance_of(move));
  estimate.only_block_score = score_of(static_cast<int>(found.log_chance_of_only_block * Channels::kDotOne));
}

}  // namespace noughts
