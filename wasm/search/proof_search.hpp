#pragma once

#include "search/arena.hpp"
#include "search/evaluator.hpp"
#include "search/search.hpp"
#include "search/symmetry.hpp"

namespace noughts {
TUNE(EPS, 1.5);
TUNE(SYMD, 6);
TUNE(CGATE, 3);
TUNE(CBIAS, 0.25);
TUNE(WSA, 1);
TUNE(WSD, 1);

/// Depth-first proof-number search under normal rules, on an explicit stack so that it can pause.
template <class Lines>
class ProofSearch final : public Search {
 public:
  /// The side to move must have no threat.
  ProofSearch(const LineIndex<Lines>& index, Arena& arena, const Question& question)
      : index_(index), arena_(arena), table_(arena.table()), evaluator_(index) {
    if (question.attacker == Side::X && question.position.blocked == 0) book_ = arena.book();
    start({index, question}, question.wants_move);
  }

  void advance() override {
    const std::uint64_t end = effort() + kEffortPerAdvance;
    while (!frames_.empty() && effort() < end) work();
  }
  std::uint64_t nodes() const override { return steps_ + evaluator_.nodes(); }

 private:
  /// A step costs about as much as this many nodes of a forcing search.
  static constexpr int kStepEffort = 16;
  static constexpr int kEffortPerAdvance = 4096;
  /// How far down the book is consulted: enough to see past the defender's threats from a book position.
  static constexpr std::size_t kBookDepth = 6;
  /// In place of a move: the defender gives up its own lines. If blocking alone holds, so does the real defence,
  /// and that game is far smaller.
  static constexpr Cell kOnlyBlock = kMaxCells;

  /// A node's name in the table, and the symmetry that leads there.
  struct Address {
    Key key;
    const Permutation* map = nullptr;
    Mask empty = 0;
  };

  struct Branch {
    Cell move;
    float handicap;
    Costs costs;
    /// The moves open at the node that it leads to.
    Mask open;
  };

  struct Frame {
    Node<Lines> node;
    Address address;
    Costs limits;
    Costs untried_costs;
    CellScores scores;
    int top_score = 0;
    /// Moves not yet refuted, and those of them without a branch.
    Mask open = 0;
    Mask untried = 0;
    Cell next = kNoCell;
    Mask dominated = 0;
    Mask zone = 0;
    /// Set once a move is found that wins the question for the mover.
    Cell decisive = kNoCell;
    bool first_visit_done = false;
    std::size_t first_branch = 0;
    std::size_t current_branch = 0;
    std::uint64_t nodes_before = 0;
  };

  std::uint64_t effort() const { return kStepEffort * steps_ + evaluator_.nodes(); }

  void start(Node<Lines> root, bool wants_move) {
    const Mask threats = (root.attacker_moves ? root.defender : root.attacker).threats(index_);
    if (threats != 0) forced_move_ = first(threats);
    if (root.moves_left < (root.attacker_moves ? 2 : 1)) return conclude(kDisproven);
    if (several(threats)) return conclude(root.attacker_moves ? kDisproven : kProven);
    if (threats == 0 && wants_move) return start_with_every_move(root);
    const Step<Lines> step(index_, root, forced_move_);
    if (step.costs.solved()) return conclude(step.costs);
    if (in_book(step.node)) return conclude(kProven);
    const Address address = address_of(step.node);
    const Record record = look_up_or_evaluate(step.node, address);
    if (record.costs.solved()) return conclude(record.costs);
    push_root(step.node, address, record.cells);
  }

  /// Skips the shortcuts that settle a node without naming a move.
  void start_with_every_move(const Node<Lines>& root) {
    if (root.moves_left < 2 || !root.attacker.live.any()) return conclude(kDisproven);
    if (const auto win = evaluator_.forcing_win(root)) {
      forced_move_ = win->move;
      return conclude(root.attacker_moves ? kProven : kDisproven);
    }
    const Address address = address_of(root);
    const Mask open = root.attacker_moves ? address.empty : evaluator_.open_defences(root, address.empty).cells;
    if (open == 0) return conclude(kProven);
    names_move_ = true;
    push_root(root, address, open);
  }

  void push_root(const Node<Lines>& root, const Address& address, Mask open) {
    const Key& key = address.key;
    symmetries_ = arena_.symmetries().keeping({key.attacker, key.defender, 0});
    if (!symmetries_->trivial()) symmetry_marks_ = count(root.marks()) + SYMD;
    push(root, address, open, {kNever, kNever}, !names_move_);
  }

  void conclude(Costs costs) { report(costs, forced_move_); }

  /// A cell on no live line is as good as blocked, whatever is on it. The key has it in both masks.
  Address address_of(const Node<Lines>& node) const {
    const Mask live_cells = index_.cells_of(node.live());
    const Mask dead = index_.cells() & ~live_cells;
    const Game game = node.blocking_only() ? Game::BlockingOnly : Game::Normal;
    Address address{.key = {node.attacker.marks | dead, node.defender.marks | dead,
                            question_bits(arena_.id(), game, node.attacker_moves, node.moves_left)},
                    .empty = live_cells & ~node.marks()};
    if (count(node.marks()) <= symmetry_marks_) {
      const auto least = symmetries_->canonical(address.key.attacker, address.key.defender);
      address.key.attacker = least.major;
      address.key.defender = least.minor;
      address.map = least.map;
    }
    return address;
  }

  bool look_up(const Address& address, Record& record) const {
    if (!table_.find(address.key, record)) return false;
    if (address.map != nullptr) record.cells = preimage(*address.map, record.cells);
    return true;
  }
  void store(const Address& address, Record record, std::uint64_t work) {
    if (address.map != nullptr) record.cells = image(*address.map, record.cells & address.empty);
    table_.store(address.key, record, work);
  }
  bool in_book(const Node<Lines>& node) const {
    return book_ != nullptr && frames_.size() <= kBookDepth && !node.timed() && !node.blocking_only() &&
           node.attacker_moves && book_->find({node.attacker.marks, node.defender.marks, 0}).result == Result::X;
  }
  Record evaluate(const Node<Lines>& node, const Address& address) {
    const std::uint64_t before = nodes();
    STAT(node.attacker_moves);
    const Record record = evaluator_.evaluate(node, address.empty);
    store(address, record, nodes() - before);
    return record;
  }
  Record look_up_or_evaluate(const Node<Lines>& node, const Address& address) {
    Record record;
    return look_up(address, record) ? record : evaluate(node, address);
  }

  Step<Lines> step_from(const Frame& frame, Cell move) {
    ++steps_;
    STAT(4);
    if (move != kOnlyBlock) return {index_, frame.node, move};
    Node<Lines> node = frame.node;
    node.defender.live = {};
    return {index_, node, kNoCell};
  }

  void push(const Node<Lines>& node, const Address& address, Mask open, Costs limits, bool may_only_block) {
    STAT(5);
    Frame& frame = frames_.emplace_back();
    frame.node = node;
    frame.address = address;
    frame.limits = limits;
    frame.untried_costs = untried_move_costs(index_, node, address.empty);
    frame.scores = score_moves(index_, node);
    frame.first_branch = branches_.size();
    frame.nodes_before = nodes();
    if (node.attacker_moves) {
      // The zones behind an attacker's refuted moves are kept with those moves, so all are looked up again.
      frame.dominated = dominated_cells(index_, node.live(), node.marks());
      open = address.empty & ~frame.dominated;
    }
    frame.open = frame.untried = open;
    frame.top_score = frame.scores[best_of(frame.scores, address.empty)];
    frame.next = best_of(frame.scores, open);
    if (may_only_block && !node.attacker_moves && !node.blocking_only() && !node.timed() &&
        potential(index_, node.attacker) < CGATE * kFullPotential) {
      add_branch(frame, kOnlyBlock, CBIAS, true);
    }
    while (frame.untried != 0 && frame.decisive == kNoCell && add_next_branch(frame, false)) {
    }
  }

  float next_handicap(const Frame& frame) const {
    return handicap(frame.node.attacker_moves, frame.top_score - frame.scores[frame.next]);
  }

  bool add_next_branch(Frame& frame, bool even_if_new) {
    const Cell move = frame.next;
    if (!add_branch(frame, move, next_handicap(frame), even_if_new)) return false;
    frame.untried &= ~bit(move);
    frame.next = best_of(frame.scores, frame.untried);
    return true;
  }

  bool add_branch(Frame& frame, Cell move, float cost_factor, bool even_if_new) {
    const Step<Lines> step = step_from(frame, move);
    Record record{step.costs};
    if (!record.costs.solved() && in_book(step.node)) record.costs = kProven;
    if (!record.costs.solved()) {
      const Address address = address_of(step.node);
      if (!look_up(address, record)) {
        if (!even_if_new) return false;
        record = evaluate(step.node, address);
      }
    }
    if (record.costs.solved()) {
      settle(frame, move, record.costs, record.costs.disproven() ? step.lift(index_, record.cells) : 0);
    } else {
      branches_.push_back({move, cost_factor, record.costs, record.cells});
    }
    return true;
  }

  /// Takes in a solved move, whose branch is gone.
  void settle(Frame& frame, Cell move, Costs costs, Mask zone) {
    if (costs.proven() == frame.node.attacker_moves) {
      frame.decisive = move;
      frame.zone = zone;
      return;
    }
    if (move == kOnlyBlock) return;
    frame.open &= ~bit(move);
    if (!frame.node.attacker_moves) return;
    // The same defence answers every move outside its zone.
    frame.zone |= zone;
    frame.open &= zone;
    frame.untried &= zone;
    if (frame.next != kNoCell && frame.next != move && !has(zone, frame.next))
      frame.next = best_of(frame.scores, frame.untried);
    const auto refuted = [&](const Branch& branch) { return !has(zone, branch.move); };
    branches_.erase(std::remove_if(branches_.begin() + frame.first_branch, branches_.end(), refuted), branches_.end());
  }

  /// One decision at the deepest node: try a new move, go down the best one, or go back up.
  void work() {
    Frame& frame = frames_.back();
    const bool attacks = frame.node.attacker_moves;
    if (frame.decisive != kNoCell) return pop(attacks ? kProven : kDisproven);
    if (frame.open == 0) return pop(attacks ? kDisproven : kProven);

    // The mover needs one good move; its opponent must answer them all.
    float Costs::*const own = attacks ? &Costs::proof : &Costs::disproof;
    float Costs::*const theirs = attacks ? &Costs::disproof : &Costs::proof;
    float least = frame.untried != 0 ? frame.untried_costs.*own * next_handicap(frame) : kNever;
    float second = kNever;
    float total = frame.untried_costs.*theirs * static_cast<float>(count(frame.untried));
    float most = 0;
    std::size_t best = branches_.size();
    for (std::size_t i = frame.first_branch; i < branches_.size(); ++i) {
      const Branch& branch = branches_[i];
      const float cost = branch.costs.*own * branch.handicap;
      if (branch.move != kOnlyBlock) {
        total += branch.costs.*theirs;
        most = std::max(most, branch.costs.*theirs);
      }
      second = std::min(second, std::max(least, cost));
      if (cost < least) {
        least = cost;
        best = i;
      }
    }
    const float share = attacks ? WSA : WSD;
    total = most + (total - most) * share;
    Costs costs;
    costs.*own = std::clamp(least, kLeastCost, kGreatestCost);
    costs.*theirs = std::clamp(total, kLeastCost, kGreatestCost);
    if (frames_.size() == 1) report(costs);
    if (frame.first_visit_done && (costs.proof >= frame.limits.proof || costs.disproof >= frame.limits.disproof))
      return pop(costs);
    frame.first_visit_done = true;
    if (best == branches_.size()) {
      add_next_branch(frame, true);
      return;
    }

    const Branch& branch = branches_[best];
    Costs limits;
    limits.*own = std::min(frame.limits.*own, second * EPS) / branch.handicap;
    limits.*theirs = branch.move == kOnlyBlock ? kNever : frame.limits.*theirs - total + branch.costs.*theirs;
    frame.current_branch = best;
    const Step<Lines> step = step_from(frame, branch.move);
    push(step.node, address_of(step.node), branch.open, limits, true);
  }

  static constexpr float kLeastCost = 1e-9F;
  static constexpr float kGreatestCost = 1e15F;

  void pop(Costs costs) {
    Frame& frame = frames_.back();
    Record record{costs, frame.open};
    if (costs.disproven()) {
      record.cells = frame.zone;
      // A dominated move is answered as its dominator is, with the two cells trading places.
      for (const Cell cell : CellsOf(frame.dominated & frame.zone)) {
        record.cells |= dominators(index_, frame.node.live(), frame.node.marks(), cell);
      }
    }
    store(frame.address, record, nodes() - frame.nodes_before);
    branches_.resize(frame.first_branch);
    if (frames_.size() == 1) report(costs, names_move_ ? frame.decisive : forced_move_);
    frames_.pop_back();
    if (frames_.empty()) return;

    Frame& parent = frames_.back();
    Branch& branch = branches_[parent.current_branch];
    if (!costs.solved()) {
      branch.costs = costs;
      branch.open = record.cells;
      return;
    }
    const Cell move = branch.move;
    branches_.erase(branches_.begin() + parent.current_branch);
    settle(parent, move, costs, costs.disproven() ? step_from(parent, move).lift(index_, record.cells) : 0);
  }

  const LineIndex<Lines>& index_;
  Arena& arena_;
  Table& table_;
  const Book* book_ = nullptr;
  /// Those of the root.
  std::optional<Symmetries> symmetries_;
  /// Nodes with more marks are too seldom symmetric to one another to be worth the test.
  int symmetry_marks_ = -1;
  Evaluator<Lines> evaluator_;
  std::vector<Frame> frames_;
  std::vector<Branch> branches_;
  Cell forced_move_ = kNoCell;
  bool names_move_ = false;
  std::uint64_t steps_ = 0;
};

}  // namespace noughts
