#pragma once

#include <array>
#include <cstring>

#include "search/network/blocks.hpp"

namespace noughts {

constexpr int kChannels = 16;

/// A vector of the network, in fixed point. Its arithmetic is exact or saturates, so all builds agree.
class Channels {
 public:
  static constexpr int kFractionBits = 7;
  static constexpr int kOne = 1 << kFractionBits;
  /// `dot` drops these bits, to make room for the sum of all lanes.
  static constexpr int kSpareBits = 3;
  static constexpr int kDotOne = kOne * kOne >> kSpareBits;

  int operator[](int lane) const { return blocks_[lane / blocks::kLanes][lane % blocks::kLanes]; }
  void set(int lane, int value) {
    blocks_[lane / blocks::kLanes][lane % blocks::kLanes] = static_cast<std::int16_t>(value);
  }

  friend Channels operator+(Channels left, const Channels& right) { return left += right; }
  Channels& operator+=(const Channels& other) {
    for (int i = 0; i < kBlocks; ++i) blocks_[i] = blocks::saturated_sum(blocks_[i], other.blocks_[i]);
    return *this;
  }
  friend Channels operator>>(Channels value, int bits) {
    for (blocks::Block& block : value.blocks_) block >>= bits;
    return value;
  }
  friend Channels greater(Channels left, const Channels& right) {
    for (int i = 0; i < kBlocks; ++i)
      left.blocks_[i] = left.blocks_[i] < right.blocks_[i] ? right.blocks_[i] : left.blocks_[i];
    return left;
  }
  friend Channels rectified(const Channels& value) { return greater(value, {}); }
  /// `left` must not be negative.
  friend int dot(const Channels& left, const Channels& right) {
    blocks::Wide sums{};
    for (int i = 0; i < kBlocks; ++i) sums += blocks::paired_products(left.blocks_[i], right.blocks_[i]) >> kSpareBits;
    int sum = 0;
    for (int lane = 0; lane < blocks::kLanes / 2; ++lane) sum += sums[lane];
    return sum;
  }

  /// What each channel of the input adds to the output, after `interleave`.
  friend Channels operator*(const std::array<Channels, kChannels>& matrix, const Channels& input) {
    std::array<blocks::Block, kChannels / 2> pairs;
    for (int row = 0; row < kChannels; row += 2) {
      std::int32_t pair = 0;
      std::memcpy(&pair, reinterpret_cast<const std::int16_t*>(&input) + row, sizeof pair);
      pairs[row / 2] = blocks::Block(blocks::Wide{} + pair);
    }
    Channels output;
    for (int i = 0; i < kBlocks; ++i) {
      std::array<blocks::Wide, 2> halves{};
      for (int half = 0; half < 2; ++half) {
        for (int row = 0; row < kChannels; row += 2)
          halves[half] += blocks::paired_products(matrix[row + half].blocks_[i], pairs[row / 2]);
        blocks::settle(halves[half]);
      }
      output.blocks_[i] = blocks::narrowed(halves[0] >> kFractionBits, halves[1] >> kFractionBits);
    }
    return output;
  }

 private:
  static constexpr int kBlocks = kChannels / blocks::kLanes;

  std::array<blocks::Block, kBlocks> blocks_{};
};

/// Shuffles each two rows of a matrix together, as its product needs them.
inline void interleave(std::array<Channels, kChannels>& matrix) {
  const auto rows = matrix;
  for (int row = 0; row < kChannels; ++row) {
    for (int lane = 0; lane < kChannels; ++lane) {
      const int place = lane % blocks::kRun;
      matrix[row].set(lane, rows[row - row % 2 + lane % 2][lane - place + row % 2 * 4 + place / 2]);
    }
  }
}

}  // namespace noughts
