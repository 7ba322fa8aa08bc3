#pragma once

#include "proof/certificate.hpp"
#include "search/solver.hpp"

namespace noughts {

/// Builds a certificate for whichever side wins. The rules must be normal, not misère.
class ProveTask final : public Task {
 public:
  /// `effort` is how many winning moves are compared at each entry: more is slower and gives fewer entries.
  ProveTask(Solver& solver, const Query& query, int effort = 1);
  ~ProveTask() override;

  bool step() override;
  /// The position's value, once known. A drawn position has no certificate.
  Result result() const;
  /// Whole only once the task is finished.
  const Certificate& certificate() const;
  /// Positions that have been given a move so far. Some may turn out not to be needed.
  std::size_t chosen_positions() const;
  /// Positions known to need an entry and still without one.
  std::size_t open_positions() const;

 private:
  class Progress;
  std::unique_ptr<Progress> progress_;
};

}  // namespace noughts
