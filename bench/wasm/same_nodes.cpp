// Times one position set on a fixed number of nodes, so that a native and a WebAssembly build do the same work.
// With no argument it lists the sets. `npm run bench` runs both builds by turns and compares them.
#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>

#include "oracle/case_files.hpp"
#include "search/solver.hpp"

namespace noughts::bench {
namespace {

/// The worker's table, with no book.
constexpr SolverOptions kOptions{std::size_t{64} << 20, false};
constexpr std::uint64_t kNodesForAPosition = 20'000;
/// A set's remaining positions are left out once this many nodes are spent.
constexpr std::uint64_t kNodesForASet = 1'000'000;
/// The first passes warm the WebAssembly compiler up; the quickest pass is reported.
constexpr int kLeastPasses = 3;
constexpr Milliseconds kLeastTime{500};

struct Pass {
  int positions = 0;
  int solved = 0;
  std::uint64_t nodes = 0;
  Milliseconds time{};
};

Pass solve_all(Solver& solver, const std::vector<Case>& cases) {
  Pass pass;
  const auto start = Clock::now();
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
    if (pass.nodes >= kNodesForASet) break;
  }
  pass.time = Clock::now() - start;
  return pass;
}

void time_set(std::string_view name) {
  const std::vector<Case> cases = read_cases(name);
  Solver solver(kOptions);
  const auto start = Clock::now();
  Pass best = solve_all(solver, cases);
  for (int passes = 1; passes < kLeastPasses || Clock::now() - start < kLeastTime; ++passes) {
    best.time = std::min(best.time, solve_all(solver, cases).time);
  }
  std::printf(R"({"positions":%d,"solved":%d,"nodes":%)" PRIu64 R"(,"bytes":%zu,"ms":%f})"
              "\n",
              best.positions, best.solved, best.nodes, solver.memory_used(), best.time.count());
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
