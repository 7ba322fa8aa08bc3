#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <immintrin.h>
#endif

/// The widest vectors of 16-bit numbers that the build has, and the operations on them that C++ has no operator for.
namespace noughts::blocks {

#ifdef __AVX2__
constexpr int kLanes = 16;
#else
constexpr int kLanes = 8;
#endif
/// `narrowed` works on each run of this many lanes apart.
constexpr int kRun = 8;

using Block = std::int16_t __attribute__((vector_size(2 * kLanes)));
using Wide = std::int32_t __attribute__((vector_size(2 * kLanes)));

/// What the operations mean, for machines with no instructions for them.
namespace plain {

inline std::int16_t saturated(int value) { return static_cast<std::int16_t>(std::clamp(value, INT16_MIN, INT16_MAX)); }

inline Block saturated_sum(Block left, Block right) {
  for (int i = 0; i < kLanes; ++i) left[i] = saturated(left[i] + right[i]);
  return left;
}
/// Each lane is the sum of two neighbouring products. No lane of `left` may be the least number.
inline Wide paired_products(Block left, Block right) {
  Wide sums{};
  for (int i = 0; i < kLanes; ++i) sums[i / 2] += left[i] * right[i];
  return sums;
}
/// In each run, four lanes of `low` and then four of `high`.
inline Block narrowed(Wide low, Wide high) {
  Block block{};
  for (int i = 0; i < kLanes / 2; ++i) {
    const int lane = i / 4 * kRun + i % 4;
    block[lane] = saturated(low[i]);
    block[lane + 4] = saturated(high[i]);
  }
  return block;
}

}  // namespace plain

// NOLINTBEGIN(portability-simd-intrinsics): `plain` is the portable form.
#ifdef __wasm_simd128__
inline Block saturated_sum(Block left, Block right) { return Block(wasm_i16x8_add_sat(v128_t(left), v128_t(right))); }
inline Wide paired_products(Block left, Block right) { return wasm_i32x4_dot_i16x8(v128_t(left), v128_t(right)); }
inline Block narrowed(Wide low, Wide high) { return Block(wasm_i16x8_narrow_i32x4(low, high)); }
#elif defined(__AVX2__)
inline Block saturated_sum(Block left, Block right) { return Block(_mm256_adds_epi16(__m256i(left), __m256i(right))); }
inline Wide paired_products(Block left, Block right) { return Wide(_mm256_madd_epi16(__m256i(left), __m256i(right))); }
inline Block narrowed(Wide low, Wide high) { return Block(_mm256_packs_epi32(__m256i(low), __m256i(high))); }
#elif defined(__SSE2__)
inline Block saturated_sum(Block left, Block right) { return Block(_mm_adds_epi16(__m128i(left), __m128i(right))); }
inline Wide paired_products(Block left, Block right) { return Wide(_mm_madd_epi16(__m128i(left), __m128i(right))); }
inline Block narrowed(Wide low, Wide high) { return Block(_mm_packs_epi32(__m128i(low), __m128i(high))); }
#else
using plain::narrowed;
using plain::paired_products;
using plain::saturated_sum;
#endif
// NOLINTEND(portability-simd-intrinsics)

/// V8 loads all of a sum's terms before it adds any, and runs out of registers, unless partial sums are stored.
inline void settle([[maybe_unused]] Wide partial_sum) {
#ifdef __wasm_simd128__
  [[maybe_unused]] static volatile Wide stored;
  stored = partial_sum;
#endif
}

}  // namespace noughts::blocks
