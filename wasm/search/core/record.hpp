#pragma once

#include "rules/types.hpp"

namespace noughts {

/// How much work it may take to prove and to disprove the attacker's win. Zero means done.
struct Costs {
  float proof = 1;
  float disproof = 1;

  bool proven() const { return proof == 0; }
  bool disproven() const { return disproof == 0; }
  bool solved() const { return proven() || disproven(); }
};

constexpr float kNever = 1e30F;
constexpr Costs kProven{0, kNever};
constexpr Costs kDisproven{kNever, 0};

/// What is known of a node. It has a zone or open moves, never both, so the two share a word of the table.
class Record {
 public:
  Record() = default;

  static Record proof() { return {kProven, 0}; }
  static Record disproof(Mask zone) { return {kDisproven, zone}; }
  /// A verdict that relies on no cells.
  static Record verdict(bool proven) { return proven ? proof() : disproof(0); }
  static Record unsolved(Costs costs, Mask open_moves) {
    assert(!costs.solved() && open_moves != 0);
    return {costs, open_moves};
  }

  const Costs& costs() const { return costs_; }
  /// The empty cells that a disproof relies on: the defence holds even if the attacker owns all the others.
  Mask zone() const {
    assert(costs_.disproven());
    return cells_;
  }
  /// The moves of an unsolved node that are not yet refuted.
  Mask open_moves() const {
    assert(!costs_.solved());
    return cells_;
  }

  /// The same record on other cells, as for an image of the node.
  template <class Map>
  Record mapped(Map map) const {
    return {costs_, map(cells_)};
  }

 private:
  friend class Table;
  Record(Costs costs, Mask cells) : costs_(costs), cells_(cells) {}

  Costs costs_;
  Mask cells_ = 0;
};

}  // namespace noughts
