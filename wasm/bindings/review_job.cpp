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
  const Reading game = *read_position(request);
  const Query opening{end->shape, end->rules, game.start};
  const auto report = [](const ReviewTask& task, bool) { return review_value(task.review()); };
  return start<ReviewTask>(report, solver_for(request), opening, game.moves, read_numbers<Result>(request["known"]));
}

}  // namespace

EMSCRIPTEN_BINDINGS(review_job) { emscripten::function("review", review); }

}  // namespace noughts::bindings
