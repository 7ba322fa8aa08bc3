#include <algorithm>
#include <utility>
#include <vector>

#include "oracle/case_files.hpp"
#include "oracle/samples.hpp"
#include "search/analysis.hpp"
#include "suite.hpp"

// Every position starts from a cold table, with no book. Making the table cold is part of the time.

namespace noughts::bench {
namespace {

constexpr SolverOptions kNoBook{.use_book = false};
constexpr Milliseconds kTimeForAPosition{1000};
/// The oracle has no clock. This keeps its share of the run to seconds.
constexpr std::uint64_t kOracleNodesForAPosition = 200'000;

struct Attempt {
  Truth answer;
  std::uint64_t nodes = 0;
  std::size_t bytes = 0;
};

/// Runs `attempt` on every case, checks the answers against the labels, and reports one pass over the cases.
template <typename Attempter>
void run_cases(benchmark::State& state, const std::vector<Case>& cases, Attempter attempt) {
  double solved = 0;
  double nodes = 0;
  std::vector<double> case_ms(cases.size());
  std::size_t bytes = 0;
  for ([[maybe_unused]] auto iteration : state) {
    auto start = Clock::now();
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const auto& [query, label] = cases[index];
      const Attempt made = attempt(query);
      const auto now = Clock::now();
      case_ms[index] += Milliseconds(now - std::exchange(start, now)).count();
      const bool answered = made.answer.result != Result::Unknown;
      const bool labelled = label.result != Result::Unknown;
      const bool plies_differ = made.answer.plies && label.plies && made.answer.plies != label.plies;
      if (plies_differ || (answered && labelled && made.answer.result != label.result)) {
        return fail(state, query, made.answer, label);
      }
      solved += answered ? 1 : 0;
      nodes += static_cast<double>(made.nodes);
      bytes = std::max(bytes, made.bytes);
    }
  }
  constexpr auto kEachPass = benchmark::Counter::kAvgIterations;
  const auto positions = static_cast<double>(cases.size());
  state.counters["positions"] = positions;
  state.counters["solved_%"] = {100 * solved / positions, kEachPass};
  state.counters["nodes"] = {nodes, kEachPass};
  state.counters["bytes"] = {static_cast<double>(bytes), benchmark::Counter::kDefaults, benchmark::Counter::kIs1024};
  if (cases.size() == 1) return;
  state.counters["worst_ms"] = {*std::max_element(case_ms.begin(), case_ms.end()), kEachPass};
  if (cases.front().query.shape != kQubic) return;
  // The time on the positions that the labelling solver also solved.
  double labelled_ms = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (cases[index].label.result != Result::Unknown) labelled_ms += case_ms[index];
  }
  state.counters["labelled_ms"] = {labelled_ms, kEachPass};
}

void add_solving(const std::string& name, const std::vector<Case>& cases, Detail detail, Milliseconds limit) {
  add(name, [=](benchmark::State& state) {
    Solver solver(kNoBook);
    run_cases(state, cases, [&](const Query& query) {
      solver.clear();
      const Solution found = solve(solver, query, detail, limit);
      const bool whole = detail != Detail::Distance || found.plies || found.result == Result::Draw;
      return Attempt{whole ? Truth{found.result, found.plies} : Truth{}, found.nodes, solver.memory_used()};
    });
  });
}

void add_oracle(const std::string& name, const std::vector<Case>& cases) {
  add(name, [=](benchmark::State& state) {
    Reference reference(cases.front().query);
    oracle::Oracle& oracle = reference.oracle();
    run_cases(state, cases, [&](const Query& query) {
      oracle.forget();
      const std::uint64_t before = oracle.nodes();
      const Result result = reference.result(query.position, kOracleNodesForAPosition);
      return Attempt{{result, std::nullopt}, oracle.nodes() - before, oracle.memory_used()};
    });
  });
}

void add_analysis(const std::string& name, const std::vector<Case>& cases) {
  add(name, [=](benchmark::State& state) {
    Solver solver(kNoBook);
    run_cases(state, cases, [&](const Query& query) {
      solver.clear();
      AnalysisTask task(solver, query);
      task.run_for(kNoTimeLimit);
      const Solution found = task.analysis().solution;
      return Attempt{{found.result, found.plies}, found.nodes, solver.memory_used()};
    });
  });
}

/// The time within which the solver is meant to settle an empty board.
Milliseconds time_for_empty(Shape shape) {
  return std::chrono::seconds(shape == kQubic ? 60 : shape.cell_count() > 36 ? 30 : 10);
}

}  // namespace

void register_solver() {
  for (const CaseSet& set : case_sets()) {
    const std::string name(set.name);
    const std::vector<Case> cases = read_cases(name);
    add_solving("solve/" + name, cases, Detail::Result, kTimeForAPosition);
    if (set.shape != kQubic || name == "4x4x4-marks-40-52") add_oracle("oracle/" + name, cases);
    if (set.shape != kCube || set.rules.misere) continue;
    add_solving("distance/" + name, cases, Detail::Distance, kTimeForAPosition);
    add_analysis("analyze/" + name, cases);
  }
  add_analysis("analyze/3x3x3-empty", {{{kCube, kNormal, {}}, {Result::X, 7}}});

  for (const Case& empty : read_empty_boards()) {
    add_solving("empty/" + name_of(empty.query.shape), {empty}, Detail::Result, time_for_empty(empty.query.shape));
  }
  const Case misere_cube{{kCube, kMisere, {}}, {Result::X, std::nullopt}};
  add_solving("empty/3x3x3_3-misere", {misere_cube}, Detail::Result, time_for_empty(kCube));
}

}  // namespace noughts::bench
