#pragma once

#include "rules/position.hpp"

namespace noughts {

/// The cells that `side` lacks in a line, or none if the line is closed to it.
constexpr Mask missing_cells(Mask line, Position position, Side side) {
  const Mask missing = line & ~position.marks_of(side);
  return (missing & position.taken()) == 0 ? missing : 0;
}

}  // namespace noughts
