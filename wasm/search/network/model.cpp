#include "search/network/model.hpp"

namespace noughts {
namespace {

constexpr PackedModel kSeparateLines{
#include "search/network/separate_lines.inc"
};
constexpr PackedModel kOverlappingLines{
#include "search/network/overlapping_lines.inc"
};

struct Unpacked : Model {
  explicit Unpacked(const PackedModel& packed) {
    std::array<float, kWeightCount> weights;
    for (int i = 0; i < kWeightCount; ++i) weights[i] = kWeightStep * static_cast<float>(packed.weights[i]);
    network = std::bit_cast<Network>(weights);
    steering = std::bit_cast<Steering>(packed.steering);
  }
};

}  // namespace

const Model& trained_model(bool overlapping_lines) {
  if (overlapping_lines) {
    static const Unpacked kModel(kOverlappingLines);
    return kModel;
  }
  static const Unpacked kModel(kSeparateLines);
  return kModel;
}

Steering trained_steering(bool overlapping_lines) {
  return std::bit_cast<Steering>((overlapping_lines ? kOverlappingLines : kSeparateLines).steering);
}

}  // namespace noughts
