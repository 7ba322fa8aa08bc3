#include "problems/problem.hpp"

#include <algorithm>
#include <array>

#include "problems/ada.hpp"
#include "text/games.hpp"
#include "text/heading.hpp"
#include "text/positions.hpp"

namespace noughts {
namespace {

constexpr std::array<std::string_view, 5> kNames{"judge", "referee", "ada", "solve", "move"};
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

bool starts_with_ada_case(std::string_view sample, const ReadOptions& options) {
  TextSource source(sample);
  Input input(source);
  PositionReader reader(input, kCube, options);
  return reader.next() && !check_ada_case(Board(kCube), reader.position(), {});
}

bool starts_with_position(std::string_view sample, Shape shape, const ReadOptions& options) {
  TextSource source(sample);
  Input input(source);
  return PositionReader(input, shape, options).next();
}

bool starts_with_game(std::string_view sample, Shape shape, const ReadOptions& options, int base) {
  const Board board(shape);
  TextSource source(sample);
  Input input(source);
  return GameReader(input, board, options, base).next();
}

/// Nine rows of three may be one cube or three flat boards.
Problem problem_of_boards(std::string_view sample, Shape shape, const ReadOptions& options) {
  if (shape == kCube || !starts_with_position(sample, shape, options)) return Problem::Ada;
  const bool has_flat_lines = holds_any(sample, "/") && sample.find("//") == std::string_view::npos;
  return !has_flat_lines && starts_with_ada_case(sample, options) ? Problem::Ada : Problem::Move;
}

}  // namespace

std::string_view problem_name(Problem problem) { return kNames[static_cast<std::size_t>(problem)]; }

Parsed<Problem> parse_problem(std::string_view name) {
  const auto found = std::ranges::find(kNames, name);
  if (found != kNames.end()) return static_cast<Problem>(found - kNames.begin());
  return error_at(Fault::BadOption, {},
                  {"found the problem ", quote(name), "; expected judge, referee, ada, solve or move"});
}

Problem detect_problem(std::string_view text, Shape shape, const ReadOptions& options) {
  using Event = MoveReader::Event;
  const std::string_view sample = text.substr(0, kSampleBytes);
  if (holds_cells(sample)) return problem_of_boards(sample, shape, options);
  if (!starts_with_game(sample, shape, options, 0) && !starts_with_game(sample, shape, options, 1)) {
    if (starts_with_position(sample, shape, options)) return problem_of_boards(sample, shape, options);
    if (starts_with_position(sample, kCube, options)) return Problem::Ada;
  }

  // Only a list, or a 0 in the first move, marks moves as counted from 0. A later 0 is more likely a slip.
  TextSource source(sample);
  Input input(source);
  MoveReader reader(input, shape, options, 0);
  Event event = reader.next();
  while (event == Event::LineEnd) event = reader.next();
  if (event != Event::Move) return holds_any(sample, "[{") ? Problem::Judge : Problem::Referee;
  const bool has_zero = concat({",", coordinates_text(shape, reader.move(), 0, ",")}).find(",0") != std::string::npos;
  return reader.in_list() || has_zero ? Problem::Judge : Problem::Referee;
}

}  // namespace noughts
