#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "oracle/case_files.hpp"

// Node counts do not depend on the machine, so they show any change to the search, meant or not.

namespace noughts {
namespace {

constexpr int kPositionsFromEachSet = 20;

std::string signature() {
  Solver solver({.use_book = false});
  std::ostringstream text;
  for (const CaseSet& set : case_sets()) {
    std::uint64_t nodes = 0;
    int positions = 0;
    for (const auto& [query, label] : read_cases(set.name)) {
      if (label.result == Result::Unknown) continue;
      solver.clear();
      nodes += solve(solver, query, label.plies ? Detail::Distance : Detail::Move).nodes;
      if (++positions == kPositionsFromEachSet) break;
    }
    text << set.name << ' ' << nodes << '\n';
  }
  return text.str();
}

int check(const std::string& path) {
  std::ostringstream recorded;
  recorded << std::ifstream(path).rdbuf();
  const std::string measured = signature();
  if (measured == recorded.str()) return 0;
  std::cerr << "The node counts have changed.\n\nRecorded:\n"
            << recorded.str() << "\nMeasured:\n"
            << measured << "\nIf that is meant, run: cmake --build build/native --target refresh_signature\n";
  return 1;
}

int write(const std::string& path) {
  const std::string measured = signature();
  std::cout << measured;
  if (std::ofstream(path) << measured << std::flush) return 0;
  std::cerr << "cannot write " << path << '\n';
  return 1;
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  const std::string mode = argc == 3 ? argv[1] : "";
  if (mode == "--check") return noughts::check(argv[2]);
  if (mode == "--write") return noughts::write(argv[2]);
  std::cerr << "usage: node_signature --check|--write FILE\n";
  return 2;
}
