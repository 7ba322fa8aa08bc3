#pragma once

#include <memory>
#include <vector>

#include "problems/appraisal.hpp"
#include "problems/problem.hpp"
#include "text/read_options.hpp"

namespace noughts {

struct ProblemCase {
  /// For a move: every one that is proven to keep the result.
  std::string answer;
  /// Where the case starts, from 1.
  std::uint64_t line = 0;
  /// `moves` are played from `position`.
  Position position;
  std::vector<Cell> moves;
  /// Empty if there is none.
  std::string warning;
  /// For a move.
  std::optional<Appraisal> choice{};
};

struct ProblemRun {
  Problem problem = Problem::Judge;
  Shape shape;
  /// Exactly what the command line prints.
  std::string output;
  std::vector<ProblemCase> cases;
  /// The cases before a fault are still answered.
  std::optional<InputError> error;
};

/// Answers a whole pasted text, given as bytes in any encoding that the command line reads.
class ProblemTask final : public Task {
 public:
  /// With no `problem` it is detected. `shape` does not apply to ADAQUBIC.
  ProblemTask(Solver& solver, std::string input, std::optional<Problem> problem = {}, Shape shape = kGrid,
              const ReadOptions& options = {});
  ~ProblemTask() override;

  bool step() override;
  /// Grows with each step, so that the cases can be handed on in portions.
  const ProblemRun& run() const;

 private:
  class Progress;
  std::unique_ptr<Progress> progress_;
};

}  // namespace noughts
