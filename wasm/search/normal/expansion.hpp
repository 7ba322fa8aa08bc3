#pragma once

#include <vector>

#include "search/normal/dominance.hpp"
#include "search/normal/estimates.hpp"

namespace noughts {

/// In place of a move: the defender gives up its own lines. If blocking alone holds then so does the real defence,
/// and that game is far smaller. If it fails, nothing follows.
constexpr Cell kOnlyBlock = kMaxCells;

/// A move that has been looked at and is not yet solved.
struct Branch {
  Cell move;
  /// How many times dearer the move looks than the best one.
  float handicap;
  /// Of the node that it leads to.
  Record record;
};

/// One node's moves while the search is at or below it: which are refuted, and which deserves work next.
/// Its branches are the top of a stack that the expansions along a path share.
template <class Lines>
class Expansion {
 public:
  /// `open` matters only to the defender. The attacker starts afresh, to collect the zone of every refuted move.
  Expansion(const LineIndex<Lines>& index, const Node<Lines>& node, Mask empty, Mask open, std::vector<Branch>& stack)
      : node_(node),
        weights_(&weights_for(index)),
        scores_(score_moves(index, node)),
        untried_costs_(untried_move_costs(index, node, empty)),
        top_score_(scores_[best_of(scores_, empty)]),
        dominated_(node.attacker_moves ? dominated_cells(index, node.live(), node.marks()) : 0),
        open_(node.attacker_moves ? empty & ~dominated_ : open),
        stack_(&stack),
        base_(stack.size()) {
    assert(empty != 0 && (open_ & ~empty) == 0);
    set_untried(open_);
  }

  const Node<Lines>& node() const { return node_; }
  /// The move that wins the question for the mover, once there is one.
  Cell decisive() const { return decisive_; }
  /// The best move without a branch; kNoCell if none is left or none is needed.
  Cell next_untried() const { return decisive_ == kNoCell ? next_ : kNoCell; }
  float handicap_of(Cell move) const {
    if (move == kOnlyBlock) return weights_->only_block_handicap;
    return rough_exp2(static_cast<float>(top_score_ - scores_[move]) * move_weights().handicap_rate);
  }

  /// Takes in what is known of a move. A disproof's zone must already be lifted to this node.
  void take(Cell move, const Record& record) {
    assert(move == kOnlyBlock || has(untried_, move));
    if (move != kOnlyBlock) set_untried(untried_ & ~bit(move));
    if (record.costs().solved()) return settle(move, record);
    stack_->push_back({move, handicap_of(move), record});
  }
  /// The same for the branch that `plan` last chose.
  void update(const Record& record) {
    const auto branch = stack_->begin() + chosen_;
    branch->record = record;
    if (!record.costs().solved()) return;
    const Cell move = branch->move;
    stack_->erase(branch);
    settle(move, record);
  }
  const Branch& chosen() const { return (*stack_)[chosen_]; }

  struct Plan {
    Costs costs;
    /// Whether to go down `chosen()` until it reaches `limits`, or else to look at `next_untried()`.
    bool descend = false;
    Costs limits;
  };

  /// The mover needs one good move, so its cost is the least. Its opponent must answer all, so its cost adds up.
  Plan plan(Costs limits) {
    const bool attacks = node_.attacker_moves;
    if (decisive_ != kNoCell || open_ == 0)
      return {attacks == (decisive_ != kNoCell) ? kProven : kDisproven, false, {}};
    float Costs::*const own = attacks ? &Costs::proof : &Costs::disproof;
    float Costs::*const theirs = attacks ? &Costs::disproof : &Costs::proof;

    Plan plan;
    float least = untried_ != 0 ? untried_costs_.*own * handicap_of(next_) : kNever;
    float second = kNever;
    float sum = untried_costs_.*theirs * static_cast<float>(count(untried_));
    float most = 0;
    for (std::size_t i = base_; i < stack_->size(); ++i) {
      const Branch& branch = (*stack_)[i];
      const float cost = branch.record.costs().*own * branch.handicap;
      if (branch.move != kOnlyBlock) {
        sum += branch.record.costs().*theirs;
        most = std::max(most, branch.record.costs().*theirs);
      }
      second = std::min(second, std::max(least, cost));
      if (cost >= least) continue;
      least = cost;
      chosen_ = i;
      plan.descend = true;
    }
    const float total = most + (sum - most) * move_weights().overlap;
    plan.costs.*own = std::clamp(least, kLeastCost, kGreatestCost);
    plan.costs.*theirs = std::clamp(total, kLeastCost, kGreatestCost);
    if (plan.descend) {
      plan.limits.*own = std::min(limits.*own, second * weights_->patience) / chosen().handicap;
      plan.limits.*theirs =
          chosen().move == kOnlyBlock ? kNever : limits.*theirs - total + chosen().record.costs().*theirs;
    }
    return plan;
  }

  /// Gives up the branches and says what is worth remembering.
  Record close(const LineIndex<Lines>& index, Costs costs) {
    stack_->resize(base_);
    if (costs.proven()) return Record::proof();
    if (!costs.disproven()) return Record::unsolved(costs, open_);
    // A dominated move is answered as its dominator is, with the two cells trading places.
    Mask zone = zone_;
    for (const Cell cell : CellsOf(dominated_ & zone_)) zone |= dominators(index, node_.live(), node_.marks(), cell);
    return Record::disproof(zone);
  }

 private:
  // An unsolved node must never look solved, however its costs round.
  static constexpr float kLeastCost = 1e-9F;
  static constexpr float kGreatestCost = 1e15F;

  const MoveWeights& move_weights() const { return node_.attacker_moves ? weights_->attack : weights_->defence; }

  void set_untried(Mask moves) {
    untried_ = moves;
    if (next_ == kNoCell || !has(moves, next_)) next_ = best_of(scores_, moves);
  }

  void settle(Cell move, const Record& record) {
    if (record.costs().proven() == node_.attacker_moves) {
      decisive_ = move;
      if (!node_.attacker_moves) zone_ = record.zone();
      return;
    }
    if (move == kOnlyBlock) return;
    open_ &= ~bit(move);
    if (!node_.attacker_moves) return;
    // The same defence answers every move outside its zone.
    zone_ |= record.zone();
    open_ &= record.zone();
    set_untried(untried_ & open_);
    const auto refuted = [&](const Branch& branch) { return !has(open_, branch.move); };
    stack_->erase(std::remove_if(stack_->begin() + base_, stack_->end(), refuted), stack_->end());
  }

  Node<Lines> node_;
  const Weights* weights_;
  CellScores scores_;
  Costs untried_costs_;
  int top_score_;
  Mask dominated_;
  /// The moves not yet refuted, and those of them without a branch.
  Mask open_;
  Mask untried_ = 0;
  Cell next_ = kNoCell;
  Cell decisive_ = kNoCell;
  Mask zone_ = 0;
  std::vector<Branch>* stack_;
  std::size_t base_;
  std::size_t chosen_ = 0;
};

}  // namespace noughts
