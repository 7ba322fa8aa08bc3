#include "oracle/case_files.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace noughts {
namespace {

constexpr CaseSet kSets[] = {
    {"3x3-all", kGrid},
    {"3x3-misere", kGrid, kMisere},
    {"3x3x3-mixed", kCube},
    {"3x3x3-quiet", kCube},
    {"3x3x3-no-centre", kCube},
    {"3x3x3-misere", kCube, kMisere},
    {"5x5-4", {5, 5, 1, 4}},
    {"6x5-4", {6, 5, 1, 4}},
    {"4x4x4-marks-40-52", kQubic},
    {"4x4x4-marks-28-39", kQubic},
    {"4x4x4-marks-16-27", kQubic},
    {"4x4x4-marks-08-15", kQubic},
    {"4x4x4-marks-03-07", kQubic},
};

Result result_named(const std::string& name) {
  if (name == "x") return Result::X;
  if (name == "o") return Result::O;
  if (name == "draw") return Result::Draw;
  if (name == "unknown") return Result::Unknown;
  throw std::runtime_error("not a result: " + name);
}

Shape shape_named(const std::string& name) {
  std::istringstream in(name);
  Shape shape;
  in >> shape.width;
  in.ignore() >> shape.height;
  shape.run = std::min(shape.width, shape.height);
  if (in.peek() == 'x') {
    in.ignore() >> shape.depth;
    shape.run = std::min(shape.run, shape.depth);
  }
  if (in.peek() == ':') in.ignore() >> shape.run;
  return shape;
}

template <typename MakeQuery>
std::vector<Case> read_labelled(std::string_view name, MakeQuery make_query) {
  std::istringstream file(read_project_file("bench/positions/" + std::string(name) + ".txt"));
  std::vector<Case> cases;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string subject;
    std::string result;
    words >> subject >> result;
    Truth label{result_named(result), std::nullopt};
    if (int plies = 0; words >> plies) label.plies = plies;
    cases.push_back({make_query(subject), label});
  }
  return cases;
}

}  // namespace

std::span<const CaseSet> case_sets() { return kSets; }

std::vector<Case> read_cases(const CaseSet& set) {
  return read_labelled(set.name, [&](const std::string& cells) {
    return Query{set.shape, set.rules, position_of(cells)};
  });
}

std::vector<Case> read_cases(std::string_view set_name) {
  for (const CaseSet& set : kSets) {
    if (set.name == set_name) return read_cases(set);
  }
  throw std::runtime_error("no such set: " + std::string(set_name));
}

std::vector<Case> read_empty_boards(std::string_view name) {
  return read_labelled(name, [](const std::string& board) { return Query{shape_named(board), kNormal, {}}; });
}

std::string read_project_file(const std::string& path) {
  const std::ifstream file(NOUGHTS_SOURCE_DIR "/" + path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace noughts
