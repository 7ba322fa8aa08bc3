// The calls that take time. Each starts a job, which the worker advances in slices.
#include <emscripten/bind.h>

#include "bindings/values.hpp"
#include "play/opponent.hpp"
#include "play/puzzle.hpp"
#include "problems/generate.hpp"
#include "problems/run.hpp"
#include "proof/format.hpp"
#include "proof/verifier.hpp"
#include "search/prover.hpp"
#include "text/decoder.hpp"

namespace noughts::bindings {
namespace {

constexpr std::size_t kTableBytes = std::size_t{64} << 20;

/// Jobs share what they learn, but answers from the book must not reach a job that refused it.
Solver& solver_for(const val& request) {
  static Solver with_book({kTableBytes, true});
  static Solver without_book({kTableBytes, false});
  return flag_at(request, "noBook") ? without_book : with_book;
}

class Job {
 public:
  virtual ~Job() = default;
  /// True once finished.
  virtual bool run(double milliseconds) = 0;
  /// Whether the job may be ended when its time is up.
  virtual bool may_stop() const = 0;
  /// The answer, or as much of it as there is.
  virtual val report() = 0;
};

using JobPointer = std::unique_ptr<Job>;

class RefusedJob final : public Job {
 public:
  explicit RefusedJob(InputError error) : error_(std::move(error)) {}
  bool run(double /*milliseconds*/) override { return true; }
  bool may_stop() const override { return true; }
  val report() override { return fault(error_); }

 private:
  InputError error_;
};

JobPointer refuse(const InputError& error) { return std::make_unique<RefusedJob>(error); }

template <class SomeTask, class Report>
class TaskJob final : public Job {
 public:
  template <class... Arguments>
  explicit TaskJob(Report report, Arguments&&... arguments)
      : task_(std::forward<Arguments>(arguments)...), report_(report) {}

  bool run(double milliseconds) override { return finished_ = task_.run_for(Milliseconds(milliseconds)); }
  bool may_stop() const override {
    if constexpr (requires { task_.may_stop(); }) return task_.may_stop();
    return true;
  }
  val report() override { return report_(task_, finished_); }

 private:
  SomeTask task_;
  Report report_;
  bool finished_ = false;
};

/// `report` takes the task and whether it is finished.
template <class SomeTask, class Report, class... Arguments>
JobPointer start(Report report, Arguments&&... arguments) {
  return std::make_unique<TaskJob<SomeTask, Report>>(report, std::forward<Arguments>(arguments)...);
}

std::uint64_t seed_of(const val& request) { return static_cast<std::uint64_t>(number_at(request, "seed")); }

JobPointer solve(const val& request) {
  const Parsed<Query> query = read_query(request);
  if (!query) return refuse(query.error());
  const auto report = [](const SolveTask& task, bool) { return solution_value(task.solution()); };
  const Detail detail = flag_at(request, "distance") ? Detail::Distance : Detail::Move;
  return start<SolveTask>(report, solver_for(request), *query, detail);
}

JobPointer analyze(const val& request) {
  const Parsed<Query> query = read_query(request);
  if (!query) return refuse(query.error());
  const auto report = [](const AnalysisTask& task, bool finished) {
    val value = analysis_value(task.analysis());
    value.set("complete", finished);
    return value;
  };
  const Share share{int_at(request, "share"), int_at(request, "shares")};
  return start<AnalysisTask>(report, solver_for(request), *query, share);
}

JobPointer choose_move(const val& request) {
  const Parsed<Query> query = read_query(request);
  if (!query) return refuse(query.error());
  const auto report = [](const MoveTask& task, bool) {
    const ComputerMove choice = task.choice();
    if (choice.move == kNoCell) return fault({"the game is over, so there is no move to choose"});
    return object({{"move", choice.move}, {"result", result_name(choice.result)}, {"perfect", choice.perfect}});
  };
  const auto level = static_cast<Level>(int_at(request, "level"));
  const OpponentOptions options{level, seed_of(request), flag_at(request, "holdWin")};
  return start<MoveTask>(report, solver_for(request), *query, options);
}

JobPointer puzzle(const val& request) {
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return refuse(shape.error());
  const PuzzleRequest wanted{*shape, flag_at(request, "misere"), seed_of(request), int_at(request, "length")};
  const auto report = [wanted](const PuzzleTask& task, bool) {
    const std::optional<Puzzle>& found = task.puzzle();
    if (!found) {
      return fault(
          {concat({"no puzzle won in ", counted(wanted.length, "move"), " was found on ", board_name(wanted.shape)})});
    }
    return object({{"position", position_text(wanted.shape, found->position)},
                   {"side", side_name(found->position.turn())},
                   {"plies", found->plies},
                   {"winningMoves", cell_list(found->winning_moves)}});
  };
  return start<PuzzleTask>(report, solver_for(request), wanted);
}

JobPointer prove(const val& request) {
  const Parsed<Query> query = read_query(request);
  if (!query) return refuse(query.error());
  if (query->misere) return refuse({"certificates are for the normal rules, not misère"});
  const auto report = [](const ProveTask& task, bool finished) {
    if (task.result() == Result::Draw) return fault({"the position is a draw, so there is no win to prove"});
    return object({{"entries", task.certificate().entries.size()},
                   {"open", task.open_positions()},
                   {"certificate", finished ? Plain(write_certificate(task.certificate())) : nullptr}});
  };
  return start<ProveTask>(report, solver_for(request), *query);
}

JobPointer verify(const val& request) {
  CertificateReading reading = read_certificate(decode_text(text_at(request, "text")));
  if (reading.fault) {
    return refuse(error_at({.line = static_cast<std::uint64_t>(reading.fault->line)}, {reading.fault->message}));
  }
  const auto report = [](const VerifyTask& task, bool) {
    const Certificate& certificate = task.certificate();
    const Verification& verification = task.verification();
    return object({{"valid", verification.valid()},
                   {"board", board_name(certificate.shape)},
                   {"position", position_text(certificate.shape, certificate.start)},
                   {"winner", side_name(certificate.winner)},
                   {"entries", certificate.entries.size()},
                   {"reason", verification.valid() ? nullptr : Plain(describe(verification.flaw))},
                   {"escape", cell_list(verification.escape)}});
  };
  return start<VerifyTask>(report, std::move(reading.certificate));
}

val case_value(Shape shape, const ProblemCase& problem_case) {
  return object({{"answer", problem_case.answer},
                 {"line", problem_case.line},
                 {"position", position_text(shape, problem_case.position)},
                 {"moves", cell_list(problem_case.moves)},
                 {"warning", text_or_null(problem_case.warning)}});
}

/// Each report holds only the output and cases since the last, so that no message is large.
class ProblemReport {
 public:
  val operator()(const ProblemTask& task, bool /*finished*/) {
    const ProblemRun& run = task.run();
    const auto output = std::string_view(run.output).substr(std::exchange(output_sent_, run.output.size()));
    const auto cases = std::span(run.cases).subspan(std::exchange(cases_sent_, run.cases.size()));
    return object({{"problem", problem_name(run.problem)},
                   {"board", board_name(run.shape)},
                   {"output", output},
                   {"cases", array(cases, [&](const ProblemCase& each) { return case_value(run.shape, each); })},
                   {"error", run.error ? Plain(fault(*run.error)) : nullptr}});
  }

 private:
  std::size_t output_sent_ = 0;
  std::size_t cases_sent_ = 0;
};

JobPointer run_problem(const val& request) {
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return refuse(shape.error());
  std::optional<Problem> problem;
  if (is_set(request, "problem")) {
    const Parsed<Problem> named = parse_problem(text_at(request, "problem"));
    if (!named) return refuse(named.error());
    problem = *named;
  }
  return start<ProblemTask>(ProblemReport(), solver_for(request), text_at(request, "text"), problem, *shape);
}

JobPointer generate(const val& request) {
  const Parsed<Problem> problem = parse_problem(text_at(request, "problem"));
  if (!problem) return refuse(problem.error());
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return refuse(shape.error());
  const Parsed<Tricky> tricky = is_set(request, "tricky") ? parse_tricky(text_at(request, "tricky")) : Tricky::None;
  if (!tricky) return refuse(tricky.error());

  const GenerateOptions options{.problem = *problem,
                                .shape = *shape,
                                .count = static_cast<std::uint64_t>(number_at(request, "count")),
                                .seed = seed_of(request),
                                .min_marks = int_at(request, "minMarks"),
                                .max_marks = int_at(request, "maxMarks"),
                                .tricky = *tricky,
                                .answers = flag_at(request, "answers")};
  const auto report = [answers = options.answers](const GenerateTask& task, bool) {
    const Generated& generated = task.generated();
    if (generated.error) return fault(*generated.error);
    return object({{"input", generated.input}, {"answers", answers ? Plain(generated.answers) : nullptr}});
  };
  return start<GenerateTask>(report, solver_for(request), options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(jobs) {
  emscripten::class_<Job>("Job")
      .function("run", &Job::run)
      .function("mayStop", &Job::may_stop)
      .function("report", &Job::report);
  emscripten::function("solve", solve);
  emscripten::function("analyze", analyze);
  emscripten::function("chooseMove", choose_move);
  emscripten::function("puzzle", puzzle);
  emscripten::function("prove", prove);
  emscripten::function("verify", verify);
  emscripten::function("runProblem", run_problem);
  emscripten::function("generate", generate);
}

}  // namespace noughts::bindings
