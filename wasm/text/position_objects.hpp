#pragma once

#include <vector>

#include "text/sheet.hpp"

namespace noughts {

/// A position that has been read, or the fault that stands in its place.
struct FoundPosition {
  Interpretation read;
  std::uint64_t line = 0;
  std::optional<InputError> fault;
};

/// The positions in an object such as `{"id": 7, "board": "xo......."}`, whose text starts on `line`.
/// There is at least one, or a fault.
std::vector<FoundPosition> read_object(std::string_view object, std::uint64_t line, Shape shape,
                                       const ReadOptions& options);

}  // namespace noughts
