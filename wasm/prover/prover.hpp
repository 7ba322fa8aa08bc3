#pragma once

#include "proof/certificate.hpp"
#include "search/solver.hpp"

namespace noughts {

/// Builds a certificate for whichever side wins. The rules must be normal, not misère.
class ProveTask final : public Task {
 public:
  /// `effort` is the number of rounds spent choosing the moves: more is slower and gives fewer entries.
  /// `patience` is the most moves that the verifier may need to find any one forcing sequence.
  ProveTask(Solver& solver, const Query& query, int effort = 1, std::size_t patience = 100'000);
  ~ProveTask() override;

  bool step() override;
  /// The position's value, once known. A drawn position has no certificate.
  Result result() const;
  /// Whole only once the task is finished.
  const Certificate& certificate() const;
  /// Whether the verifier's walk has accepted it.
  bool verified() const;
  /// The entries of the proof so far.
  std::size_t chosen_positions() const;
  /// Positions whose move is still to be chosen, as far as is known.
  std::size_t open_positions() const;

 private:
  class Progress;
  std::unique_ptr<Progress> progress_;
};

}  // namespace noughts
