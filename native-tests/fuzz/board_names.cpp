#include "support.hpp"
#include "text/notation.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace noughts;
  const Parsed<Shape> shape = parse_board(as_text(data, size));
  if (!shape) {
    check_error(shape.error());
    return 0;
  }
  assert(shape->valid());
  assert(!Board(*shape).lines().empty());
  assert(*parse_board(board_name(*shape)) == *shape);
  return 0;
}
