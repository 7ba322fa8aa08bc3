#pragma once

#include <array>
#include <vector>

#include "rules/board.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"
#include "rules/task.hpp"

namespace noughts::bench {

/// A conventional 4x4x4 program to play against: iterative deepening, a transposition table, moves ordered by their
/// effect on a count of open lines, and forced blocks that cost no depth.
class AlphaBetaPlayer {
 public:
  /// The seed breaks ties, which are many in the opening.
  explicit AlphaBetaPlayer(std::uint64_t seed);

  /// The game must not be over.
  Cell choose(Position position, Milliseconds limit);
  /// Of the deepest search finished for the last move.
  int depth() const { return depth_; }

 private:
  /// From the side of the player to move.
  struct Node {
    Mask own = 0;
    Mask rival = 0;
    Mask own_threats = 0;
    Mask rival_threats = 0;
    int balance = 0;
  };
  struct Memo {
    Mask own = 0;
    Mask rival = 0;
    int depth = -1;
    int lower = 0;
    int upper = 0;
    Cell move = kNoCell;
  };

  Node after(const Node& node, Cell move) const;
  int search(const Node& node, int depth, int alpha, int beta, Cell* best_move = nullptr);

  Board board_{kQubic};
  Random random_;
  std::array<int, kMaxCells> tie_breaks_{};
  std::vector<Memo> table_;
  Clock::time_point deadline_;
  bool out_of_time_ = false;
  int depth_ = 0;
};

}  // namespace noughts::bench
