#pragma once

#include <functional>
#include <string_view>

#include "search/solver.hpp"

namespace noughts {

/// Solvers that share one table. Give each the same task on a thread of its own: they keep out of each other's way,
/// and the first to finish has the answer. The table can be saved while they work, and restored in a later run.
class Team {
 public:
  /// What is saved is a run of entries of this size. The number changes with their meaning.
  static constexpr std::size_t kEntryBytes = 32;
  static constexpr int kEntryFormat = 1;

  Team(SolverOptions options, int size);
  ~Team();

  Solver& member(int index);

  /// Hands over the entries worth keeping, one at a time.
  void save(const std::function<void(std::string_view)>& write);
  /// Takes whole entries from `save`, and trusts them.
  void restore(std::string_view entries);

 private:
  class Shared;
  std::unique_ptr<Shared> shared_;
};

}  // namespace noughts
