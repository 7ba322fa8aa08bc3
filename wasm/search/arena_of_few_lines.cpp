#include "search/line_arena.hpp"

namespace noughts {

std::unique_ptr<Arena> make_arena_of_few_lines(Board board, Table& table, bool use_book) {
  return std::make_unique<LineArena<FewLines>>(std::move(board), table, use_book);
}

}  // namespace noughts
