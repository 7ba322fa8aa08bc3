#include "search/line_arena.hpp"
#include "search/misere_search.hpp"

namespace noughts {

std::unique_ptr<Arena> Arena::make(Shape shape, std::uint32_t id, Table& table, bool use_book) {
  Board board(shape);
  const auto maker = board.lines().size() <= FewLines::kCapacity ? make_arena_of_few_lines : make_arena_of_many_lines;
  return maker(std::move(board), id, table, use_book && shape == kQubic);
}

const Symmetries& Arena::symmetries() {
  if (!symmetries_) symmetries_.emplace(board_);
  return *symmetries_;
}

const Book* Arena::book() {
  if (!use_book_) return nullptr;
  if (!book_) book_.emplace(symmetries());
  return &*book_;
}

std::unique_ptr<Search> Arena::start(const Question& question, bool misere) {
  if (misere) return std::make_unique<MisereSearch>(*this, question);
  return start_normal(question);
}

CellScores Arena::scores(Position position, bool misere) const {
  if (!misere) return normal_scores(position);
  const MisereNode node(board_, {position, position.turn()});
  return node.score_moves(board_);
}

}  // namespace noughts
