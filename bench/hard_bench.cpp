#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

#include "oracle/case_files.hpp"
#include "oracle/samples.hpp"
#include "search/analysis.hpp"
#include "search/team.hpp"
#include "suite.hpp"

// Work that takes seconds a position, so each benchmark makes one pass. Every position starts from a cold table.

namespace noughts::bench {
namespace {

constexpr SolverOptions kSearchOnly{.use_book = false};

/// Fails the benchmark on a result that contradicts the label.
bool agrees(benchmark::State& state, const Case& labelled, Result found) {
  if (found == Result::Unknown || labelled.label.result == Result::Unknown || found == labelled.label.result) {
    return true;
  }
  fail(state, labelled.query, {found, std::nullopt}, labelled.label);
  return false;
}

Solution solve_alone(const Query& query, Milliseconds limit) {
  Solver solver(kSearchOnly);
  return solve(solver, query, Detail::Result, limit);
}

/// The same search twice at once, which shows what the machine's second core is worth.
Solution solve_twice(const Query& query, Milliseconds limit) {
  std::thread twin([&] { solve_alone(query, limit); });
  const Solution answer = solve_alone(query, limit);
  twin.join();
  return answer;
}

/// Takes the answer of the first of two threads to finish, with the nodes of both.
Solution solve_together(const Query& query, Milliseconds limit) {
  Team team(kSearchOnly, 2);
  std::atomic<std::uint64_t> nodes = 0;
  std::atomic<bool> solved = false;
  Solution answer;
  const auto work = [&, start = Clock::now()](int member) {
    SolveTask task(team.member(member), query, Detail::Result);
    while (!solved && Clock::now() - start < limit) {
      if (task.step() && !solved.exchange(true)) answer = task.solution();
    }
    nodes += task.solution().nodes;
  };
  std::thread helper(work, 1);
  work(0);
  helper.join();
  answer.nodes = nodes;
  return answer;
}

/// Each position on one thread and on two, by turns. The figures are geometric means.
void add_two_threads(const std::string& name, const std::vector<Case>& cases, Milliseconds limit) {
  add(name, [=](benchmark::State& state) {
    struct Logarithms {
      double time = 0;
      double nodes = 0;
    } alone, together, twice;
    for ([[maybe_unused]] auto iteration : state) {
      for (const Case& each : cases) {
        for (const auto& [way, sums] : {std::pair(&solve_alone, &alone), std::pair(&solve_together, &together),
                                        std::pair(&solve_twice, &twice)}) {
          const auto start = Clock::now();
          const Solution found = way(each.query, limit);
          sums->time += std::log(milliseconds_since(start));
          sums->nodes += std::log(static_cast<double>(found.nodes));
          if (!agrees(state, each, found.result)) return;
        }
      }
    }
    const auto mean = [&](double logarithms) { return std::exp(logarithms / static_cast<double>(cases.size())); };
    state.counters["speed_up"] = mean(alone.time - together.time);
    state.counters["nodes_ratio"] = mean(together.nodes - alone.nodes);
    state.counters["speed_up_apart"] = 2 * mean(alone.time - twice.time);
  })->Iterations(1);
}

void add_results(const std::string& name, const std::vector<Case>& cases, Milliseconds limit) {
  add(name, [=](benchmark::State& state) {
    std::vector<double> times;
    double solved = 0;
    for ([[maybe_unused]] auto iteration : state) {
      for (const Case& each : cases) {
        const auto start = Clock::now();
        const Result found = solve_alone(each.query, limit).result;
        if (!agrees(state, each, found)) return;
        times.push_back(milliseconds_since(start));
        solved += found == Result::Unknown ? 0 : 1;
      }
    }
    double logarithms = 0;
    for (const double time : times) logarithms += std::log(time);
    state.counters["solved"] = solved;
    if (cases.size() == 1) return;
    state.counters["positions"] = static_cast<double>(cases.size());
    state.counters["geometric_mean_ms"] = std::exp(logarithms / static_cast<double>(times.size()));
    state.counters["worst_ms"] = *std::max_element(times.begin(), times.end());
  })->Iterations(1);
}

/// How much of the board an analysis fills in, with the book.
void add_coverage(const std::string& name, const std::vector<Case>& cases, Milliseconds limit) {
  add(name, [=](benchmark::State& state) {
    double whole = 0;
    double won = 0;
    double exact = 0;
    for ([[maybe_unused]] auto iteration : state) {
      for (const Case& each : cases) {
        Solver solver;
        AnalysisTask task(solver, each.query);
        task.run_for(limit);
        const Analysis found = task.analysis();
        if (!agrees(state, each, found.solution.result)) return;
        const auto is_valued = [](const MoveValue& move) { return move.result != Result::Unknown; };
        whole += std::all_of(found.moves.begin(), found.moves.end(), is_valued) ? 1 : 0;
        won += found.solution.result == Result::X || found.solution.result == Result::O ? 1 : 0;
        exact += found.solution.plies ? 1 : 0;
      }
    }
    state.counters["every_move_%"] = 100 * whole / static_cast<double>(cases.size());
    state.counters["exact_plies_%"] = 100 * exact / won;
  })->Iterations(1);
}

/// The centre wins, and a corner, an edge and a face stand for the other first moves.
std::vector<Case> misere_cube_openings() {
  const Query empty{kCube, kMisere, {}};
  std::vector<Case> openings;
  for (const Cell move : {0, 1, 4}) openings.push_back({empty.after(move), {Result::O, std::nullopt}});
  openings.push_back({empty.after(13), {Result::X, std::nullopt}});
  return openings;
}

}  // namespace

void register_hard() {
  const std::vector<Case> hard = read_cases(CaseSet{"4x4x4-hard", kQubic});
  add_results("hard/4x4x4-hard", hard, std::chrono::seconds(30));
  add_two_threads("hard/4x4x4-hard/two-threads", hard, std::chrono::seconds(30));
  add_coverage("hard/4x4x4-played", read_cases(CaseSet{"4x4x4-played", kQubic}), std::chrono::seconds(3));
  add_results("hard/3x3x3-misere-openings", misere_cube_openings(), std::chrono::seconds(30));
  for (const Case& board : read_empty_boards("open-boards")) {
    add_results("hard/empty/" + name_of(board.query.shape), {board}, std::chrono::seconds(20));
  }
}

}  // namespace noughts::bench
