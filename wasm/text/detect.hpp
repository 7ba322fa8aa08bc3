#pragma once

#include "text/parse.hpp"

// For text that comes with no word of what it is, as when it is pasted.
namespace noughts {

/// Whether the text is written as positions, sound or not, and not as games.
bool holds_positions(Shape shape, std::string_view text, const ReadOptions& options);

/// Whether the text starts with a sound game, counted from 0 or from 1.
bool holds_games(Shape shape, std::string_view text, const ReadOptions& options);

/// The number of the first row in a text of games: 0 for a list, or if the first move has a 0 in it, and otherwise 1.
/// A later 0 is more likely a slip.
int likely_base(Shape shape, std::string_view text, const ReadOptions& options);

/// Every position or every game in the text. With `any_first`, the other side may have begun if the text shows it.
Parsed<std::vector<Reading>> parse_any(Shape shape, std::string_view text, const ReadOptions& options, bool any_first);

}  // namespace noughts
