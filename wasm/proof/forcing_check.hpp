#pragma once

#include <array>
#include <vector>

#include "rules/board.hpp"

namespace noughts::proof {

/// The two sides' marks, by their part in the proof.
struct Marks {
  Mask winner = 0;
  Mask loser = 0;

  constexpr auto operator<=>(const Marks&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 errs.
};

/// The cells where `own` would complete one of the lines.
Mask completing_cells(std::span<const Mask> lines, Mask own, Mask rival);

/// Tries every forcing sequence, depth first, a move at a time.
class ForcingCheck {
 public:
  /// `lines` are those with no blocked cell.
  explicit ForcingCheck(std::vector<Mask> lines);

  /// The winner is to move, and cannot complete a line at once.
  void start(Marks marks);
  bool running() const { return !path_.empty(); }
  void advance();
  /// The answer, once no longer running.
  bool wins() const { return wins_; }

 private:
  struct Node {
    Marks marks;
    Mask untried = 0;
    Cell tried = kNoCell;
  };

  void enter(Marks marks, Mask must_block);
  Marks& failure_slot(Marks marks);

  std::vector<Mask> lines_;
  std::array<std::vector<Mask>, kMaxCells> lines_through_;
  std::vector<Node> path_;
  bool wins_ = false;
  /// Positions with no forcing win. A newer one may replace an older one, which costs only time.
  std::vector<Marks> failures_;
  /// Only orders the moves: the sequence that beat one defence usually beats the next.
  std::array<Mask, kMaxCells> last_win_{};
};

}  // namespace noughts::proof
