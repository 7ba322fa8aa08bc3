#pragma once

#include <vector>

#include "problems/problem.hpp"
#include "problems/sampler.hpp"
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

/// Makes test data a case at a time. The cases depend only on the options and on exact values.
class Generator {
 public:
  enum class Stage : std::uint8_t { Working, Case, Finished };

  Generator(Solver& solver, const GenerateOptions& options);

  /// Works for about a millisecond at most.
  Stage step();

  /// After Case: its text, which ends in a line ending. ADAQUBIC's count and blank lines are in `lead_in`.
  const std::string& input() const { return input_; }
  /// After Case: what stands before it in a file.
  std::string lead_in() const;
  /// After Case, if answers were asked for.
  std::string_view answer() const { return answer_; }
  /// After Finished.
  const std::optional<InputError>& error() const { return error_; }

 private:
  struct Candidate {
    Position position;
    Result result = Result::Unknown;
    int plies = 0;
  };

  void choose_kinds();
  Tricky kind() const { return kinds_[made_ % kinds_.size()]; }
  Stage try_game();
  Stage try_position();
  Stage weigh(Position position, const Solution& solution);
  Stage offer_position(Position position, Result result);
  Stage offer(std::string input, std::string_view answer);
  void give_up_kind();
  void restart();

  Solver* solver_;
  GenerateOptions options_;
  Sampler sampler_;
  std::vector<Tricky> kinds_;
  std::uint64_t made_ = 0;

  int attempts_ = 0;
  Position candidate_;
  std::optional<SolveTask> solving_;
  int wins_sampled_ = 0;
  Candidate longest_;

  std::string input_;
  std::string_view answer_;
  std::optional<InputError> error_;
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

  bool step() override;
  const Generated& generated() const { return generated_; }

 private:
  Generator generator_;
  Generated generated_;
};

}  // namespace noughts
