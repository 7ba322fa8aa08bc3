#pragma once

#include "answers/value.hpp"
#include "text/games.hpp"

// The answers that need no search.
namespace noughts::answers {

Value board_value(Shape shape);
Value game_value(std::string_view verdict, const Game& game);
/// `convention` is how the position was read, if that took one.
Value state_value(const Board& board, Position position, Rules rules, std::string_view convention);
/// The same with what a drawing needs: `cells`, `liveLines` and `tactics`.
Value drawn_state_value(const Board& board, Position position, Rules rules, std::string_view convention);

}  // namespace noughts::answers
