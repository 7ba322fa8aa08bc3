#include "answers/problems.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/progress.hpp"
#include "cli/queries.hpp"

namespace noughts::cli {

int run_generate(const Options& options) {
  constexpr int kStepsPerLookAtClock = 64;
  Solver solver(solver_options(options));
  Generator generator(solver, options.generate);
  Output output;
  if (generator.error()) return output.finish(generator.error());
  const bool answers_alone = options.answers_file == "-";
  std::optional<Output> answers;
  if (options.generate.answers && !answers_alone) answers.emplace(options.answers_file);

  Pulse pulse;
  std::uint64_t made = 0;
  for (std::uint64_t steps = 1;; ++steps) {
    const Generator::Stage stage = generator.step();
    if (stage == Generator::Stage::Finished) break;
    if (stage == Generator::Stage::Case) {
      ++made;
      if (answers) answers->write_line(generator.answer());
      if (options.json) {
        output.write_line(json(answers::generated_case_value(trim(generator.input(), "\n"), generator.answer())));
      } else if (answers_alone) {
        output.write_line(generator.answer());
      } else {
        output.write(generator.lead_in());
        output.write(generator.input());
      }
    }
    if (steps % kStepsPerLookAtClock == 0 && pulse.due()) {
      output.flush();
      show_progress(concat({made, " of ", counted(options.generate.count, "case")}));
    }
  }
  if (answers) answers->flush();
  return output.finish(generator.error());
}

}  // namespace noughts::cli
