#pragma once

#include "text/brackets.hpp"
#include "text/input.hpp"
#include "text/read_options.hpp"

namespace noughts {

/// Reads moves one at a time, never looking further than the character that ends each. It knows how moves and
/// lists are written, but not the rules.
class MoveReader {
 public:
  enum class Event : std::uint8_t {
    Move,
    ListEnd,  ///< The bracket round a game has closed.
    LineEnd,  ///< Outside all brackets.
    End,
    Fault,
  };

  /// `base` is the number of the first row: 0 or 1.
  MoveReader(Input& input, Shape shape, ReadOptions options, int base)
      : input_(&input), shape_(shape), options_(std::move(options)), base_(base) {}

  Event next();

  /// After Move.
  Cell move() const { return move_; }
  /// After Move: whether it stands in a bracketed list.
  bool in_list() const { return list_depth_ > 0; }
  /// After Move or ListEnd: the line where the game starts.
  std::uint64_t game_line() const { return game_line_; }
  /// After LineEnd: whether a comma ended the line.
  bool ended_with_comma() const { return ended_with_comma_; }
  /// After Fault: what was found and what was expected.
  const InputError& fault() const { return fault_; }
  /// The line of the last thing read, blank lines aside.
  std::uint64_t line() const { return line_; }
  /// After End: the error for an input that held no moves.
  InputError nothing_found() const;

  /// Says that the moves so far, which are in no list, make a whole game.
  void end_game() { list_depth_ = kNoGame; }

 private:
  /// An event, or none if reading goes on.
  using Step = std::optional<Event>;
  /// What stood between two numbers.
  enum class Gap : std::uint8_t { Space, Comma, SpacedComma };
  static constexpr int kNoGame = -1;

  Step read_symbol();
  Step read_line_end();
  Step read_end();
  Step read_opening();
  Step read_closing();
  Step read_number();
  Step read_bare_coordinate(Gap gap);
  Step read_words();
  Step read_key();
  Step skip_value(std::string_view key);

  bool starts_title(int digits);
  bool may_hold_move(std::string_view title) const;
  bool allows_cell_name();
  void split_cell_name();
  Event finish_move(int list_depth);
  bool enter_list(int depth);
  Event fail(std::initializer_list<Piece> text);
  Event fail(Fault code, std::initializer_list<Piece> text);
  Event fail(InputError error);
  Event fail_count();
  Event fail_token();
  std::string example() const;

  Input* input_;
  Shape shape_;
  ReadOptions options_;
  int base_;
  Brackets brackets_;

  /// The numbers of the move being read.
  std::array<int, 3> numbers_{};
  int number_count_ = 0;
  int last_digits_ = 0;
  bool move_spans_lines_ = false;
  int numbers_on_line_ = 0;
  bool saw_comma_ = false;
  bool saw_space_ = false;
  /// Whether something was left out between two commas.
  bool hole_ = false;
  Gap gap_before_move_ = Gap::Space;
  /// Between the numbers of the last move on this line that was in no brackets.
  std::optional<Gap> gap_within_move_;

  /// How many brackets are open round the game's moves, and round those of the other games in the same outer list.
  int list_depth_ = kNoGame;
  int sibling_depth_ = kNoGame;
  /// Moves and games so far.
  std::uint64_t items_ = 0;

  Cell move_ = kNoCell;
  bool ended_with_comma_ = false;
  std::uint64_t line_ = 1;
  std::uint64_t game_line_ = 1;
  std::uint64_t title_line_ = 0;
  std::string title_;
  InputError fault_;
};

}  // namespace noughts
