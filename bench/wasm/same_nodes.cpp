// Times one position set on a fixed number of nodes, so that a native and a WebAssembly build do the same work.
// With no argument it lists the sets. `npm run bench` runs both builds by turns and compares them.
#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "oracle/case_files.hpp"
#include "search/solver.hpp"

namespace noughts::bench {
namespace {

/// The worker's table, with no book.
constexpr SolverOptions kOptions{std::size_t{63} << 20, false};
constexpr std::uint64_t kNodesForAPosition = 20'000;
/// A set's remaining positions are left out once this many nodes are spent.
constexpr std::uint64_t kNodesForASet = 1'000'000;
/// A pass is timed in laps of at least this many nodes, and each lap's quickest time counts. That leaves out the
/// warming of the WebAssembly compiler, and whatever else the machine did.
constexpr std::uint64_t kNodesForALap = 2000;
constexpr int kLeastPasses = 10;
constexpr Milliseconds kLeastTime{500};

struct Pass {
  int positions = 0;
  int solved = 0;
  std::uint64_t nodes = 0;
  std::size_t bytes = 0;
  std::vector<Milliseconds> laps;
};

Pass solve_all(Solver& solver, const std::vector<Case>& cases) {
  Pass pass;
  auto lap_start = Clock::now();
  std::uint64_t lap_end = kNodesForALap;
  for (const auto& [query, label] : cases) {
    solver.clear();
    SolveTask task(solver, query, Detail::Result);
    while (!task.step() && task.solution().nodes < kNodesForAPosition) continue;
    const Result result = task.solution().result;
    if (result != Result::Unknown && label.result != Result::Unknown && result != label.result) {
      std::fprintf(stderr, "wrong answer for position %d\n", pass.positions + 1);
      std::exit(1);
    }
    ++pass.positions;
    pass.solved += result != Result::Unknown ? 1 : 0;
    pass.nodes += task.solution().nodes;
    pass.bytes = std::max(pass.bytes, solver.memory_used());
    if (pass.nodes >= kNodesForASet) break;
    if (pass.nodes < lap_end) continue;
    const auto now = Clock::now();
    pass.laps.emplace_back(now - std::exchange(lap_start, now));
    lap_end = pass.nodes + kNodesForALap;
  }
  pass.laps.emplace_back(Clock::now() - lap_start);
  return pass;
}

void time_set(std::string_view name) {
  const std::vector<Case> cases = read_cases(name);
  Solver solver(kOptions);
  const auto start = Clock::now();
  Pass best = solve_all(solver, cases);
  for (int passes = 1; passes < kLeastPasses || Clock::now() - start < kLeastTime; ++passes) {
    const Pass pass = solve_all(solver, cases);
    for (std::size_t lap = 0; lap < best.laps.size(); ++lap)
      best.laps[lap] = std::min(best.laps[lap], pass.laps.at(lap));
  }
  const Milliseconds time = std::accumulate(best.laps.begin(), best.laps.end(), Milliseconds());
  std::printf(R"({"positions":%d,"solved":%d,"nodes":%)" PRIu64 R"(,"bytes":%zu,"ms":%f})"
              "\n",
              best.positions, best.solved, best.nodes, best.bytes, time.count());
}

}  // namespace
}  // namespace noughts::bench

int main(int count, char** arguments) {
  if (count > 1) {
    noughts::bench::time_set(arguments[1]);
    return 0;
  }
  for (const noughts::CaseSet& set : noughts::case_sets()) std::puts(std::string(set.name).c_str());
}
