#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace noughts::bench {

/// A program's arguments, with the file for its standard output.
struct Job {
  std::vector<std::string> arguments;
  std::filesystem::path output;
};

struct Cost {
  double milliseconds = 0;
  double peak_megabytes = 0;
};

/// Runs a process from start to exit. Throws unless it succeeds.
Cost run(const Job& job);

/// Each job's median time and highest peak. The jobs take turns, so that all meet the same conditions.
std::vector<Cost> compare(const std::vector<Job>& jobs, int rounds);

/// Throws unless the files are equal.
void require_same(const std::filesystem::path& one, const std::filesystem::path& other);

}  // namespace noughts::bench
