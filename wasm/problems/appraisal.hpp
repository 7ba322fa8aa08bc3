#pragma once

#include "search/analysis.hpp"

namespace noughts {

/// The most that may be spent on one position.
struct Effort {
  Milliseconds time = kNoTimeLimit;
  std::uint64_t nodes = UINT64_MAX;
};

/// What is wanted besides the result.
enum class Asked : std::uint8_t { Result, Plies, Moves };

struct Appraisal {
  Result result = Result::Unknown;
  std::optional<int> plies;
  /// The moves that are proven to keep the result.
  Mask keeping = 0;
  /// The moves that are not proven either to keep it or to change it.
  Mask unproven = 0;
  /// False if the effort ran out first.
  bool complete = false;
};

/// Values a position within an effort. Only the time spent in its own steps counts.
class AppraisalTask final : public Task {
 public:
  AppraisalTask(Solver& solver, const Query& query, Asked asked, Effort effort = {});

  bool step() override;
  Appraisal appraisal() const;

 private:
  std::uint64_t nodes() const;

  std::optional<SolveTask> solving_;
  std::optional<AnalysisTask> analysing_;
  Task* task_;
  Effort effort_;
  Milliseconds spent_{};
  bool complete_ = false;
  bool exhausted_ = false;
};

}  // namespace noughts
