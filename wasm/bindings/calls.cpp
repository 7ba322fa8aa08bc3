// The calls that answer at once, on the caller's thread.
#include <emscripten/bind.h>

#include "bindings/values.hpp"
#include "play/tactics.hpp"
#include "text/games.hpp"
#include "text/parse.hpp"

namespace noughts::bindings {
namespace {

val board(const std::string& name) {
  const Parsed<Shape> shape = parse_board(name);
  if (!shape) return fault(shape.error());
  return object(
      {{"name", board_name(*shape)},
       {"width", shape->width},
       {"height", shape->height},
       {"depth", shape->depth},
       {"run", shape->run},
       {"lines", line_list(Board(*shape).lines())},
       {"cellNames", array(CellsOf(shape->all_cells()), [&](Cell cell) { return cell_name(*shape, cell); })}});
}

val judge(const val& request) {
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return fault(shape.error());
  const GameRules rules{read_rules(request), flag_at(request, "strict")};
  const Parsed<Game> game = judge_game(Board(*shape), text_at(request, "text"), rules);
  if (!game) return fault(game.error());

  Mask winning_cells = 0;
  for (const Mask line : game->winning_lines) winning_cells |= line;
  return object({{"verdict", judge_verdict(game->status)},
                 {"winningCells", cell_list(winning_cells)},
                 {"winningLines", line_list(game->winning_lines)},
                 {"decidingMove", game->deciding_move != 0 ? Plain(game->deciding_move) : nullptr},
                 {"warning", text_or_null(game->warning)}});
}

val live_line_value(const LiveLine& line) {
  return object(
      {{"side", side_name(line.side)}, {"cells", cell_list(line.cells)}, {"missing", cell_list(line.missing)}});
}

val state(const val& request) {
  const Parsed<Query> query = read_position(request);
  if (!query) return fault(query.error());
  const Board board(query->shape);
  const Position position = query->position;
  const State state = examine(board, position, query->rules);
  const bool in_play = state.legal() && !is_over(state.status);
  const auto tactics_of = [&](Side side) {
    const Tactics found = in_play ? tactics(board, position, side) : Tactics{};
    return object({{"threats", cell_list(found.threats)}, {"forks", cell_list(found.forks)}});
  };
  return object({{"status", state.legal() ? status_name(state.status) : "illegal"},
                 {"reason", state.legal() ? nullptr : Plain(illegality_reason(state.illegality, position))},
                 {"position", position_text(query->shape, position)},
                 {"cells", cells_text(query->shape, position)},
                 {"turn", in_play ? Plain(side_name(position.turn())) : nullptr},
                 {"legal", cell_list(state.legal_moves)},
                 {"winningLines", line_list(complete_lines(board, position))},
                 {"liveLines", array(live_lines(board, position), live_line_value)},
                 {"tactics", object({{"x", tactics_of(Side::X)}, {"o", tactics_of(Side::O)}})}});
}

val moves(const val& request) {
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return fault(shape.error());
  const Parsed<std::vector<Cell>> cells = parse_moves(*shape, text_at(request, "text"));
  return cells ? cell_list(*cells) : fault(cells.error());
}

val merge_shares(const val& request, const val& values) {
  const Parsed<Query> query = read_query(request);
  if (!query) return fault(query.error());
  std::vector<Analysis> shares(int_at(values, "length"));
  for (std::size_t i = 0; i < shares.size(); ++i) shares[i] = read_analysis(values[i]);
  return analysis_value(merge(*query, shares));
}

}  // namespace

EMSCRIPTEN_BINDINGS(calls) {
  emscripten::function("board", board);
  emscripten::function("judge", judge);
  emscripten::function("state", state);
  emscripten::function("parseMoves", moves);
  emscripten::function("merge", merge_shares);
}

}  // namespace noughts::bindings
