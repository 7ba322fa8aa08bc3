#include "text/positions.hpp"

#include "support.hpp"
#include "text/parse.hpp"

namespace noughts {
namespace {

std::string read_all(Shape shape, std::string_view text, std::size_t piece_bytes) {
  TextSource source(text, piece_bytes);
  Input input(source);
  PositionReader reader(input, shape);
  std::string told;
  do {
    while (reader.next()) {
      const Position position = reader.position();
      assert(count(position.x) + count(position.o) + count(position.blocked) == count(position.taken()));
      assert((position.taken() & ~shape.all_cells()) == 0);
      const std::string written = position_text(shape, position);
      assert(*parse_position(shape, written) == position);
      told += located(reader.place(), {written});
    }
    if (const auto& error = reader.error()) {
      check_error(*error);
      told += error->message;
    }
  } while (reader.resume());
  return told;
}

}  // namespace
}  // namespace noughts

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace noughts;
  const std::string_view text = as_text(data, size);
  // Bytes that arrive one at a time never take the fast path, so this compares it with the general one.
  for (const Board* board : boards_for(text)) {
    assert(read_all(board->shape(), text, size + 1) == read_all(board->shape(), text, 1));
  }
  return 0;
}
