#include "rules/position_text.hpp"

namespace noughts {

std::string cells_text(Shape shape, Position position) {
  std::string cells(shape.cell_count(), '.');
  for (const Cell cell : CellsOf(position.taken())) {
    cells[cell] = has(position.x, cell) ? 'x' : has(position.o, cell) ? 'o' : '#';
  }
  return cells;
}

std::string position_text(Shape shape, Position position) {
  const std::string cells = cells_text(shape, position);
  std::string text;
  for (int row = 0; row < shape.height * shape.depth; ++row) {
    if (row > 0) text += row % shape.height == 0 ? "//" : "/";
    text.append(cells, static_cast<std::size_t>(row) * shape.width, shape.width);
  }
  return text;
}

}  // namespace noughts
