#include "search/solver.hpp"

#include "rules/state.hpp"
#include "search/workspace/workspace.hpp"

namespace noughts {

Solver::Solver(SolverOptions options)
    : workspace_(std::make_unique<Workspace>(options.memory_bytes, options.use_book)) {}
Solver::~Solver() = default;
void Solver::clear() { workspace_->table().clear(); }
std::size_t Solver::memory_used() const { return workspace_->table().bytes_used(); }

/// Two questions give the result: does the mover win, and does its opponent? Then ever longer horizons give the plies.
class SolveTask::Progress {
 public:
  Progress(Solver& solver, const Query& query, Detail detail)
      : prepared_(solver.workspace().prepared(query.shape)),
        query_(query),
        detail_(detail),
        mover_(query.position.turn()) {}

  bool step() {
    switch (stage_) {
      case Stage::Start:
        start();
        break;
      case Stage::Result:
        search_for_result();
        break;
      case Stage::Distance:
        search_for_distance();
        break;
      case Stage::Finished:
        break;
    }
    return stage_ == Stage::Finished;
  }

  const Solution& solution() const { return solution_; }

 private:
  enum class Stage : std::uint8_t { Start, Result, Distance, Finished };

  /// The turns that the likelier winner's search gets for each of the other's.
  static constexpr std::uint64_t kFavouriteTurns = 5;

  /// One side's attempt to win.
  struct Attack {
    std::unique_ptr<Search> search;
    std::uint64_t turns = 0;
    bool failed = false;
  };

  void start() {
    if (settle_if_over()) return;
    if (!query_.rules.misere && settle_by_threats()) return;
    stage_ = Stage::Result;
    // Strategy stealing: were there a second-player win, the first player could follow it with a spare mark.
    if (!query_.rules.misere && query_.position.marks() == 0 && detail_ == Detail::Result) fail(theirs_, other(mover_));
    search_for_result();
  }

  bool settle_if_over() {
    const Status status = examine(prepared_.board(), query_.position, query_.rules).status;
    if (!is_over(status)) return false;
    solution_.result = result_of(status);
    if (status != Status::Draw) solution_.plies_at_most = solution_.plies = 0;
    stage_ = Stage::Finished;
    return true;
  }

  bool settle_by_threats() {
    const ThreatScan scan = prepared_.scan_threats(query_.position, mover_, kThoroughForcing);
    solution_.nodes += scan.nodes;
    if (scan.own_threats != 0) return decide(mover_, first(scan.own_threats), 1);
    if (several(scan.other_threats)) return decide(other(mover_), first(scan.other_threats), 2);
    if (scan.forcing_win) return decide(mover_, scan.forcing_win->move);
    if (scan.other_threats != 0) block_ = first(scan.other_threats);
    const Book* book = prepared_.book();
    if (book == nullptr) return false;
    const auto [result, move] = book->find(query_.position);
    if (result == Result::X || result == Result::O) return decide(result == Result::X ? Side::X : Side::O, move);
    if (result == Result::Draw) declare_draw(move);
    return result == Result::Draw;
  }

  /// A draw needs both searches finished, so the split costs it nothing.
  Attack& next_attack() {
    if (ours_.failed) return theirs_;
    if (theirs_.failed || !ours_.search) return ours_;
    if (!theirs_.search) return theirs_;

    const bool ours_likelier = ours_.search->costs().proof <= theirs_.search->costs().proof;
    Attack& likelier = ours_likelier ? ours_ : theirs_;
    Attack& rest = ours_likelier ? theirs_ : ours_;
    return likelier.turns <= kFavouriteTurns * rest.turns ? likelier : rest;
  }

  void search_for_result() {
    Attack& attack = next_attack();
    const Side attacker = &attack == &ours_ ? mover_ : other(mover_);
    ++attack.turns;
    const Costs costs = advance(attack.search, {query_.position, attacker, kNoHorizon, detail_ != Detail::Result});
    if (costs.proven()) {
      decide(attacker, attacker == mover_ ? attack.search->move() : kNoCell);
    } else if (costs.disproven()) {
      fail(attack, attacker);
    }
  }

  Costs advance(std::unique_ptr<Search>& search, const Question& question) {
    const std::uint64_t before = search ? search->nodes() : 0;
    if (!search) search = prepared_.start(question, query_.rules);
    search->advance();
    solution_.nodes += search->nodes() - before;
    return search->costs();
  }

  void fail(Attack& attack, Side attacker) {
    attack.failed = true;
    solution_.cannot_win = attacker;
    if (ours_.failed && theirs_.failed) declare_draw(theirs_.search ? theirs_.search->move() : kNoCell);
  }

  void declare_draw(Cell move) {
    solution_.result = Result::Draw;
    solution_.cannot_win.reset();
    if (detail_ != Detail::Result) solution_.move = or_natural_move(move);
    stage_ = Stage::Finished;
  }

  bool decide(Side winner, Cell move, std::optional<int> plies = std::nullopt) {
    winner_ = winner;
    solution_.result = win_for(winner);
    solution_.cannot_win.reset();
    if (detail_ != Detail::Result) solution_.move = or_natural_move(move);
    if (detail_ == Detail::Distance) solution_.plies_at_most = solution_.plies = plies;
    stage_ = detail_ == Detail::Distance && !plies ? Stage::Distance : Stage::Finished;
    ours_.search.reset();
    theirs_.search.reset();
    return true;
  }

  /// A search names no move where all moves are alike.
  Cell or_natural_move(Cell move) const {
    if (move != kNoCell) return move;
    if (block_ != kNoCell) return block_;
    const CellScores scores = prepared_.scores(query_.position, query_.rules);
    const Mask empty = prepared_.board().cells() & ~query_.position.taken();
    // A best line is more instructive if the loser meets each threat while it can.
    for (Mask rest = query_.rules.misere ? 0 : empty; rest != 0; rest &= ~bit(move)) {
      move = best_of(scores, rest);
      const ThreatScan reply = prepared_.scan_threats(query_.position.after(move), other(mover_), kQuickForcing);
      if (!reply.forcing_win && reply.other_threats == 0) return move;
    }
    return best_of(scores, empty);
  }

  void search_for_distance() {
    const Costs costs = advance(timed_, {query_.position, winner_, horizon_, true});
    if (!costs.solved()) return;
    // The quickest win is the move that meets the least horizon; the longest defence beats the one before it.
    if (costs.proven() == (winner_ == mover_) && timed_->move() != kNoCell) solution_.move = timed_->move();
    timed_.reset();
    if (costs.disproven()) {
      ++horizon_;
      return;
    }
    const bool mover_ends_it = (winner_ == mover_) != query_.rules.misere;
    solution_.plies_at_most = solution_.plies = 2 * horizon_ - (mover_ends_it ? 1 : 0);
    stage_ = Stage::Finished;
  }

  PreparedBoard& prepared_;
  Query query_;
  Detail detail_;
  Side mover_;
  Side winner_ = Side::X;
  Stage stage_ = Stage::Start;
  Cell block_ = kNoCell;
  Attack ours_;
  Attack theirs_;
  std::unique_ptr<Search> timed_;
  int horizon_ = 1;
  Solution solution_;
};

SolveTask::SolveTask(Solver& solver, const Query& query, Detail detail)
    : progress_(std::make_unique<Progress>(solver, query, detail)) {}
SolveTask::~SolveTask() = default;
bool SolveTask::step() { return progress_->step(); }
const Solution& SolveTask::solution() const { return progress_->solution(); }

Solution solve(Solver& solver, const Query& query, Detail detail, Milliseconds limit) {
  SolveTask task(solver, query, detail);
  task.run_for(limit);
  return task.solution();
}

}  // namespace noughts
