#pragma once

#include <vector>

#include "search/network/network.hpp"

namespace noughts {

/// What the first layer makes of a cell depends only on how many lines of each kind cross there. Where lines do not
/// overlap there are few such patterns, so each is worked out once.
class CellMemo {
 public:
  /// It serves only lines of this length.
  static constexpr int kRun = 4;

  /// The sum of `pattern_of_turn`, `kOpen` for an open move, and `pattern_of_line` for each of up to 15 lines.
  using Pattern = std::uint64_t;
  static constexpr Pattern kOpen = 2;
  static constexpr Pattern pattern_of_turn(int turn) { return turn; }
  static constexpr Pattern pattern_of_line(int kind) { return Pattern{16} << 4 * kind; }

  struct alignas(64) Entry {
    /// What a line hears from the cell, for each kind that passes through it.
    std::array<Channels, Graph::kKinds> to_line;
    /// The cell before it hears from its lines.
    Channels start;
    Pattern pattern = 0;
  };

  CellMemo();

  /// Where a board's patterns are added up. Each is to be left at 0.
  std::array<Pattern, kMaxCells>& patterns() { return patterns_; }
  /// The entries found after this stay valid until the next call.
  void make_room_for_a_board();
  /// The network must be the same in every call.
  const Entry& find(const Network& network, Pattern pattern) {
    std::size_t slot = pattern * 0x9E3779B97F4A7C15 >> (64 - kSlotBits);
    for (; slots_[slot] != 0; slot = (slot + 1) % slots_.size()) {
      if (entries_[slots_[slot]].pattern == pattern) [[likely]]
        return entries_[slots_[slot]];
    }
    slots_[slot] = static_cast<std::uint16_t>(entries_.size());
    return add(network, pattern);
  }
  /// For a marked cell, from which lines hear nothing.
  const Entry& silent() const { return entries_[0]; }

 private:
  static constexpr int kMostEntries = 2048;
  static constexpr int kSlotBits = 13;

  const Entry& add(const Network& network, Pattern pattern);

  std::vector<Entry> entries_;
  std::array<Pattern, kMaxCells> patterns_{};
  std::array<std::uint16_t, 1 << kSlotBits> slots_{};
};

}  // namespace noughts
