#include "problems/problem.hpp"

#include <algorithm>
#include <array>

#include "text/heading.hpp"
#include "text/move_reader.hpp"

namespace noughts {
namespace {

constexpr std::array<std::string_view, 4> kNames{"judge", "referee", "ada", "solve"};
constexpr std::size_t kSampleBytes = 8192;

/// Whether some line is a row of cells. Dashes alone may be the underline of a title.
bool holds_cells(std::string_view sample) {
  TextSource source(sample);
  for (Input input(source); input.peek() != Input::kEnd; input.skip_line()) {
    const std::string_view line = input.peek_line();
    const std::string_view data = trim(line.substr(heading_of(line).length));
    if (std::cmp_less(data.size(), kCube.width)) continue;
    if (made_of(data, "xXoO0.-_b#/|,; \"'[](){}") && holds_any(data, "xXoO._")) return true;
  }
  return false;
}

}  // namespace

std::string_view problem_name(Problem problem) { return kNames[static_cast<std::size_t>(problem)]; }

Parsed<Problem> parse_problem(std::string_view name) {
  const auto found = std::ranges::find(kNames, name);
  if (found != kNames.end()) return static_cast<Problem>(found - kNames.begin());
  return error_at(Fault::BadOption, {}, {"found the problem ", quote(name), "; expected judge, referee, ada or solve"});
}

Problem detect_problem(std::string_view text, Shape shape) {
  using Event = MoveReader::Event;
  const std::string_view sample = text.substr(0, kSampleBytes);
  if (holds_cells(sample)) return Problem::Ada;

  // Only a list, or a 0 in the first move, marks moves as counted from 0. A later 0 is more likely a slip.
  TextSource source(sample);
  Input input(source);
  MoveReader reader(input, shape, {}, 0);
  Event event = reader.next();
  while (event == Event::LineEnd) event = reader.next();
  if (event != Event::Move) return holds_any(sample, "[{") ? Problem::Judge : Problem::Referee;
  const bool has_zero = concat({",", coordinates_text(shape, reader.move(), 0, ",")}).find(",0") != std::string::npos;
  return reader.in_list() || has_zero ? Problem::Judge : Problem::Referee;
}

}  // namespace noughts
