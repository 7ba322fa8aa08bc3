#pragma once

#include <vector>

#include "search/solver.hpp"

namespace noughts {

struct MoveValue {
  Cell cell = kNoCell;
  Result result = Result::Unknown;
  /// Counted from the analysed position, so this move is the first.
  std::optional<int> plies;
  std::optional<int> plies_at_most;
  /// Proven while the result is still unknown: after this move, this side has no win.
  std::optional<Side> cannot_win;
};

struct Analysis {
  /// The position itself; `nodes` counts the whole analysis.
  Solution solution;
  /// Every legal move, in reading order.
  std::vector<MoveValue> moves;
  /// Play that keeps the result, to the end of the game once the analysis is finished.
  std::vector<Cell> line;
};

/// One of `count` disjoint shares of the moves, for one of as many threads. Share 0 also finds the line.
struct Share {
  int index = 0;
  int count = 1;
};

/// Values every move: results first, the most promising moves first, then distances.
class AnalysisTask final : public Task {
 public:
  AnalysisTask(Solver& solver, const Query& query, Share share = {});
  ~AnalysisTask() override;

  bool step() override;
  /// What is proven so far. Moves outside the share stay unknown.
  Analysis analysis() const;

 private:
  class Progress;
  std::unique_ptr<Progress> progress_;
};

/// Joins the shares of one analysis, finished or not.
Analysis merge(const Query& query, std::span<const Analysis> shares);

}  // namespace noughts
