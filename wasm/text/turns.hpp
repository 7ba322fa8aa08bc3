#pragma once

#include "text/read_options.hpp"

namespace noughts {

/// Checks what the record of one game says of its own turns: who makes each move, and the move's number.
/// Each method that can fail returns a fault that has no place yet.
class Turns {
 public:
  explicit Turns(Side first) : first_(first) {}

  /// The side that a player's name stands for: a mark, one of the user's symbols, or `A`, `B`, `P1`, `P2`.
  std::optional<Side> side_of(std::string_view name, const ReadOptions& options) const;

  std::optional<InputError> note_move();
  /// A name that stands before its move, or after it.
  std::optional<InputError> note_player(std::string_view name, Side side);
  /// A name in the next move's own record. It may be any name, as long as the players alternate.
  std::optional<InputError> note_own_player(std::string_view name, const ReadOptions& options);
  /// A number stands before each move, or before each two.
  std::optional<InputError> note_number(int number);

  int moves() const { return moves_; }
  bool names_players() const { return players_ > 0; }
  bool is_numbered() const { return numbers_ > 0; }
  /// Whether the number would start another game.
  bool restarts(int number) const { return moves_ > 0 && (numbers_ == 0 || number == first_number_); }

 private:
  std::optional<InputError> check(std::string_view name, Side side, int move) const;

  Side first_;
  int moves_ = 0;
  int players_ = 0;
  bool players_lead_ = false;
  std::string last_player_;
  int numbers_ = 0;
  int first_number_ = 1;
  int moves_at_number_ = 0;
};

}  // namespace noughts
