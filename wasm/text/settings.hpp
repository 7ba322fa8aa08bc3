#pragma once

#include "text/fields.hpp"
#include "text/read_options.hpp"

// What a text says about its own game. To pass over it would be to answer for other rules than the writer's.
namespace noughts {

/// The fault, with no place yet, if the setting names another board, other rules or another first player.
std::optional<InputError> check_setting(const NamedValue& setting, Shape shape, const ReadOptions& options);
/// The same if it says that it is the other side's turn, in a game that goes on.
std::optional<InputError> check_turn(const NamedValue& setting, Shape shape, Position position);

/// `X`, `"o"`, `Player X`.
std::optional<Side> named_side(std::string_view value);
/// `found` says what shows that `first` began.
InputError other_first(Side first, std::string_view found);

}  // namespace noughts
