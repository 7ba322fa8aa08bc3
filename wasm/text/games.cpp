#include "text/games.hpp"

namespace noughts {
namespace {

using Event = MoveReader::Event;

void record_outcome(const Judge& judge, Game& game) {
  game.position = judge.position();
  game.status = judge.status();
  game.deciding_move = judge.deciding_move();
  game.winning_lines = judge.winning_lines();
}

}  // namespace

std::string_view judge_verdict(Status status, Side first) {
  if (!is_over(status)) return "Pending";
  return status == Status::Draw ? "Draw" : result_of(status) == win_for(first) ? "A" : "B";
}

std::string_view referee_verdict(Status status) {
  assert(is_over(status));
  return status == Status::Draw ? "T" : status == Status::XWon ? "X" : "O";
}

GameReader::GameReader(Input& input, const Board& board, const ReadOptions& options, int base)
    : input_(&input),
      moves_(input, board.shape(), options, base),
      board_(&board),
      options_(options),
      base_(base),
      judge_(board) {}

bool GameReader::next() {
  if (error_) return false;
  judge_ = Judge(*board_, options_.rules, {.first = options_.first});
  listed_ = 0;
  layout_ = {};
  game_.moves.clear();
  game_.warning.clear();
  game_.convention = {};
  for (;;) {
    switch (moves_.next()) {
      case Event::Move:
        if (!take_move()) return false;
        break;
      case Event::LineEnd:
        if (listed_ != 0 && line_ends_game()) return finish_game();
        break;
      case Event::ListEnd:
        return finish_game();
      case Event::End:
        if (listed_ != 0) return finish_game();
        if (game_.place.case_number == 0) error_ = moves_.nothing_found();
        return false;
      case Event::Fault:
        return fail(moves_.fault());
    }
  }
}

bool GameReader::resume() {
  if (!error_ || error_->code == Fault::Empty) return false;
  error_.reset();
  ++game_.place.case_number;
  moves_.skip_game();
  return true;
}

bool GameReader::take_move() {
  if (!moves_.is_delimited() && !fits_layout()) {
    return fail(Fault::Ambiguous, {"found moves that may go on with the game above or start another; "
                                   "expected each game on one line, or in brackets of its own"});
  }
  const Cell move = moves_.move();
  game_.convention = moves_.convention();
  if (has(listed_, move)) {
    return fail(Fault::IllegalMove, {"found ",
                                     base_ == 0 && options_.notation == Notation::Coordinates
                                         ? concat({"[", coordinates_text(board_->shape(), move, 0, ","), "]"})
                                         : concat({"cell ", move_text(board_->shape(), move, options_.notation)}),
                                     ", which has been played already; expected an empty cell"});
  }
  if (judge_.play(move) == MoveFault::None) {
    game_.moves.push_back(move);
  } else if (options_.strict) {
    return fail(Fault::IllegalMove, {"the game ended at move ", judge_.deciding_move(), "; expected no more moves"});
  }
  listed_ |= bit(move);
  return true;
}

/// A game in no list is either one line, or a column of single moves that are evenly spaced.
bool GameReader::fits_layout() {
  const int moves_before = count(listed_);
  if (layout_.open_ended) return false;
  if (layout_.moves_on_line++ > 0) return layout_.moves_on_line > moves_before;
  const int blank_lines = std::exchange(layout_.blank_lines, 0);
  if (moves_before == 1) layout_.spacing = blank_lines;
  return blank_lines <= layout_.spacing;
}

bool GameReader::line_ends_game() {
  const int moves_on_line = std::exchange(layout_.moves_on_line, 0);
  const bool over = is_over(judge_.status());
  if (moves_on_line > 1) {
    layout_.open_ended = moves_.ended_with_comma() && !over;
    game_a_line_ = true;
    return !layout_.open_ended;
  }
  if (moves_on_line == 1) return base_ == 1 && count(listed_) == 1 && lone_move_is_game();
  // Capped, so that no number of blank lines can overflow it.
  layout_.blank_lines = std::min(layout_.blank_lines + 1, kMaxCells);
  return layout_.open_ended || (over && layout_.blank_lines > layout_.spacing);
}

/// A game's first move has had a line to itself. It starts a column, unless the games round it have a line each.
bool GameReader::lone_move_is_game() {
  if (game_a_line_ || (words_are_games_ && moves_.is_one_word())) return true;
  TextSource source(input_->peek_line());
  Input line(source);
  MoveReader below(line, board_->shape(), options_, base_);
  return below.next() == Event::Move && below.next() == Event::Move;
}

bool GameReader::finish_game() {
  moves_.end_game();
  game_.place = {moves_.game_line(), game_.place.case_number + 1};
  record_outcome(judge_, game_);
  if (const int surplus = count(listed_) - judge_.moves_played(); surplus > 0) {
    game_.warning = located(game_.place, {"the game ended at move ", game_.deciding_move, ", so the ",
                                          counted(surplus, "move"), " after it cannot count"});
  }
  return true;
}

bool GameReader::fail(Fault code, std::initializer_list<Piece> text) { return fail(error_at(code, {}, text)); }

bool GameReader::fail(const InputError& error) {
  error_ = error.at({moves_.line(), game_.place.case_number + 1, count(listed_) + 1});
  return false;
}

Parsed<Game> referee_game(Input& input, const Board& board, const ReadOptions& options) {
  MoveReader moves(input, board.shape(), options, 1);
  Judge judge(board, options.rules, {.first = options.first});
  Game game;
  while (!is_over(judge.status())) {
    const Event event = moves.next();
    const Place place{moves.line(), 0, judge.moves_played() + 1};
    if (event == Event::LineEnd) continue;
    if (event == Event::Fault) return moves.fault().at(place);
    if (event == Event::End && game.moves.empty()) return moves.nothing_found();
    if (event != Event::Move) {
      return error_at(Fault::UnfinishedGame, place,
                      {"the game is unfinished after ", counted(game.moves.size(), "move"), "; expected a move by ",
                       judge.status() == Status::XToMove ? "X" : "O", ". A tie takes a full board"});
    }
    if (const MoveFault fault = judge.play(moves.move()); fault != MoveFault::None) {
      return error_at(Fault::IllegalMove, place, {move_fault_reason(fault, board.shape(), moves.move())});
    }
    game.moves.push_back(moves.move());
    game.convention = moves.convention();
  }
  game.place = {moves.game_line(), 1};
  record_outcome(judge, game);
  return game;
}

Parsed<Game> judge_game(const Board& board, std::string_view text, const ReadOptions& options) {
  TextSource source(text);
  Input input(source);
  GameReader reader(input, board, options);
  Game game;
  if (reader.next()) {
    game = reader.game();
    if (reader.next()) return error_at(reader.game().place, {"found a second game; expected one"});
  }
  if (const auto& error = reader.error()) return *error;
  return game;
}

}  // namespace noughts
