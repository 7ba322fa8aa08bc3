#pragma once

#include <vector>

#include "search/core/teamwork.hpp"
#include "search/normal/estimator.hpp"
#include "search/normal/step.hpp"

namespace noughts {

/// In place of a move: the defender gives up its own lines. If blocking alone holds then so does the real defence,
/// and that game is far smaller. If it fails, nothing follows.
constexpr Cell kOnlyBlock = kMaxCells;

template <class Lines>
bool may_only_block(const Node<Lines>& node) {
  return !node.attacker_moves && !node.blocking_only() && !node.timed();
}

template <class Lines>
Step<Lines> step_from(const LineIndex<Lines>& index, const Node<Lines>& node, Cell move) {
  if (move != kOnlyBlock) return {index, node, move};
  Node<Lines> disarmed = node;
  disarmed.defender.live = {};
  return {index, disarmed, kNoCell};
}

/// A move that has been looked at and is not yet solved.
struct Branch {
  Cell move;
  /// Of the node that it leads to, for a team to tell who is there.
  std::uint16_t tag;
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
  Expansion(const Node<Lines>& node, const Choices& choices, const Estimate& estimate, const Steering& steering,
            Mask forcing, bool with_only_block, std::vector<Branch>& stack)
      : node_(node),
        steering_(node.attacker_moves ? &steering.attack : &steering.defence),
        despair_(steering.despair),
        estimate_(estimate),
        top_score_(estimate.scores[best_of(estimate.scores, choices.open)]),
        offered_(choices.open),
        choices_(choices),
        only_block_untried_(with_only_block),
        forcing_(forcing),
        // A win zone allows for one more mark, not for the many that a defence zone gives away.
        zone_(choices.threatened ? kWholeBoard : 0),
        stack_(&stack),
        base_(stack.size()) {
    assert(choices.open != 0 && (choices.open & node.marks()) == 0);
    if (with_only_block) top_score_ = std::max(top_score_, estimate.only_block_score);
    set_untried(choices.open);
  }

  const Node<Lines>& node() const { return node_; }
  /// The moves not yet refuted.
  Mask open() const { return choices_.open; }
  bool threatened() const { return choices_.threatened; }
  /// The move that wins the question for the mover, once there is one.
  Cell decisive() const { return decisive_; }
  /// The best move without a branch; kNoCell if none is left or none is needed.
  Cell next_untried(bool forcing) const { return decisive_ == kNoCell ? next_[forcing ? 1 : 0] : kNoCell; }

  /// This node is the parent's after an exchange on the cells `spent`. Where the parent's move has a quiet answer off
  /// those cells, the mover could make the exchange after that answer, so the move fails here too.
  void inherit(const LineIndex<Lines>& index, const Expansion& parent, Mask spent) {
    const Mask waiter_forcing = index.cells_of((node_.attacker_moves ? node_.defender : node_.attacker).twos());
    Mask refuted = 0;
    for (const Cell move : CellsOf(parent.answered_ & choices_.open)) {
      const Cell answer = parent.answers_[move];
      if (has(spent, answer)) continue;
      refuted |= bit(move);
      if (!has(waiter_forcing, answer)) remember(move, answer);
    }
    if (refuted == 0) return;
    zone_ |= parent.zone_;
    choices_.longest_refutation = std::max(choices_.longest_refutation, parent.choices_.longest_refutation - 1);
    choices_.open &= ~refuted;
    set_untried(choices_.open);
  }

  /// Takes in the record of the node that a move's step reaches.
  void take(const LineIndex<Lines>& index, Cell move, const Step<Lines>& step, const Record& record) {
    assert(move == kOnlyBlock ? only_block_untried_ : has(untried_, move));
    if (move == kOnlyBlock) only_block_untried_ = false;
    set_untried(move == kOnlyBlock ? untried_ : untried_ & ~bit(move));
    if (record.costs().solved()) return settle(index, move, step, record);
    stack_->push_back({move, step.node.tag(), rough_exp2(shortfall(move) * steering_->handicap), record});
  }
  /// A quiet move lost to a forcing win with this zone, and so does every move outside it.
  void narrow(Mask zone) {
    if ((offered_ & zone) != 0) offered_ &= zone;
    keep_only(zone);
  }
  /// The same for the branch that `plan` last chose.
  void update(const LineIndex<Lines>& index, const Record& record) {
    const auto branch = stack_->begin() + chosen_;
    branch->record = record;
    if (!record.costs().solved()) return;
    const Cell move = branch->move;
    stack_->erase(branch);
    settle(index, move, step_from(index, node_, move), record);
  }
  const Branch& chosen() const { return (*stack_)[chosen_]; }

  struct Plan {
    Costs costs;
    /// A new move to look at, or else kNoCell to go down `chosen()` until it reaches `limits`.
    Cell untried = kNoCell;
    Costs limits;
  };

  /// The mover needs one good move, so its cost is the least. Its opponent must answer all, so its cost adds up.
  /// A move that a teammate is in looks dearer, and comes last where every move is likely to need refuting.
  Plan plan(Costs limits, const Teamwork* team = nullptr) {
    const bool attacks = node_.attacker_moves;
    if (decisive_ != kNoCell || choices_.open == 0)
      return {attacks == (decisive_ != kNoCell) ? kProven : kDisproven, kNoCell, {}};
    float Costs::*const own = attacks ? &Costs::proof : &Costs::disproof;
    float Costs::*const theirs = attacks ? &Costs::disproof : &Costs::proof;

    // The cheapest of the quiet moves, and of the forcing ones.
    std::array<Candidate, 2> best;
    float second = kNever;
    const auto offer = [&](bool forcing, Candidate candidate) {
      Candidate& rival = best[forcing ? 1 : 0];
      second = std::min(second, std::max(rival.cost, candidate.cost));
      if (candidate.cost < rival.cost) rival = candidate;
    };
    for (const bool forcing : {false, true}) {
      const Cell move = next_untried(forcing);
      if (move == kNoCell) continue;
      const float handicap = steering_->untried_cost * rough_exp2(shortfall(move) * steering_->untried_handicap);
      offer(forcing, {estimate_.costs.*own * handicap, move});
    }
    float sum = estimate_.costs.*theirs * steering_->untried_answers * static_cast<float>(count(untried_)) /
                static_cast<float>(count(offered_));
    float most = 0;
    float least = std::min(best[0].cost, best[1].cost);
    const bool shares_out = estimate_.costs.*own > kOddsToShareOut * estimate_.costs.*theirs;
    for (std::size_t i = base_; i < stack_->size(); ++i) {
      const auto& [move, tag, handicap, record] = (*stack_)[i];
      const float cost = record.costs().*own * handicap;
      least = std::min(least, cost);
      const bool visited = team != nullptr && team->is_visited(tag);
      const bool taken = visited && shares_out;
      offer(move != kOnlyBlock && has(forcing_, move) && !taken,
            {taken ? kTaken : (visited ? cost * kCrowding : cost), kNoCell, i});
      if (move == kOnlyBlock) continue;
      sum += record.costs().*theirs;
      most = std::max(most, record.costs().*theirs);
    }
    second = std::min(second, std::max(best[0].cost, best[1].cost));
    const float total = most + (sum - most) * steering_->overlap;
    // If every move must be refuted, quiet ones come first and are seen through, so that exchanges inherit the answers.
    const bool despairs = attacks && least > total * despair_;
    const Candidate& choice = best[best[1].cost < best[0].cost && (!despairs || best[0].cost >= kTaken) ? 1 : 0];

    Plan plan;
    plan.untried = choice.untried;
    plan.costs.*own = std::clamp(least, kLeastCost, kGreatestCost);
    plan.costs.*theirs = std::clamp(total, kLeastCost, kGreatestCost);
    if (choice.untried != kNoCell) return plan;
    chosen_ = choice.branch;
    const float worth = chosen().record.costs().*own * chosen().handicap;
    const float limit =
        worth > least ? worth * steering_->patience : std::min(limits.*own, second * steering_->patience);
    plan.limits.*own = despairs ? kNever : limit / chosen().handicap;
    plan.limits.*theirs =
        chosen().move == kOnlyBlock ? kNever : limits.*theirs - total + chosen().record.costs().*theirs;
    return plan;
  }

  void drop_branches() { stack_->erase(stack_->begin() + base_, stack_->end()); }
  /// Gives up the branches and says what is worth remembering.
  Record close(const LineIndex<Lines>& index, Costs costs) {
    drop_branches();
    if (costs.proven()) return Record::proof(choices_.longest_refutation).with_quiet_move(quiet_move_);
    // The next visit starts afresh, to collect the zone and the answer of every refuted move.
    if (!costs.disproven())
      return Record::unsolved(costs, {offered_, choices_.threatened, choices_.longest_refutation});
    Mask zone = zone_;
    if (node_.attacker_moves && zone != kWholeBoard) {
      // A dominated move is answered as its dominator is, with the two cells trading places.
      const Mask dominated = zone_ & index.cells_of(node_.live()) & ~node_.marks() & ~offered_;
      for (const Cell cell : CellsOf(dominated)) zone |= dominators(index, node_.live(), node_.marks(), cell);
    }
    return Record::disproof(zone).with_quiet_move(quiet_move_);
  }

 private:
  // An unsolved node must never look solved, however its costs round.
  static constexpr float kLeastCost = 1e-9F;
  static constexpr float kGreatestCost = 1e15F;
  static constexpr float kTaken = 1e25F;
  static constexpr float kCrowding = 1.75F;
  static constexpr float kOddsToShareOut = 3;

  struct Candidate {
    float cost = kNever;
    Cell untried = kNoCell;
    std::size_t branch = 0;
  };

  int score(Cell move) const { return move == kOnlyBlock ? estimate_.only_block_score : estimate_.scores[move]; }
  /// How many halvings less likely the move is to be the best than the likeliest.
  float shortfall(Cell move) const {
    return static_cast<float>(top_score_ - score(move)) / Estimate::kScorePerDoubling;
  }

  void set_untried(Mask moves) {
    untried_ = moves;
    auto& [quiet, forcing] = next_;
    if (forcing == kNoCell || !has(moves, forcing)) forcing = best_of(estimate_.scores, moves & forcing_);
    if (quiet == kNoCell || quiet == kOnlyBlock || !has(moves, quiet))
      quiet = best_of(estimate_.scores, moves & ~forcing_);
    if (only_block_untried_ && (quiet == kNoCell || score(kOnlyBlock) > score(quiet))) quiet = kOnlyBlock;
  }

  void remember(Cell move, Cell answer) {
    answered_ |= bit(move);
    answers_[move] = static_cast<std::uint8_t>(answer);
  }

  void settle(const LineIndex<Lines>& index, Cell move, const Step<Lines>& step, const Record& reached) {
    const Record record = step.lift(index, reached);
    if (record.costs().proven() == node_.attacker_moves) {
      decisive_ = move;
      quiet_move_ = move == kOnlyBlock                        ? reached.quiet_move()
                    : step.plies == 1 && !has(forcing_, move) ? move
                                                              : kNoCell;
      if (node_.attacker_moves) {
        choices_.longest_refutation = record.length();
      } else {
        zone_ = record.zone();
      }
      return;
    }
    if (move == kOnlyBlock) return;
    choices_.open &= ~bit(move);
    if (const Cell answer = step.answer(reached); answer != kNoCell) remember(move, answer);
    if (!node_.attacker_moves) {
      choices_.longest_refutation = std::max(choices_.longest_refutation, record.length());
      return;
    }
    // The same defence answers every move outside its zone.
    zone_ |= record.zone();
    keep_only(record.zone());
  }

  void keep_only(Mask moves) {
    if ((choices_.open & ~moves) == 0) return;
    choices_.open &= moves;
    set_untried(untried_ & moves);
    const auto refuted = [&](const Branch& branch) { return branch.move != kOnlyBlock && !has(moves, branch.move); };
    stack_->erase(std::remove_if(stack_->begin() + base_, stack_->end(), refuted), stack_->end());
  }

  Node<Lines> node_;
  const Steering::ForSide* steering_;
  float despair_;
  Estimate estimate_;
  int top_score_;
  /// The moves that were open when this visit began.
  Mask offered_;
  Choices choices_;
  /// The open moves without a branch.
  Mask untried_ = 0;
  bool only_block_untried_;
  /// The moves that make a threat.
  Mask forcing_;
  /// The best untried quiet move, and the best forcing one.
  std::array<Cell, 2> next_{kNoCell, kNoCell};
  Cell decisive_ = kNoCell;
  Cell quiet_move_ = kNoCell;
  /// The refuted moves that have a quiet answer.
  Mask answered_ = 0;
  std::array<std::uint8_t, kMaxCells> answers_{};
  Mask zone_;
  std::vector<Branch>* stack_;
  std::size_t base_;
  std::size_t chosen_ = 0;
};

}  // namespace noughts
