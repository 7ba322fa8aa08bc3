#include "bindings/values.hpp"

#include "text/parse.hpp"

namespace noughts::bindings {
namespace {

std::vector<Cell> read_cells(const val& list) {
  std::vector<Cell> cells(int_at(list, "length"));
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = list[i].as<Cell>();
  return cells;
}

Result read_result(const val& value) {
  const std::string name = text_at(value, "result");
  for (const Result result : {Result::X, Result::O, Result::Draw}) {
    if (name == result_name(result)) return result;
  }
  return Result::Unknown;
}

std::optional<int> optional_int_at(const val& value, const char* name) {
  return is_set(value, name) ? std::optional(int_at(value, name)) : std::nullopt;
}

}  // namespace

Plain cell_or_null(Cell cell) { return cell != kNoCell ? Plain(cell) : nullptr; }
Plain text_or_null(std::string_view text) { return !text.empty() ? Plain(text) : nullptr; }
Plain side_or_null(std::optional<Side> side) { return side ? Plain(side_name(*side)) : nullptr; }

val cell_list(std::span<const Cell> cells) { return array(cells, std::identity()); }
val cell_list(Mask cells) { return array(CellsOf(cells), std::identity()); }
val line_list(std::span<const Mask> lines) {
  return array(lines, [](Mask line) { return cell_list(line); });
}

val solution_value(const Solution& solution) {
  return object({{"result", result_name(solution.result)},
                 {"plies", solution.plies},
                 {"move", cell_or_null(solution.move)},
                 {"nodes", solution.nodes}});
}

val analysis_value(const Analysis& analysis) {
  val value = solution_value(analysis.solution);
  value.set("cannotWin", side_or_null(analysis.solution.cannot_win).value());
  value.set("moves", array(analysis.moves, [](const MoveValue& move) {
              return object({{"cell", move.cell}, {"result", result_name(move.result)}, {"plies", move.plies}});
            }));
  value.set("line", cell_list(analysis.line));
  return value;
}

Rules read_rules(const val& request) { return {.misere = flag_at(request, "misere")}; }

Parsed<Query> read_position(const val& request) {
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return shape.error();
  const Parsed<Position> start = parse_position(*shape, text_at(request, "position"));
  if (!start) return start.error();
  const Parsed<Position> position = play_moves(Board(*shape), *start, read_cells(request["moves"]));
  if (!position) return position.error();
  return Query{*shape, read_rules(request), *position};
}

Parsed<Query> read_query(const val& request) {
  Parsed<Query> query = read_position(request);
  if (!query) return query;
  const State state = examine(Board(query->shape), query->position, query->rules);
  if (!state.legal()) return impossible_position({}, state.illegality, query->position);
  return query;
}

Analysis read_analysis(const val& value) {
  Analysis analysis;
  Solution& solution = analysis.solution;
  solution.result = read_result(value);
  solution.plies = optional_int_at(value, "plies");
  solution.move = optional_int_at(value, "move").value_or(kNoCell);
  solution.nodes = static_cast<std::uint64_t>(number_at(value, "nodes"));
  if (is_set(value, "cannotWin")) solution.cannot_win = text_at(value, "cannotWin") == "x" ? Side::X : Side::O;

  const val moves = value["moves"];
  analysis.moves.resize(int_at(moves, "length"));
  for (std::size_t i = 0; i < analysis.moves.size(); ++i) {
    const val move = moves[i];
    analysis.moves[i] = {int_at(move, "cell"), read_result(move), optional_int_at(move, "plies"), {}, {}};
  }
  analysis.line = read_cells(value["line"]);
  return analysis;
}

}  // namespace noughts::bindings
