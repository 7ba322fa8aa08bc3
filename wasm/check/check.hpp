#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "check/program.hpp"
#include "problems/problem.hpp"
#include "search/solver.hpp"
#include "text/read_options.hpp"

namespace noughts {

struct CheckOptions {
  Problem problem = Problem::Judge;
  /// Does not apply to ADAQUBIC.
  Shape shape = kGrid;
  /// The rules and the forms of positions and moves, for `Problem::Move` alone.
  ReadOptions reading{};
  /// The most cases to try; 0 for the problem's own number.
  std::uint64_t count = 0;
  std::uint64_t seed = 1;
  /// Whether the program is started once for each case.
  bool each = false;
  /// For one case, with the program's start.
  Milliseconds time{10000};
};

struct CheckCase {
  Position position;
  /// The game that leads there. ADAQUBIC has none.
  std::vector<Cell> moves;
};

enum class Defect : std::uint8_t {
  WrongAnswer,
  NotAnAnswer,
  /// A prompt or the like beside the answer.
  ExtraText,
  NoAnswer,
  IllegalMove,
  /// A legal move that changes the position's value.
  BadMove,
  Crash,
  Hang,
  Flood,
  NotStarted,
};

struct Failure {
  Defect defect = Defect::WrongAnswer;
  /// One, unless the program failed only when it was given them together.
  std::vector<CheckCase> cases;
  std::size_t blamed = 0;
  /// What it printed for the blamed case.
  std::string got;
  ProgramRun run;
  /// For a bad move into a lost position: the whole game, as the program went on to lose it.
  std::vector<Cell> lost_game;

  const CheckCase& blamed_case() const { return cases[blamed]; }
};

/// Which cases a check went through.
enum class Coverage : std::uint8_t {
  Sample,
  /// Every position that a game can reach.
  EveryPosition,
  /// Every position that any replies to the program's moves can reach, from each side.
  EveryReply,
};

struct CheckResult {
  Coverage coverage = Coverage::Sample;
  /// Up to the first failure, and without the tries at shrinking it. A sample of moves is answered to its end.
  std::uint64_t cases = 0;
  /// For a sample of moves: how many kept the value.
  std::optional<std::uint64_t> kept;
  std::optional<Failure> failure;
};

/// Told what is being done, such as `1200 cases right`, between any two pieces of slow work.
using CheckProgress = std::function<void(const std::string&)>;

class Exam;

/// Tests a program against the exact answers. The error is for options that give no cases.
Parsed<CheckResult> check_program(const Exam& exam, Program& program, const CheckProgress& progress);

}  // namespace noughts
