#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/reference.hpp"

namespace noughts {

/// A labelled position. The result is unknown where the labelling solver gave up; plies are given only in some sets.
struct Case {
  Query query;
  Truth label;
};

/// A file in bench/positions.
struct CaseSet {
  std::string_view name;
  Shape shape;
  Rules rules = kNormal;
};

/// The easiest first.
std::span<const CaseSet> case_sets();
std::vector<Case> read_cases(const CaseSet& set);
/// One of `case_sets`.
std::vector<Case> read_cases(std::string_view set_name);
/// The published values, unless another list is named.
std::vector<Case> read_empty_boards(std::string_view name = "empty-boards");

/// A file's bytes, by its path from the project's root. Throws if it cannot be read.
std::string read_project_file(const std::string& path);

}  // namespace noughts
