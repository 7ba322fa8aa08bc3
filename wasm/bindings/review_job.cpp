#include <emscripten/bind.h>

#include "bindings/job.hpp"
#include "play/review.hpp"
#include "text/notation.hpp"

namespace noughts::bindings {
namespace {

val move_value(const ReviewedMove& move) {
  return object({{"cell", move.cell},
                 {"side", side_name(move.side)},
                 {"result", result_name(move.result)},
                 {"mistake", move.mistake},
                 {"better", cell_or_null(move.better)}});
}

val review_value(const Review& review) {
  return object({{"result", result_name(review.result)},
                 {"moves", array(review.moves, move_value)},
                 {"left", review.left},
                 {"searching", review.searching},
                 {"complete", review.complete()},
                 {"nodes", review.nodes}});
}

template <class Item>
std::vector<Item> read_numbers(const val& list) {
  std::vector<Item> items(int_at(list, "length"));
  for (std::size_t i = 0; i < items.size(); ++i) items[i] = static_cast<Item>(list[i].as<int>());
  return items;
}

JobPointer review(const val& request) {
  const Parsed<Query> end = read_query(request);
  if (!end) return refuse(end.error());
  const std::vector<Cell> moves = read_numbers<Cell>(request["moves"]);
  Query opening = *end;
  for (const Cell move : moves) {
    opening.position = opening.position.with_marks(opening.position.x & ~bit(move), opening.position.o & ~bit(move));
  }
  const auto report = [](const ReviewTask& task, bool) { return review_value(task.review()); };
  return start<ReviewTask>(report, solver_for(request), opening, moves, read_numbers<Result>(request["known"]));
}

}  // namespace

EMSCRIPTEN_BINDINGS(review_job) { emscripten::function("review", review); }

}  // namespace noughts::bindings
