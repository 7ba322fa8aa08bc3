#include <emscripten/bind.h>

#include "answers/review.hpp"
#include "bindings/job.hpp"

namespace noughts::bindings {
namespace {

template <class Item>
std::vector<Item> read_numbers(const val& list) {
  std::vector<Item> items(int_at(list, "length"));
  for (std::size_t i = 0; i < items.size(); ++i) items[i] = static_cast<Item>(list[i].as<int>());
  return items;
}

JobPointer review(const val& request) {
  const Parsed<Query> end = read_query(request);
  if (!end) return refuse(end.error());
  // All of the request is now known to be sound.
  ReadOptions options = *read_options(request);
  const Query opening{end->shape, end->rules, *parse_position(end->shape, text_at(request, "position"), options)};
  options.first = opening.position.turn();
  const Parsed<std::vector<Cell>> written = parse_moves(end->shape, text_at(request, "game"), options);
  if (!written) return refuse(written.error());
  const std::vector<Cell> moves = written->empty() ? read_numbers<Cell>(request["moves"]) : *written;
  const auto report = [](const ReviewTask& task, bool) { return review_value(task.review()); };
  return start<ReviewTask>(report, solver_for(request), opening, moves, read_numbers<Result>(request["known"]));
}

}  // namespace

EMSCRIPTEN_BINDINGS(review_job) { emscripten::function("review", review); }

}  // namespace noughts::bindings
