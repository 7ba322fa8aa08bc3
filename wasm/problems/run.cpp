#include "problems/run.hpp"

#include "problems/ada.hpp"
#include "text/games.hpp"
#include "text/positions.hpp"

namespace noughts {

class ProblemTask::Progress {
 public:
  Progress(Solver& solver, std::string text, Problem problem, Shape shape, const ReadOptions& options)
      : solver_(&solver),
        text_(std::move(text)),
        source_(text_),
        input_(source_),
        board_(problem == Problem::Ada ? kCube : shape),
        options_(options),
        games_(input_, board_, options),
        positions_(input_, kCube, options) {
    run_.problem = problem;
    run_.shape = board_.shape();
    if (problem == Problem::Solve)
      stop(error_at(Fault::BadOption, {}, {"found the problem \"solve\"; expected judge, referee or ada"}));
    if (text_.size() > kMaxPasteBytes) {
      stop(error_at(Fault::PasteLimit, {}, {"the input is larger than the limit of ", kMaxPasteBytes >> 20, " MB"}));
    }
  }

  bool step() {
    constexpr int kCasesPerStep = 128;
    for (int done = 0; done < kCasesPerStep && !finished_; ++done) {
      if (run_.problem == Problem::Judge) judge_next();
      if (run_.problem == Problem::Referee) referee();
      if (run_.problem == Problem::Ada && !solve_next()) break;
    }
    return finished_;
  }

  const ProblemRun& run() const { return run_; }

 private:
  void judge_next() {
    if (!games_.next()) return stop(games_.error());
    const Game& game = games_.game();
    add({judge_verdict(game.status, options_.first), game.place.line, {}, game.moves, game.warning});
  }

  void referee() {
    const Parsed<Game> game = referee_game(input_, board_, options_);
    if (!game) return stop(game.error());
    const bool goes_on = holds_any(input_.buffered(), "0123456789");
    add({referee_verdict(game->status),
         game->place.line,
         {},
         game->moves,
         goes_on ? concat({"the game ended at move ", game->deciding_move, ", and what follows is not read"}) : ""});
    stop({});
  }

  /// False if the solver needs another step.
  bool solve_next() {
    if (!solving_) {
      const bool found = positions_.next();
      auto error = found ? check_ada_case(board_, positions_.position(), positions_.place()) : positions_.error();
      if (!found || error) {
        stop(std::move(error));
        return true;
      }
      solving_.emplace(*solver_, Query{kCube, kNormal, positions_.position()}, Detail::Result);
    }
    if (!solving_->step()) return false;
    add({ada_verdict(solving_->solution().result), positions_.place().line, positions_.position(), {}, {}});
    solving_.reset();
    return true;
  }

  void add(ProblemCase answered) {
    if (run_.cases.size() == kMaxPasteCases) {
      return stop(error_at(Fault::PasteLimit, {answered.line, kMaxPasteCases + 1},
                           {"found more cases than the limit of ", kMaxPasteCases}));
    }
    run_.output += answered.answer;
    run_.output += '\n';
    run_.cases.push_back(std::move(answered));
  }

  void stop(std::optional<InputError> error) {
    run_.error = std::move(error);
    finished_ = true;
  }

  Solver* solver_;
  std::string text_;
  TextSource source_;
  Input input_;
  Board board_;
  ReadOptions options_;
  GameReader games_;
  PositionReader positions_;
  std::optional<SolveTask> solving_;
  ProblemRun run_;
  bool finished_ = false;
};

ProblemTask::ProblemTask(Solver& solver, std::string input, std::optional<Problem> problem, Shape shape,
                         const ReadOptions& options) {
  const Problem chosen = problem ? *problem : detect_problem(input, shape);
  progress_ = std::make_unique<Progress>(solver, std::move(input), chosen, shape, options);
}

ProblemTask::~ProblemTask() = default;

bool ProblemTask::step() { return progress_->step(); }

const ProblemRun& ProblemTask::run() const { return progress_->run(); }

}  // namespace noughts
