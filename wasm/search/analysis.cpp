#include "search/analysis.hpp"

#include <list>

#include "rules/state.hpp"
#include "search/workspace/workspace.hpp"

namespace noughts {
namespace {

// What a turn costs a job. The job that has paid least goes next.
constexpr int kPositionFee = 1;
constexpr int kBestMoveFee = 4;
constexpr int kDistanceFactor = 8;

/// Higher is better for the mover. A win of unknown length ranks last among wins, and such a loss first among losses.
int merit(const MoveValue& value, Side mover) {
  constexpr int kLong = kMaxCells + 1;
  if (value.result == Result::Draw) return 0;
  if (value.result == Result::Unknown) return 1;
  const int urgency = 2 * kLong - value.plies.value_or(kLong);
  return value.result == win_for(mover) ? urgency : -urgency;
}

/// Lets the position and its moves each fill in what the other has proven first.
void reconcile(Analysis& analysis, Side mover) {
  Solution& solution = analysis.solution;
  if (analysis.moves.empty()) return;
  for (MoveValue& value : analysis.moves) {
    const bool named = value.cell == solution.move;
    if (named || solution.result == win_for(other(mover))) value.result = solution.result;
    if (named && solution.plies) value.plies_at_most = value.plies = solution.plies;
    if (value.result != Result::Unknown) value.cannot_win.reset();
  }
  const auto worse = [&](const MoveValue& a, const MoveValue& b) { return merit(a, mover) < merit(b, mover); };
  const MoveValue& best = *std::max_element(analysis.moves.begin(), analysis.moves.end(), worse);
  if (solution.result != Result::Unknown || best.result == Result::Unknown) return;
  solution.result = best.result;
  solution.move = best.cell;
  solution.cannot_win.reset();
}

}  // namespace

class AnalysisTask::Progress {
 public:
  Progress(Solver& solver, const Query& query, Share share, Detail detail)
      : solver_(solver),
        prepared_(solver.workspace().prepared(query.shape)),
        query_(query),
        with_distances_(detail == Detail::Distance) {
    if (share.index == 0) {
      position_job_ = &jobs_.emplace_back(solver, query, std::max(detail, Detail::Move), kPositionFee, 0);
    }
    legal_ = examine(prepared_.board(), query.position, query.rules).legal_moves;
    const Symmetries symmetries = prepared_.symmetries().keeping(query.position);
    std::array<Mask, kMaxCells> alike{};
    for (const Cell move : CellsOf(legal_)) alike[symmetries.representative(move)] |= bit(move);

    const CellScores scores = prepared_.scores(query.position, query.rules);
    int rank = 0;
    for (Mask rest = legal_; rest != 0; ++rank) {
      const Cell move = best_of(scores, rest);
      const Mask moves = alike[symmetries.representative(move)];
      rest &= ~moves;
      if (rank % share.count == share.index)
        jobs_.emplace_back(solver, query.after(move), detail, kBestMoveFee + rank / 2, moves);
    }
  }

  bool step() {
    if (line_task_ && line_turn_++ % 2 == 0) {
      extend_line();
      return false;
    }
    Job* next = nullptr;
    for (Job& job : jobs_) {
      if (!job.finished && (next == nullptr || job.paid < next->paid)) next = &job;
    }
    if (next == nullptr) return !line_task_;
    const bool had_result = next->task.solution().result != Result::Unknown;
    next->paid += next->fee * (had_result ? kDistanceFactor : 1);
    next->finished = next->task.step();
    const bool has_result = next->task.solution().result != Result::Unknown;
    if (next == position_job_ && (next->finished || has_result != had_result)) begin_line();
    return false;
  }

  Analysis analysis() const {
    Analysis analysis;
    if (position_job_ != nullptr) analysis.solution = position_job_->task.solution();
    if (!with_distances_) analysis.solution.plies.reset();
    analysis.solution.nodes = line_nodes_;
    for (const Cell move : CellsOf(legal_)) analysis.moves.emplace_back().cell = move;
    for (const Job& job : jobs_) {
      const Solution& reply = job.task.solution();
      analysis.solution.nodes += reply.nodes;
      for (const Cell move : CellsOf(job.moves)) {
        MoveValue& value = analysis.moves[count(legal_ & (bit(move) - 1))];
        value.result = reply.result;
        value.cannot_win = reply.cannot_win;
        if (reply.plies && with_distances_) value.plies = *reply.plies + 1;
        if (reply.plies_at_most) value.plies_at_most = *reply.plies_at_most + 1;
      }
    }
    analysis.line = line_;
    if (!line_.empty()) analysis.solution.move = line_.front();
    reconcile(analysis, query_.position.turn());
    return analysis;
  }

 private:
  struct Job {
    Job(Solver& solver, const Query& query, Detail detail, int turn_fee, Mask valued)
        : task(solver, query, detail), fee(turn_fee), moves(valued) {}

    SolveTask task;
    int fee;
    /// The moves, all images of one another, that this job values.
    Mask moves;
    std::uint64_t paid = 0;
    bool finished = false;
  };

  /// First any line that keeps the result, and again once the distance is known.
  void begin_line() {
    const Solution& solution = position_job_->task.solution();
    line_detail_ = solution.plies ? Detail::Distance : Detail::Move;
    line_.clear();
    line_end_ = query_;
    add_to_line(solution.move);
    if (with_distances_) return;
    line_task_.reset();
    // The position's result is that of its move, and of every move if it is lost.
    const bool lost = solution.result == win_for(other(query_.position.turn()));
    for (Job& job : jobs_) job.finished = job.finished || lost || (!line_.empty() && job.moves == bit(line_.front()));
  }

  void extend_line() {
    if (!line_task_->step()) return;
    line_nodes_ += line_task_->solution().nodes;
    add_to_line(line_task_->solution().move);
  }

  void add_to_line(Cell move) {
    line_task_.reset();
    if (move == kNoCell) return;
    line_.push_back(move);
    line_end_ = line_end_.after(move);
    line_task_.emplace(solver_, line_end_, line_detail_);
  }

  Solver& solver_;
  PreparedBoard& prepared_;
  Query query_;
  bool with_distances_;
  Mask legal_ = 0;
  std::list<Job> jobs_;
  Job* position_job_ = nullptr;

  std::vector<Cell> line_;
  Query line_end_;
  Detail line_detail_ = Detail::Move;
  std::optional<SolveTask> line_task_;
  std::uint64_t line_turn_ = 0;
  std::uint64_t line_nodes_ = 0;
};

AnalysisTask::AnalysisTask(Solver& solver, const Query& query, Share share, Detail detail)
    : progress_(std::make_unique<Progress>(solver, query, share, detail)) {}
AnalysisTask::~AnalysisTask() = default;
bool AnalysisTask::step() { return progress_->step(); }
Analysis AnalysisTask::analysis() const { return progress_->analysis(); }

Mask keeping_moves(const Analysis& analysis) {
  Mask keeping = 0;
  for (const MoveValue& move : analysis.moves) {
    if (move.result != Result::Unknown && move.result == analysis.solution.result) keeping |= bit(move.cell);
  }
  return keeping;
}

Analysis merge(const Query& query, std::span<const Analysis> shares) {
  Analysis whole = shares.front();
  for (const Analysis& share : shares.subspan(1)) {
    whole.solution.nodes += share.solution.nodes;
    for (std::size_t i = 0; i < std::min(whole.moves.size(), share.moves.size()); ++i) {
      if (share.moves[i].result != Result::Unknown) whole.moves[i].result = share.moves[i].result;
      if (share.moves[i].plies) whole.moves[i].plies = share.moves[i].plies;
      if (share.moves[i].plies_at_most) whole.moves[i].plies_at_most = share.moves[i].plies_at_most;
      if (share.moves[i].cannot_win) whole.moves[i].cannot_win = share.moves[i].cannot_win;
    }
  }
  reconcile(whole, query.position.turn());
  return whole;
}

}  // namespace noughts
