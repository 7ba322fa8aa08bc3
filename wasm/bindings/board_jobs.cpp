// The jobs that a board needs.
#include <emscripten/bind.h>

#include "answers/search.hpp"
#include "bindings/job.hpp"

namespace noughts::bindings {
namespace {

JobPointer solve(const val& request) {
  const Parsed<Query> query = read_query(request);
  if (!query) return refuse(query.error());
  const auto report = [](const SolveTask& task, bool) { return solution_value(task.solution()); };
  const Detail detail = flag_at(request, "distance") ? Detail::Distance : Detail::Move;
  return start<SolveTask>(report, solver_for(request), *query, detail);
}

JobPointer analyze(const val& request) {
  const Parsed<Query> query = read_query(request);
  if (!query) return refuse(query.error());
  const auto report = [](const AnalysisTask& task, bool finished) { return analysis_value(task.analysis(), finished); };
  const Share share{int_at(request, "share"), int_at(request, "shares")};
  const Detail detail = flag_at(request, "distance") ? Detail::Distance : Detail::Result;
  return start<AnalysisTask>(report, solver_for(request), *query, share, detail);
}

JobPointer choose_move(const val& request) {
  const Parsed<Query> query = read_query(request);
  if (!query) return refuse(query.error());
  const auto report = [](const MoveTask& task, bool) {
    const ComputerMove choice = task.choice();
    if (choice.move == kNoCell) return no_answer({"the game is over, so there is no move to choose"});
    return computer_move_value(choice);
  };
  const auto level = static_cast<Level>(int_at(request, "level"));
  const OpponentOptions options{level, seed_of(request), flag_at(request, "holdWin")};
  return start<MoveTask>(report, solver_for(request), *query, options);
}

JobPointer puzzle(const val& request) {
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return refuse(shape.error());
  const PuzzleRequest wanted{*shape, read_rules(request), seed_of(request), int_at(request, "length"),
                             read_first(request)};
  const auto report = [wanted](const PuzzleTask& task, bool) {
    const std::optional<Puzzle>& found = task.puzzle();
    if (found) return puzzle_value(wanted.shape, *found);
    return no_answer({"no puzzle won in ", counted(wanted.length, "move"), " was found on ", board_name(wanted.shape)});
  };
  return start<PuzzleTask>(report, solver_for(request), wanted);
}

}  // namespace

EMSCRIPTEN_BINDINGS(board_jobs) {
  emscripten::function("solve", solve);
  emscripten::function("analyze", analyze);
  emscripten::function("chooseMove", choose_move);
  emscripten::function("puzzle", puzzle);
}

}  // namespace noughts::bindings
