#pragma once

#include <vector>

#include "text/move_reader.hpp"

namespace noughts {

/// A judged game.
struct Game {
  /// Where it starts in the input.
  Place place;
  /// Up to the move that ended it.
  std::vector<Cell> moves;
  Status status = Status::XToMove;
  /// From 1; 0 while the game goes on.
  int deciding_move = 0;
  std::vector<Mask> winning_lines;
  /// Empty unless the list went on after the end.
  std::string warning;
};

struct GameRules {
  Rules rules = kNormal;
  /// Whether a move after the end is an error.
  bool strict = false;
};

/// `A`, `B`, `Draw` or `Pending`.
std::string_view judge_verdict(Status status);
/// `X`, `O` or `T`, for a finished game.
std::string_view referee_verdict(Status status);

/// Reads and judges move lists counted from 0, a game at a time. The input and the board must outlive it.
class GameReader {
 public:
  GameReader(Input& input, const Board& board, GameRules rules = {});

  /// False at the end of the input, or at an error.
  bool next();
  const Game& game() const { return game_; }
  const std::optional<InputError>& error() const { return error_; }

 private:
  /// How a game that is in no list has been laid out so far.
  struct Layout {
    int moves_on_line = 0;
    int blank_lines = 0;
    /// The blank lines between its first two moves.
    int spacing = 0;
    bool open_ended = false;
  };

  bool take_move();
  bool fits_layout();
  bool line_ends_game();
  bool finish_game();
  bool fail(std::initializer_list<Piece> text);

  MoveReader moves_;
  const Board* board_;
  GameRules rules_;
  Judge judge_;
  Game game_;
  /// Moves after the end of the game included.
  Mask listed_ = 0;
  Layout layout_;
  std::optional<InputError> error_;
};

/// Reads one game counted from 1, up to the move that ends it and no further.
Parsed<Game> referee_game(Input& input, const Board& board, Rules rules = {});

/// Exactly one move list, counted from 0.
Parsed<Game> judge_game(const Board& board, std::string_view text, GameRules rules = {});

}  // namespace noughts
