#include "search/core/context.hpp"

namespace noughts {
namespace {

/// The shape's place among all valid shapes, which fits in 16 bits.
std::uint32_t number_of(Shape shape) {
  int earlier = shape.depth - 1;
  for (int width = 1; width <= shape.width; ++width) {
    const int heights = width == shape.width ? shape.height - 1 : kMaxCells / width;
    for (int height = 1; height <= heights; ++height) earlier += kMaxCells / (width * height);
  }
  return earlier * kMaxCells + shape.run - 1;
}

}  // namespace

SearchContext::SearchContext(Shape shape, Table& table) : board_(shape), id_(number_of(shape)), table_(table) {}

const Symmetries& SearchContext::symmetries() {
  if (!symmetries_) symmetries_.emplace(board_);
  return *symmetries_;
}

}  // namespace noughts
