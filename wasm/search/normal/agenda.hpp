#pragma once

#include <vector>

#include "search/core/teamwork.hpp"
#include "search/normal/estimate.hpp"

namespace noughts {

/// In place of a move: the defender gives up its own lines. If blocking alone holds then so does the real defence,
/// and that game is far smaller. If it fails, nothing follows.
constexpr Cell kOnlyBlock = kMaxCells;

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

struct Plan {
  Costs costs;
  /// A new move to look at, or else kNoCell to go down the chosen branch until it reaches `limits`.
  Cell untried = kNoCell;
  Costs limits;
};

/// A node's moves that are not yet refuted, and which of them deserves work next.
/// Its branches are the top of a stack that the agendas along a path share.
class Agenda {
 public:
  /// `forcing` are the moves that make a threat.
  Agenda(bool attacks, Mask open, Mask forcing, bool with_only_block, const Estimate& estimate,
         const Steering& steering, std::vector<Branch>& stack);

  Mask open() const { return open_; }
  /// The moves that were open when this visit began.
  Mask offered() const { return offered_; }
  bool is_forcing(Cell move) const { return move != kOnlyBlock && has(forcing_, move); }
  /// The best move without a branch, or kNoCell.
  Cell next_untried(bool forcing) const { return next_[forcing ? 1 : 0]; }

  void mark_tried(Cell move);
  void add_branch(Cell move, std::uint16_t tag, const Record& record);
  /// For a move that has been tried and has no branch.
  void strike_out(Cell move) { open_ &= ~bit(move); }
  void keep_only(Mask moves);
  /// The same, for moves that a later visit need not be offered either.
  void narrow(Mask moves) {
    if ((offered_ & moves) != 0) offered_ &= moves;
    keep_only(moves);
  }

  /// The mover needs one good move, so its cost is the least. Its opponent must answer all, so its cost adds up.
  /// A move that a teammate is in looks dearer, and comes last where every move is likely to need refuting.
  Plan plan(Costs limits, const Teamwork* team);
  /// The branch that `plan` last chose.
  Branch& chosen() const { return (*stack_)[chosen_]; }
  void drop_chosen() {
    chosen() = stack_->back();
    stack_->pop_back();
  }
  void drop_branches() { stack_->erase(stack_->begin() + base_, stack_->end()); }

 private:
  int score(Cell move) const { return move == kOnlyBlock ? estimate_.only_block_score : estimate_.scores[move]; }
  /// How many halvings less likely the move is to be the best than the likeliest.
  float shortfall(Cell move) const {
    return static_cast<float>(top_score_ - score(move)) / Estimate::kScorePerDoubling;
  }
  void set_untried(Mask moves);

  const Steering::ForSide* steering_;
  float despair_;
  bool attacks_;
  bool only_block_untried_;
  Estimate estimate_;
  int top_score_;
  Mask offered_;
  Mask open_;
  /// The open moves without a branch.
  Mask untried_ = 0;
  Mask forcing_;
  /// The best untried quiet move, and the best forcing one.
  std::array<Cell, 2> next_{kNoCell, kNoCell};
  std::vector<Branch>* stack_;
  std::size_t base_;
  std::size_t chosen_ = 0;
};

}  // namespace noughts
