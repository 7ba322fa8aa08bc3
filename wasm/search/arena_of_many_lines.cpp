#include "search/line_arena.hpp"

namespace noughts {

std::unique_ptr<Arena> make_arena_of_many_lines(Board board, Table& table, bool use_book) {
  return std::make_unique<LineArena<ManyLines>>(std::move(board), table, use_book);
}

}  // namespace noughts
