// The jobs that read or write whole problems. The widget leaves them out.
#include <emscripten/bind.h>

#include "answers/problems.hpp"
#include "bindings/job.hpp"
#include "problems/generate.hpp"
#include "problems/run.hpp"

namespace noughts::bindings {
namespace {

/// Each report holds only the output and cases since the last, so that no message is large.
class ProblemReport {
 public:
  Value operator()(const ProblemTask& task, bool /*finished*/) {
    const ProblemRun& run = task.run();
    const auto output = std::string_view(run.output).substr(std::exchange(output_sent_, run.output.size()));
    const auto cases = std::span(run.cases).subspan(std::exchange(cases_sent_, run.cases.size()));
    return object(
        {{"problem", problem_name(run.problem)},
         {"board", board_name(run.shape)},
         {"output", output},
         {"cases", array(cases, [&](const ProblemCase& each) { return problem_case_value(run.shape, each); })},
         {"error", run.error ? fault_value(*run.error) : nullptr}});
  }

 private:
  std::size_t output_sent_ = 0;
  std::size_t cases_sent_ = 0;
};

JobPointer run_problem(const val& request) {
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return refuse(shape.error());
  const Parsed<ReadOptions> options = read_options(request);
  if (!options) return refuse(options.error());
  std::optional<Problem> problem;
  if (is_set(request, "problem")) {
    const Parsed<Problem> named = parse_problem(text_at(request, "problem"));
    if (!named) return refuse(named.error());
    problem = *named;
  }
  return start<ProblemTask>(ProblemReport(), solver_for(request), text_at(request, "text"), problem, *shape, *options);
}

JobPointer generate(const val& request) {
  const Parsed<Problem> problem = parse_problem(text_at(request, "problem"));
  if (!problem) return refuse(problem.error());
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return refuse(shape.error());
  const Parsed<Tricky> tricky = is_set(request, "tricky") ? parse_tricky(text_at(request, "tricky")) : Tricky::None;
  if (!tricky) return refuse(tricky.error());
  const Parsed<ReadOptions> reading = read_options(request);
  if (!reading) return refuse(reading.error());
  const Milliseconds time = is_set(request, "timeMs") ? Milliseconds(number_at(request, "timeMs")) : kNoTimeLimit;

  const GenerateOptions options{.problem = *problem,
                                .shape = *shape,
                                .count = static_cast<std::uint64_t>(number_at(request, "count")),
                                .seed = seed_of(request),
                                .min_marks = int_at(request, "minMarks"),
                                .max_marks = int_at(request, "maxMarks"),
                                .tricky = *tricky,
                                .answers = flag_at(request, "answers"),
                                .distinct = flag_at(request, "distinct"),
                                .quiet = flag_at(request, "quiet"),
                                .balanced = flag_at(request, "balanced"),
                                .effort = {.time = time},
                                .symbols = reading->symbols};
  const auto report = [answers = options.answers](const GenerateTask& task, bool finished) {
    const Generated& generated = task.generated();
    if (generated.error) return fault(*generated.error);
    return object({{"input", finished ? Value(generated.input) : ""},
                   {"answers", finished && answers ? Value(generated.answers) : nullptr},
                   {"made", generated.made},
                   {"passedOver", generated.passed_over}});
  };
  return start<GenerateTask>(report, solver_for(request), options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(text_jobs) {
  emscripten::function("runProblem", run_problem);
  emscripten::function("generate", generate);
}

}  // namespace noughts::bindings
