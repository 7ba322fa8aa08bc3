#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "prover/ground.hpp"

namespace noughts {

/// Finds, among the lemmas proven so far, one that holds in a new position. It is a tree that sorts them by what they
/// need of one cell after another, and each branch knows what all of its lemmas need.
class LemmaIndex {
 public:
  struct Match {
    std::uint32_t lemma = LemmaLink::kNoLemma;
    /// The player's move that leads to it, if the player is to move.
    Cell move = kNoCell;
    int price = 0;
  };

  /// The lemmas must outlive the index.
  LemmaIndex(const LemmaList& lemmas, std::span<const Mask> lines) : lemmas_(lemmas), lines_(lines) {}

  void add(std::uint32_t lemma, bool threatens);
  /// Of the first few that hold, the one that needs the fewest `dear` cells.
  std::optional<Match> find(const Ground& ground, bool player_moves, Mask dear);

 private:
  /// The cells whose lines must be closed, and those that must be free.
  struct Needs {
    Mask shut = ~Mask{0};
    Mask free = ~Mask{0};
  };
  struct Item {
    Needs needs;
    std::uint32_t lemma;
  };
  struct Branch {
    Needs common;
    /// The cell that sorts the lemmas into three branches from `first_child` on. A leaf has items in its place.
    Cell cell = kNoCell;
    std::uint32_t first_child = 0;
    std::vector<Item> items;
  };
  class Probe;

  static int kind_of(const Needs& needs, Cell cell) {
    return has(needs.shut, cell) ? 0 : has(needs.free, cell) ? 1 : 2;
  }
  void insert(std::uint32_t branch, const Item& item);
  void split(std::uint32_t branch);

  const LemmaList& lemmas_;
  std::span<const Mask> lines_;
  /// The first two are the roots, for lemmas without threats and with them.
  std::deque<Branch> branches_{2};
};

}  // namespace noughts
