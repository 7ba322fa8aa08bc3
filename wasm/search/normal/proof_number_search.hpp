#pragma once

#include "book/book.hpp"
#include "search/normal/evaluator.hpp"
#include "search/normal/expansion.hpp"
#include "search/normal/node_table.hpp"

namespace noughts {

/// Depth-first proof-number search under normal rules, on an explicit stack so that it can pause.
template <class Lines>
class ProofNumberSearch final : public Search {
 public:
  /// The side to move must have no threat.
  ProofNumberSearch(const LineIndex<Lines>& index, SearchContext& context, const Question& question,
                    const Book* book = nullptr)
      : index_(index), table_(index, context), evaluator_(index) {
    if (question.attacker == question.position.first && question.position.blocked == 0) book_ = book;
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

  struct Frame {
    Expansion<Lines> expansion;
    NodeKey name;
    /// The search leaves the node once either cost reaches its limit.
    Costs limits;
    std::uint64_t effort_before = 0;
    /// Each visit does some work, so that the search moves on even if the table forgets everything.
    bool worked = false;
  };

  std::uint64_t effort() const { return kStepEffort * steps_ + evaluator_.nodes(); }

  void start(const Node<Lines>& root, bool wants_move) {
    assert((root.attacker_moves ? root.attacker : root.defender).threats(index_) == 0);
    const Mask threats = (root.attacker_moves ? root.defender : root.attacker).threats(index_);
    if (threats != 0) block_ = first(threats);
    if (root.moves_left < (root.attacker_moves ? 2 : 1)) return report(kDisproven, block_);
    if (several(threats)) return report(root.attacker_moves ? kDisproven : kProven, block_);
    if (threats == 0 && wants_move) return start_naming_a_move(root);
    const Step<Lines> step(index_, root, block_);
    const Record record = *value_of(step, true);
    if (record.costs().solved()) return report(record.costs(), block_);
    table_.use_symmetries_of(step.node);
    push(step.node, record.open_moves(), {kNever, kNever});
  }

  /// Skips the shortcuts that settle a node without naming a move.
  void start_naming_a_move(const Node<Lines>& root) {
    if (root.moves_left < 2 || !root.attacker.live.any()) return report(kDisproven);
    if (const auto win = evaluator_.forcing_win(root))
      return report(root.attacker_moves ? kProven : kDisproven, win->move);
    const Mask empty = table_.key_of(root).empty;
    Mask open = empty;
    if (!root.attacker_moves) {
      const Record defences = evaluator_.open_defences(root, empty);
      if (defences.costs().proven()) return report(kProven);
      open = defences.open_moves();
    }
    names_move_ = true;
    table_.use_symmetries_of(root);
    push(root, open, {kNever, kNever});
  }

  bool in_book(const Node<Lines>& node) const {
    return book_ != nullptr && frames_.size() <= kBookDepth && node.attacker_moves && !node.timed() &&
           !node.blocking_only() && book_->find({node.attacker.marks, node.defender.marks, 0}).result == Result::X;
  }

  /// What is known of the node that a step reaches. One that is new is evaluated only if `even_if_new`.
  std::optional<Record> value_of(const Step<Lines>& step, bool even_if_new) {
    if (step.costs.solved()) return Record::verdict(step.costs.proven());
    if (in_book(step.node)) return Record::proof();
    const NodeKey name = table_.key_of(step.node);
    Record record;
    if (table_.find(name, record)) return record;
    if (!even_if_new) return std::nullopt;
    const std::uint64_t before = effort();
    record = evaluator_.evaluate(step.node, name.empty);
    table_.store(name, record, effort() - before);
    return record;
  }

  Step<Lines> step_from(const Node<Lines>& node, Cell move) {
    ++steps_;
    if (move != kOnlyBlock) return {index_, node, move};
    Node<Lines> disarmed = node;
    disarmed.defender.live = {};
    return {index_, disarmed, kNoCell};
  }

  bool look_at(Expansion<Lines>& expansion, Cell move, bool even_if_new) {
    const Step<Lines> step = step_from(expansion.node(), move);
    const auto record = value_of(step, even_if_new);
    if (!record) return false;
    expansion.take(move, step.lift(index_, *record));
    return true;
  }

  void push(const Node<Lines>& node, Mask open, Costs limits) {
    const bool must_move = names_move_ && frames_.empty();
    const NodeKey name = table_.key_of(node);
    frames_.push_back({{index_, node, name.empty, open, branches_}, name, limits, effort()});
    Expansion<Lines>& expansion = frames_.back().expansion;
    if (!must_move && !node.attacker_moves && !node.blocking_only() && !node.timed() &&
        potential(index_, node.attacker) < weights_for(index_).only_block_potential) {
      look_at(expansion, kOnlyBlock, true);
    }
    // Moves are looked at in order, so an earlier visit left off at the first one that the table lacks.
    while (expansion.next_untried() != kNoCell && look_at(expansion, expansion.next_untried(), false)) {
    }
  }

  /// One decision at the deepest node: look at a new move, go down the best one, or go back up.
  void work() {
    Frame& frame = frames_.back();
    Expansion<Lines>& expansion = frame.expansion;
    const auto [costs, descend, limits] = expansion.plan(frame.limits);
    if (frames_.size() == 1) report(costs, names_move_ ? expansion.decisive() : block_);
    const bool over_limit = costs.proof >= frame.limits.proof || costs.disproof >= frame.limits.disproof;
    if (costs.solved() || (frame.worked && over_limit)) return pop(costs);
    frame.worked = true;
    if (descend)
      return push(step_from(expansion.node(), expansion.chosen().move).node, expansion.chosen().record.open_moves(),
                  limits);
    look_at(expansion, expansion.next_untried(), true);
  }

  void pop(Costs costs) {
    Frame& frame = frames_.back();
    Record record = frame.expansion.close(index_, costs);
    table_.store(frame.name, record, effort() - frame.effort_before);
    frames_.pop_back();
    if (frames_.empty()) return;
    Expansion<Lines>& parent = frames_.back().expansion;
    if (costs.disproven()) record = step_from(parent.node(), parent.chosen().move).lift(index_, record);
    parent.update(record);
  }

  const LineIndex<Lines>& index_;
  NodeTable<Lines> table_;
  Evaluator<Lines> evaluator_;
  const Book* book_ = nullptr;
  std::vector<Frame> frames_;
  std::vector<Branch> branches_;
  /// The root's only move, if it must block.
  Cell block_ = kNoCell;
  bool names_move_ = false;
  std::uint64_t steps_ = 0;
};

}  // namespace noughts
