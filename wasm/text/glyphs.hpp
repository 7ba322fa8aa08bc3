#pragma once

#include "text/read_options.hpp"

namespace noughts {

/// A cell as it is written. What a number stands for depends on the rest of its board.
struct Glyph {
  enum class Kind : std::uint8_t { X, O, Blocked, Empty, Number, Stray };
  /// The spelling of an empty cell that is nothing at all, between two commas.
  static constexpr char kHole = ',';

  Kind kind = Kind::Stray;
  /// Tells ways of writing an empty or a blocked cell apart.
  char spelling = 0;
  std::int8_t number = 0;

  bool operator==(const Glyph&) const = default;
};

/// The ways of writing a cell: the user's symbols if there are any, and otherwise all the usual ones.
class Alphabet {
 public:
  Alphabet(Shape shape, const ReadOptions& options) : cells_(shape.cell_count()), symbols_(options.symbols) {}

  /// The cell that a whole word stands for: `X`, `None`, `-1.0`, `Player.O`.
  std::optional<Glyph> cell(std::string_view word) const;
  /// Removes the first of some cells that are run together.
  Glyph take(std::string_view& run) const;
  /// A space or a hole where a cell is due.
  Glyph blank(char spelling) const;
  /// Whether the user has said that a space is an empty cell.
  bool spaces_are_cells() const { return symbols_ && symbols_->empty.empty(); }
  /// What a message says was expected.
  std::string expected() const;

 private:
  std::optional<Glyph> own_cell(std::string_view word) const;

  int cells_;
  std::optional<Symbols> symbols_;
};

/// A number with nothing but zeros after any point: `2`, `-1.`, `1.000e+00`.
std::optional<int> whole_number(std::string_view word);

}  // namespace noughts
