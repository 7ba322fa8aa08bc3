#pragma once

#include <memory>

#include "problems/problem.hpp"
#include "search/solver.hpp"

namespace noughts {

/// The kinds of case that programs tend to get wrong.
enum class Tricky : std::uint8_t {
  None,
  LastMove,     ///< A game won by the move that fills the board.
  TwoLines,     ///< A game whose last move completes several lines.
  CentreLoses,  ///< A position that the owner of the centre loses.
  Longest,      ///< The longest win in a sample of positions.
  Mixed,        ///< By turns, the kinds that suit the problem and the board.
};

/// `last-move`, `two-lines`, `centre-loses`, `longest` or `mixed`.
Parsed<Tricky> parse_tricky(std::string_view name);

struct GenerateOptions {
  Problem problem = Problem::Judge;
  /// Does not apply to ADAQUBIC.
  Shape shape = kGrid;
  std::uint64_t count = 1;
  std::uint64_t seed = 1;
  int min_marks = 0;
  int max_marks = kMaxCells;
  Tricky tricky = Tricky::None;
  bool answers = false;
};

struct Generated {
  std::string input;
  /// What the command prints for `input`, if asked for.
  std::string answers;
  /// Options that do not fit together, or that no case could be found for.
  std::optional<InputError> error;
};

/// Makes test data and holds it whole. The text depends on the options alone.
class GenerateTask final : public Task {
 public:
  GenerateTask(Solver& solver, const GenerateOptions& options);
  ~GenerateTask() override;

  bool step() override;
  const Generated& generated() const;

 private:
  class Progress;
  std::unique_ptr<Progress> progress_;
};

}  // namespace noughts
