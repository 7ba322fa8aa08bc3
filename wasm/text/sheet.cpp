#include "text/sheet.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace noughts {
namespace {

using GlyphKind = Glyph::Kind;

constexpr std::string_view kNumbers = "0 is empty, 1 is X, and 2 or -1 is O";
constexpr std::string_view kIndices = "a cell that holds its own number is empty";
constexpr std::string_view kZeroForO = "0 is O";

/// A board's cells by what is written in them.
struct Census {
  Position letters;
  Mask empty = 0;
  Mask holes = 0;
  Mask numbers = 0;
  Mask zeros = 0;
  Mask ones = 0;
  Mask twos = 0;
  Mask negatives = 0;
  /// The numbers that are their cell's own: counted from 0, from 1, and from 1 upwards as on a computer's keypad.
  std::array<Mask, 3> indices{};
};

Census take_census(std::span<const Glyph> glyphs, Shape shape) {
  Census census;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const auto [kind, spelling, number] = glyphs[cell];
    const auto note = [cell](Mask& cells, bool holds) { cells |= holds ? bit(cell) : 0; };
    note(census.letters.x, kind == GlyphKind::X);
    note(census.letters.o, kind == GlyphKind::O);
    note(census.letters.blocked, kind == GlyphKind::Blocked);
    note(spelling == Glyph::kHole ? census.holes : census.empty, kind == GlyphKind::Empty);
    if (kind != GlyphKind::Number) continue;
    census.numbers |= bit(cell);
    note(census.zeros, number == 0);
    note(census.ones, number == 1);
    note(census.twos, number == 2);
    note(census.negatives, number == -1);
    note(census.indices[0], number == cell);
    note(census.indices[1], number == cell + 1);
    note(census.indices[2],
         number == shape.cell_count() - (cell / shape.width + 1) * shape.width + cell % shape.width + 1);
  }
  return census;
}

bool takes_turns(Position position) {
  const int lead = count(position.marks_of(position.first)) - count(position.marks_of(other(position.first)));
  return lead == 0 || lead == 1;
}

InputError unclear(std::string_view found) {
  return error_at(Fault::NeedsSymbols, {}, {"found ", found, ", so it is unclear what stands for X, O and empty"});
}

Parsed<Interpretation> interpret_zeros(const Census& census) {
  const Position letters = census.letters;
  const Position as_o = letters.with_marks(letters.x, letters.o | census.zeros);
  if (letters.o == 0 || census.empty != 0 || takes_turns(as_o)) return Interpretation{as_o, kZeroForO};
  if (census.zeros == bit(0)) return Interpretation{letters, kIndices};
  return unclear("both 0 and the letter O, and no empty cell");
}

}  // namespace

void Sheet::add(Glyph glyph) {
  if (size < kMaxCells) glyphs[size] = glyph;
  // Capped, so that no line can overflow it.
  size = std::min(size + 1, 1 << 20);
}

bool Sheet::holds(GlyphKind kind) const {
  return std::ranges::any_of(cells(), [kind](Glyph glyph) { return glyph.kind == kind; });
}

char Sheet::empty() const {
  for (const Glyph glyph : cells()) {
    if (glyph.kind == GlyphKind::Empty) return glyph.spelling;
  }
  return 0;
}

char Sheet::filler() const {
  constexpr int kShortestRule = 3;
  const bool uniform = std::ranges::all_of(cells(), [this](Glyph glyph) { return glyph == glyphs[0]; });
  return size >= kShortestRule && uniform && is_one_of(glyphs[0].spelling, "-_*#,") ? glyphs[0].spelling : '\0';
}

bool Sheet::counts_up() const {
  auto next = glyphs[0].number;
  if (size < 2 || next < 0 || next > 1) return false;
  return std::ranges::all_of(
      cells(), [&next](Glyph glyph) { return glyph.kind == GlyphKind::Number && glyph.number == next++; });
}

Parsed<Interpretation> Sheet::interpret(Shape shape, Side first) const {
  if (fault) return *fault;
  assert(size == shape.cell_count());
  Census census = take_census(cells(), shape);
  census.letters.first = first;
  const Position letters = census.letters;
  if (census.holes != 0 && (census.empty | census.numbers) != 0) {
    return error_at({}, {"found nothing between two commas; expected the empty cells to be written alike"});
  }
  if (census.numbers == 0) return Interpretation{letters, {}};

  const Mask noughts = census.twos | census.negatives;
  const bool small = census.numbers == (census.zeros | census.ones | noughts);
  if (letters.marks() == 0 && small && (census.empty == 0 || census.zeros == 0)) {
    if (census.twos != 0 && census.negatives != 0) return unclear("both 2 and -1");
    return Interpretation{letters.with_marks(census.ones, noughts), kNumbers};
  }
  if (census.numbers == census.zeros) return interpret_zeros(census);
  for (const Mask own : census.indices) {
    const Mask others = census.numbers & ~own;
    if (census.empty != 0 || (others & ~census.zeros) != 0 || (others != 0 && letters.o != 0)) continue;
    return Interpretation{letters.with_marks(letters.x, letters.o | others), kIndices};
  }
  if (letters.marks() != 0) return unclear("both marks and numbers that are not their cells' own");
  return unclear(small ? "both 0 and empty cells" : "numbers other than 0, 1, 2 and -1");
}

}  // namespace noughts
