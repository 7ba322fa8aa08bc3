#pragma once

#include <string>

#include "rules/board.hpp"
#include "rules/position.hpp"

namespace noughts {

/// One of `x o . #` for each cell.
std::string cells_text(Shape shape, Position position);
/// The same with `/` between rows and `//` between layers.
std::string position_text(Shape shape, Position position);

}  // namespace noughts
