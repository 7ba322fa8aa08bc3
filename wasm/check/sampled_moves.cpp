#include <algorithm>

#include "check/moves.hpp"
#include "problems/generate.hpp"
#include "text/limits.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kSampleSize = 200;
/// A position whose moves take more than this to value is passed over. Nodes, unlike time, repeat from run to run.
constexpr std::uint64_t kNodesPerPosition = 200000;

struct Question {
  CheckCase asked;
  Mask keeping = 0;
};

/// Fills the sample up to `size`, as far as the board allows.
void add_questions(const Exam& exam, bool quiet, std::uint64_t size, const CheckProgress& progress,
                   std::vector<Question>& sample) {
  const CheckOptions& options = exam.options();
  Generator generator(exam.solver(), {.problem = Problem::Move,
                                      .shape = options.shape,
                                      .count = kMaxCount,
                                      .seed = options.seed,
                                      .distinct = true,
                                      .quiet = quiet,
                                      .effort = {.nodes = kNodesPerPosition},
                                      .rules = options.reading.rules});
  const std::size_t earlier = sample.size();
  for (Generator::Stage stage{}; sample.size() < size && (stage = generator.step()) != Generator::Stage::Finished;) {
    if (stage != Generator::Stage::Case) continue;
    const Sampler::Play& play = generator.play();
    const Position position = options.reading.first == Side::X ? play.position : play.position.exchanged();
    const auto is_same = [&](const Question& question) { return question.asked.position == position; };
    if (std::ranges::any_of(std::span(sample).first(earlier), is_same)) continue;
    sample.push_back({{position, play.moves}, generator.keeping_moves()});
    progress(concat({counted(sample.size(), "position"), " chosen"}));
  }
}

}  // namespace

Parsed<CheckResult> sample_moves(const Exam& exam, Examiner& examiner, const CheckProgress& progress) {
  const std::uint64_t size = exam.options().count != 0 ? exam.options().count : kSampleSize;
  std::vector<Question> sample;
  // Most random positions turn on a win or a block in one, which a quarter of the sample is enough to test.
  add_questions(exam, true, size - size / 4, progress, sample);
  add_questions(exam, false, size, progress, sample);
  if (sample.empty()) {
    return error_at(Fault::NoAnswer, {},
                    {"found no position on the ", board_name(exam.options().shape),
                     " board in which the choice of move is proven to matter"});
  }
  std::ranges::stable_sort(sample, {}, [](const Question& question) { return question.asked.moves.size(); });

  std::vector<CheckCase> cases(sample.size());
  std::ranges::transform(sample, cases.begin(), &Question::asked);
  std::vector<std::string> answers;
  CheckResult result;
  result.failure = examiner.ask(cases, answers);
  result.cases = answers.size() + (result.failure ? 1 : 0);
  if (result.failure) return result;

  std::uint64_t kept = 0;
  for (std::size_t at = 0; at < sample.size(); ++at) {
    if (has(sample[at].keeping, *exam.read_move(answers[at]))) {
      ++kept;
    } else if (!result.failure) {
      result.failure = {Defect::BadMove, {cases[at]}, 0, answers[at], {}, {}};
    }
  }
  result.kept = kept;
  return result;
}

}  // namespace noughts
