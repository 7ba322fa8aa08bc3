#include "search/line_arena.hpp"
#include "search/misere_search.hpp"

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

Arena::Arena(Board board, Table& table, bool use_book)
    : board_(std::move(board)), id_(number_of(board_.shape())), table_(table), use_book_(use_book) {}

std::unique_ptr<Arena> Arena::make(Shape shape, Table& table, bool use_book) {
  Board board(shape);
  const auto maker = board.lines().size() <= FewLines::kCapacity ? make_arena_of_few_lines : make_arena_of_many_lines;
  return maker(std::move(board), table, use_book && shape == kQubic);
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
