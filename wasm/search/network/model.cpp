#include "search/network/model.hpp"

namespace noughts {
namespace {

constexpr PackedModel kSeparateLines{
#include "search/network/separate_lines.inc"
};
constexpr PackedModel kOverlappingLines{
#include "search/network/overlapping_lines.inc"
};

}  // namespace

Model::Model(const PackedModel& packed) : steering(std::bit_cast<Steering>(packed.steering)) {
  constexpr int kStep = static_cast<int>(kWeightStep * Channels::kOne);
  std::array<std::int16_t, kWeightCount> weights;
  for (int i = 0; i < kWeightCount; ++i) weights[i] = static_cast<std::int16_t>(kStep * packed.weights[i]);
  network = std::bit_cast<Network>(weights);
  network.for_each_matrix(interleave);
}

const Model& trained_model(bool overlapping_lines) {
  if (overlapping_lines) {
    static const Model kModel(kOverlappingLines);
    return kModel;
  }
  static const Model kModel(kSeparateLines);
  return kModel;
}

const PackedModel& packed_model(bool overlapping_lines) {
  return overlapping_lines ? kOverlappingLines : kSeparateLines;
}

Steering trained_steering(bool overlapping_lines) {
  return std::bit_cast<Steering>(packed_model(overlapping_lines).steering);
}

}  // namespace noughts
