#include "text/parse.hpp"

#include "text/move_reader.hpp"
#include "text/positions.hpp"

namespace noughts {

Parsed<Position> parse_position(Shape shape, std::string_view text, const ReadOptions& options) {
  if (made_of(text, " \t\r\n")) return Position{.first = options.first};
  TextSource source(text);
  Input input(source);
  PositionReader reader(input, shape, options);
  Position position;
  if (reader.next()) {
    position = reader.position();
    if (reader.next()) {
      return error_at(Fault::WrongBoard, reader.place(),
                      {"found a second position; expected one on the ", board_name(shape), " board"});
    }
  }
  if (const auto& error = reader.error()) return *error;
  if (reader.place().case_number == 0) return error_at({1}, {"found a count of 0; expected one position"});
  return position;
}

Parsed<std::vector<Cell>> parse_moves(Shape shape, std::string_view text, const ReadOptions& options) {
  using Event = MoveReader::Event;
  TextSource source(text);
  Input input(source);
  MoveReader reader(input, shape, options, 1);
  std::vector<Cell> moves;
  bool closed = false;
  for (Event event = reader.next(); event != Event::End; event = reader.next()) {
    const Place place{reader.line(), 0, static_cast<int>(moves.size()) + 1};
    if (event == Event::Fault) return reader.fault().at(place);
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

Parsed<Reading> parse_setup(Shape shape, std::string_view start, std::string_view game, std::span<const Cell> moves,
                            const ReadOptions& options) {
  const Parsed<Position> begun = parse_position(shape, start, options);
  if (!begun) return begun.error();
  const Parsed<std::vector<Cell>> written = parse_moves(shape, game, options);
  if (!written) return written.error();
  std::vector<Cell> all = *written;
  all.insert(all.end(), moves.begin(), moves.end());
  const Parsed<Position> position = play_moves(Board(shape), *begun, all);
  if (!position) return position.error();
  return Reading{shape, *position, {}};
}

Parsed<Position> play_moves(const Board& board, Position start, std::span<const Cell> moves) {
  if (moves.empty()) return start;
  if (auto error = check_possible(board, start)) return *error;
  if (is_over(examine(board, start).status)) {
    return error_at(Fault::IllegalMove, {.move = 1},
                    {move_fault_reason(MoveFault::GameOver, board.shape(), moves.front())});
  }
  Judge judge(board, kNormal, start);
  for (const Cell move : moves) {
    if (const MoveFault fault = judge.play(move); fault != MoveFault::None) {
      return error_at(Fault::IllegalMove, {.move = judge.moves_played() + 1},
                      {move_fault_reason(fault, board.shape(), move)});
    }
  }
  return judge.position();
}

std::optional<Side> possible_if_first(const Board& board, Position position) {
  if (examine(board, position).legal()) return {};
  position.first = other(position.first);
  return examine(board, position).legal() ? std::optional(position.first) : std::nullopt;
}

std::string impossibility(const Board& board, Position position) {
  const std::optional<Side> first = possible_if_first(board, position);
  return concat({illegality_reason(examine(board, position).illegality, position),
                 first ? concat({". It is possible only if ", mark_name(*first), " moved first"}) : ""});
}

std::optional<InputError> check_possible(const Board& board, Position position, Place place) {
  if (examine(board, position).legal()) return {};
  const std::optional<Side> first = possible_if_first(board, position);
  const InputError error = error_at(first ? Fault::OtherFirst : Fault::ImpossiblePosition, place,
                                    {"this position cannot arise: ", impossibility(board, position)});
  return first ? error.with("first", side_name(*first)) : error;
}

}  // namespace noughts
