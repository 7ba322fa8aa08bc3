#pragma once

#include <algorithm>
#include <memory>

#include "search/core/record.hpp"
#include "search/core/scores.hpp"
#include "search/network/cell_memo.hpp"
#include "search/network/model.hpp"

namespace noughts {

/// 2^x to within 6%, for x from -30 to 40, by the same arithmetic in every build, which a maths library does not
/// promise. A float from 256 to 512 ends with x + 127 in fixed point, and that is shifted into the exponent.
inline float rough_exp2(float x) {
  const auto bits = [](float exponent) { return std::bit_cast<std::int32_t>(exponent + (256 + 127)); };
  return std::bit_cast<float>(static_cast<std::uint32_t>(std::clamp(bits(x), bits(-30), bits(40))) << 9 >> 1);
}
inline float rough_log2(float x) { return static_cast<float>(std::bit_cast<std::int32_t>(x)) / (1 << 23) - 127; }

/// A first guess at a node.
struct Estimate {
  /// A move that is twice as likely to be the best scores this much more.
  static constexpr int kScorePerDoubling = 64;

  Estimate() = default;
  /// In halves, since V8 leaves WebAssembly for a copy of more than 64 bytes.
  Estimate(const Estimate& other) : costs(other.costs), only_block_score(other.only_block_score) {
    for (const int half : {0, kMaxCells / 2}) std::copy_n(&other.scores[half], kMaxCells / 2, &scores[half]);
  }
  Estimate& operator=(const Estimate&) = default;

  Costs costs;
  /// Of the open moves, and of blocking alone.
  CellScores scores;
  int only_block_score = 0;
};

/// The network of one model, with the room that it works in.
class Forecaster {
 public:
  Forecaster(const Model& model, bool with_memo)
      : network_(model.network), memo_(with_memo ? std::make_unique<CellMemo>() : nullptr) {}

  /// To be filled before each estimate.
  Graph& graph() { return graph_; }
  /// `open` may hold cells on no line, which the graph lacks.
  void estimate(const Steering& steering, Mask open, Estimate& estimate);

 private:
  const Network& network_;
  std::unique_ptr<CellMemo> memo_;
  Graph graph_;
  Activations activations_;
};

}  // namespace noughts
