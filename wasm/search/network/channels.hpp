#pragma once

#include <array>
#include <bit>

namespace noughts {

constexpr int kChannels = 16;

/// A vector of the network. Every operation is lane by lane or in a fixed order, so all builds round alike.
class Channels {
 public:
  float operator[](int lane) const { return blocks_[lane / kLanes][lane % kLanes]; }
  void set(int lane, float value) { blocks_[lane / kLanes][lane % kLanes] = value; }

  friend Channels operator+(Channels left, const Channels& right) { return left += right; }
  Channels& operator+=(const Channels& other) {
    for (int i = 0; i < kBlocks; ++i) blocks_[i] += other.blocks_[i];
    return *this;
  }
  friend Channels operator*(Channels left, float factor) {
    for (Block& block : left.blocks_) block *= factor;
    return left;
  }
  friend Channels greater(Channels left, const Channels& right) {
    for (int i = 0; i < kBlocks; ++i)
      left.blocks_[i] = left.blocks_[i] < right.blocks_[i] ? right.blocks_[i] : left.blocks_[i];
    return left;
  }
  friend Channels rectified(const Channels& value) { return greater(value, {}); }
  /// `value` in the lanes where `gate` is positive, and 0 in the rest.
  friend Channels gated(Channels value, const Channels& gate) {
    for (int i = 0; i < kBlocks; ++i) value.blocks_[i] = gate.blocks_[i] > 0 ? value.blocks_[i] : Block{};
    return value;
  }
  friend float dot(Channels left, const Channels& right) {
    for (int i = 0; i < kBlocks; ++i) left.blocks_[i] *= right.blocks_[i];
    const auto quads = std::bit_cast<std::array<Quad, 4>>(left.blocks_);
    const Quad sum = (quads[0] + quads[2]) + (quads[1] + quads[3]);
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
  }

 private:
#ifdef __AVX__
  static constexpr int kLanes = 8;
#else
  static constexpr int kLanes = 4;
#endif
  static constexpr int kBlocks = kChannels / kLanes;
  using Block = float __attribute__((vector_size(4 * kLanes)));
  using Quad = float __attribute__((vector_size(16)));

  std::array<Block, kBlocks> blocks_{};
};

/// What each channel of the input adds to the output.
using Matrix = std::array<Channels, kChannels>;

inline Channels operator*(const Matrix& matrix, const Channels& input) {
  Channels even = matrix[0] * input[0];
  Channels odd = matrix[1] * input[1];
  for (int lane = 2; lane < kChannels; lane += 2) {
    even += matrix[lane] * input[lane];
    odd += matrix[lane + 1] * input[lane + 1];
  }
  return even + odd;
}

}  // namespace noughts
