#include "text/turns.hpp"

#include "text/settings.hpp"

namespace noughts {
namespace {

InputError unnamed_move() {
  return error_at({}, {"found a move with no player; expected every move to name one, or none"});
}

}  // namespace

std::optional<Side> Turns::side_of(std::string_view name, const ReadOptions& options) const {
  if (options.symbols && name == options.symbols->x) return Side::X;
  if (options.symbols && name == options.symbols->o) return Side::O;
  const std::string key = key_of(name);
  if (is_listed(key, "a p1 player1 playera")) return first_;
  return is_listed(key, "b p2 player2 playerb") ? other(first_) : named_side(key);
}

std::optional<InputError> Turns::note_move() {
  if (players_ > 0 && players_ < moves_ + (players_lead_ ? 1 : 0)) return unnamed_move();
  if (numbers_ > 0 && moves_ - moves_at_number_ == 2) {
    return error_at(Fault::Ambiguous, {},
                    {"found a third move after one number; expected a number before each move or each two"});
  }
  ++moves_;
  return {};
}

std::optional<InputError> Turns::note_player(std::string_view name, Side side) {
  if (players_ == 0) players_lead_ = moves_ == 0;
  if (players_ + (players_lead_ ? 0 : 1) < moves_) return unnamed_move();
  if (players_ + (players_lead_ ? 0 : 1) > moves_) return error_at({}, {"found ", quote(name), " where a move is due"});
  return check(name, side, players_++);
}

std::optional<InputError> Turns::note_own_player(std::string_view name, const ReadOptions& options) {
  if (const std::optional<Side> side = side_of(name, options)) return check(name, *side, moves_);
  if (std::exchange(last_player_, name) != name) return {};
  return error_at(Fault::IllegalMove, {},
                  {"found a second move in a row by ", quote(name), "; expected the players to take turns"});
}

std::optional<InputError> Turns::note_number(int number) {
  if (numbers_ == 0 && number <= 1) first_number_ = number;
  if (number != first_number_ + numbers_ || (numbers_ > 0 && moves_ == moves_at_number_)) {
    return error_at({}, {"found the move number ", number, "; expected ",
                         numbers_ > 0 && moves_ == moves_at_number_ ? "a move" : concat({first_number_ + numbers_})});
  }
  ++numbers_;
  moves_at_number_ = moves_;
  return {};
}

std::optional<InputError> Turns::check(std::string_view name, Side side, int move) const {
  const Side due = move % 2 == 0 ? first_ : other(first_);
  if (side == due) return {};
  const std::string found = concat({"found a move by ", named_side(name) ? std::string(mark_name(side)) : quote(name)});
  if (move == 0 && !is_listed(key_of(name), "b p2 player2 playerb")) return other_first(side, found);
  return error_at(Fault::IllegalMove, {}, {found, " out of turn; expected one by ", mark_name(due)});
}

}  // namespace noughts
