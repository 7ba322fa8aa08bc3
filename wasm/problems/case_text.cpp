#include "problems/case_text.hpp"

#include "text/notation.hpp"

namespace noughts {

std::string move_list_text(Shape shape, std::span<const Cell> moves) {
  std::string text;
  for (const Cell move : moves) text += concat({text.empty() ? "[" : ",[", coordinates_text(shape, move, 0, ","), "]"});
  return concat({"[", text, "]"});
}

std::string rows_text(Shape shape, Position position) {
  const std::string cells = cells_text(shape, position);
  std::string text;
  for (std::size_t at = 0; at < cells.size(); at += shape.width) {
    if (at > 0) text += '\n';
    text.append(cells, at, shape.width);
  }
  return text;
}

std::string choice_text(Shape shape, Mask moves, Notation notation) {
  std::string text;
  for (const Cell move : CellsOf(moves)) text += concat({text.empty() ? "" : " ", move_text(shape, move, notation)});
  return text;
}

}  // namespace noughts
