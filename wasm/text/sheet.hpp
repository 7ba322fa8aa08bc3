#pragma once

#include <array>

#include "text/glyphs.hpp"

namespace noughts {

/// A position, and the convention that it was read by, if that took one.
struct Interpretation {
  Position position;
  std::string_view convention;
};

/// The cells of one board, or of part of one, as they are written.
struct Sheet {
  std::array<Glyph, kMaxCells> glyphs{};
  /// It counts on past the last glyph that there is room for.
  int size = 0;
  /// Where the first cell stands.
  std::uint64_t line = 0;
  /// The first thing that is wrong with it.
  std::optional<InputError> fault;

  std::span<const Glyph> cells() const { return std::span(glyphs).first(std::min(size, kMaxCells)); }
  void add(Glyph glyph);
  bool holds(Glyph::Kind kind) const;
  /// How its first empty cell is spelt; 0 if it has none.
  char empty() const;
  /// The spelling of all its cells, if that is also a way to draw a line between boards; otherwise 0.
  char filler() const;
  /// Whether it is 0 1 2 and so on, or the same from 1.
  bool counts_up() const;

  /// Decides from the whole board what its numbers stand for.
  Parsed<Interpretation> interpret(Shape shape, Side first) const;
};

}  // namespace noughts
