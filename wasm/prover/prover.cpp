#include "prover/prover.hpp"

#include "proof/win_walk.hpp"
#include "prover/move_choice.hpp"
#include "search/workspace/workspace.hpp"

namespace noughts {

/// Gives a move to each position that needs one, depth first. Each further unit of effort is a round that chooses
/// every move again, from more rivals and with the rest of the proof there to share with.
/// Last comes a rehearsal of the verifier's walk. Wherever its search for a forcing sequence is slow, an entry is
/// added, so a certificate never takes longer to verify than it took to make.
class ProveTask::Progress {
 public:
  Progress(Solver& solver, const Query& query, int effort, std::size_t patience)
      : prepared_(solver.workspace().prepared(query.shape)),
        verdict_(solver, query, Detail::Result),
        effort_(std::max(effort, 1)),
        patience_(patience) {
    certificate_.shape = query.shape;
    certificate_.start = query.position;
  }

  bool step() {
    if (finished_) return true;
    if (!context_) {
      if (verdict_.step()) begin();
    } else if (rehearsal_) {
      if (rehearsal_->step()) end_rehearsal();
    } else if (!choices_.empty()) {
      if (const auto need = choices_.back().step()) choices_.emplace_back(*context_, *need);
      if (choices_.back().finished()) choices_.pop_back();
    } else if (!first_needs_.empty()) {
      meet_first_need();
    } else if (!unrevised_.empty()) {
      revise_next();
    } else {
      end_round();
    }
    return finished_;
  }

  Result result() const { return verdict_.solution().result; }
  const Certificate& certificate() const { return certificate_; }
  bool verified() const { return rehearsed_.valid(); }
  std::size_t chosen_positions() const { return context_ ? context_->strategy.size_in_use() : 0; }
  std::size_t open_positions() const {
    std::size_t open = first_needs_.size() + unrevised_.size();
    for (const MoveChoice& choice : choices_) open += choice.open_positions();
    return open;
  }

 private:
  void begin() {
    finished_ = result() == Result::Draw;
    if (finished_) return;
    const Side winner = certificate_.winner = result() == Result::X ? Side::X : Side::O;
    context_.emplace(ProofContext{prepared_, winner, 1, {prepared_, certificate_.start, winner}, {}});
    certificate_.symmetries = context_->obligations.symmetries().generators();
    if (verdict_.solution().plies != 0) first_needs_ = context_->obligations.from(certificate_.start);
  }

  void meet_first_need() {
    if (!context_->strategy.has(first_needs_.back())) {
      choices_.emplace_back(*context_, first_needs_.back());
      return;
    }
    context_->strategy.use(std::span(first_needs_).last(1));
    first_needs_.pop_back();
  }

  void revise_next() {
    const Marks marks = unrevised_.back();
    unrevised_.pop_back();
    if (context_->strategy.in_use(marks)) choices_.emplace_back(*context_, marks);
  }

  void end_round() {
    certificate_.entries = context_->strategy.entries_in_use();
    if (context_->effort == effort_) {
      rehearsal_.emplace(certificate_, rehearsed_ = {}, patience_);
      return;
    }
    ++context_->effort;
    // The fewest marks go first, since a change there makes later positions moot.
    for (int marks = kMaxCells; marks >= 0; --marks) {
      for (const auto& entry : certificate_.entries) {
        if (count(entry.x | entry.o) == marks) unrevised_.emplace_back(entry.x, entry.o);
      }
    }
  }

  void end_rehearsal() {
    for (const auto& [winner, loser] : rehearsal_->hard_positions()) {
      const bool x_wins = certificate_.winner == Side::X;
      const auto least = context_->obligations.symmetries().canonical(x_wins ? winner : loser, x_wins ? loser : winner);
      first_needs_.emplace_back(least.major, least.minor);
    }
    finished_ = first_needs_.empty();
    rehearsal_.reset();
  }

  PreparedBoard& prepared_;
  SolveTask verdict_;
  int effort_;
  std::size_t patience_;
  std::optional<ProofContext> context_;
  std::vector<MoveChoice> choices_;
  std::vector<Marks> first_needs_;
  std::vector<Marks> unrevised_;
  Certificate certificate_;
  Verification rehearsed_;
  std::optional<proof::WinWalk> rehearsal_;
  bool finished_ = false;
};

ProveTask::ProveTask(Solver& solver, const Query& query, int effort, std::size_t patience)
    : progress_(std::make_unique<Progress>(solver, query, effort, patience)) {}
ProveTask::~ProveTask() = default;
bool ProveTask::step() { return progress_->step(); }
Result ProveTask::result() const { return progress_->result(); }
const Certificate& ProveTask::certificate() const { return progress_->certificate(); }
bool ProveTask::verified() const { return progress_->verified(); }
std::size_t ProveTask::chosen_positions() const { return progress_->chosen_positions(); }
std::size_t ProveTask::open_positions() const { return progress_->open_positions(); }

}  // namespace noughts
