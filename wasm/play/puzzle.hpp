#pragma once

#include <memory>
#include <optional>

#include "search/solver.hpp"

namespace noughts {

struct PuzzleRequest {
  Shape shape;
  Rules rules;
  std::uint64_t seed = 0;
  /// The winner's moves in the quickest win, from 1.
  int length = 2;
  /// A seed gives the same puzzle for either, with the marks exchanged.
  Side first = Side::X;
};

/// The side to move wins.
struct Puzzle {
  Position position;
  /// The exact length of the quickest win: 2 * length - 1, or 2 * length under misère rules.
  int plies = 0;
  /// Every move that wins, however slowly.
  Mask winning_moves = 0;
};

/// Finds the puzzle for a seed. It always finishes, and its answer does not depend on how the solver searches.
class PuzzleTask final : public Task {
 public:
  PuzzleTask(Solver& solver, const PuzzleRequest& request);
  ~PuzzleTask() override;

  bool step() override;
  /// Once finished, empty if no puzzle of that length was found on the board.
  const std::optional<Puzzle>& puzzle() const;

 private:
  class Progress;
  std::unique_ptr<Progress> progress_;
};

std::optional<Puzzle> make_puzzle(Solver& solver, const PuzzleRequest& request);

}  // namespace noughts
