#include "text/parse.hpp"

#include "text/move_reader.hpp"
#include "text/positions.hpp"

namespace noughts {

Parsed<Position> parse_position(Shape shape, std::string_view text) {
  if (made_of(text, " \t\r\n")) return Position{};
  TextSource source(text);
  Input input(source);
  PositionReader reader(input, shape);
  Position position;
  if (reader.next()) {
    position = reader.position();
    if (reader.next()) {
      return error_at(reader.place(), {"found a second position; expected one on the ", board_name(shape), " board"});
    }
  }
  if (const auto& error = reader.error()) return *error;
  if (reader.place().case_number == 0) return error_at({1}, {"found a count of 0; expected one position"});
  return position;
}

Parsed<std::vector<Cell>> parse_moves(Shape shape, std::string_view text) {
  using Event = MoveReader::Event;
  TextSource source(text);
  Input input(source);
  MoveReader reader(input, shape, 1);
  std::vector<Cell> moves;
  bool closed = false;
  for (Event event = reader.next(); event != Event::End; event = reader.next()) {
    const Place place{reader.line(), 0, static_cast<int>(moves.size()) + 1};
    if (event == Event::Fault) return error_at(place, {reader.fault()});
    if (event == Event::LineEnd) continue;
    if (closed) return error_at(place, {"found a second list of moves; expected one"});
    closed = event == Event::ListEnd;
    if (closed) continue;
    if (place.move > shape.cell_count()) {
      return error_at(place, {"found more moves than the ", board_name(shape), " board has cells"});
    }
    moves.push_back(reader.move());
  }
  if (moves.empty() && !closed && !made_of(decode_text(text), " \n")) return reader.nothing_found();
  return moves;
}

Parsed<Position> play_moves(const Board& board, Position start, std::span<const Cell> moves) {
  if (moves.empty()) return start;
  const State state = examine(board, start);
  if (!state.legal()) return impossible_position({}, state.illegality, start);
  if (is_over(state.status)) {
    return error_at({.move = 1}, {move_fault_reason(MoveFault::GameOver, board.shape(), moves.front())});
  }
  Judge judge(board, kNormal, start);
  for (const Cell move : moves) {
    if (const MoveFault fault = judge.play(move); fault != MoveFault::None) {
      return error_at({.move = judge.moves_played() + 1}, {move_fault_reason(fault, board.shape(), move)});
    }
  }
  return judge.position();
}

InputError impossible_position(Place place, Illegality illegality, Position position) {
  return error_at(place, {"this position cannot arise: ", illegality_reason(illegality, position)});
}

}  // namespace noughts
