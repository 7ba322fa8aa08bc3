// The jobs that a board needs.
#include <emscripten/bind.h>

#include "bindings/job.hpp"
#include "play/opponent.hpp"
#include "play/puzzle.hpp"
#include "text/notation.hpp"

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
  const auto report = [](const AnalysisTask& task, bool finished) {
    val value = analysis_value(task.analysis());
    value.set("complete", finished);
    return value;
  };
  const Share share{int_at(request, "share"), int_at(request, "shares")};
  return start<AnalysisTask>(report, solver_for(request), *query, share);
}

JobPointer choose_move(const val& request) {
  const Parsed<Query> query = read_query(request);
  if (!query) return refuse(query.error());
  const auto report = [](const MoveTask& task, bool) {
    const ComputerMove choice = task.choice();
    if (choice.move == kNoCell) return fault({"the game is over, so there is no move to choose"});
    return object({{"move", choice.move}, {"result", result_name(choice.result)}, {"perfect", choice.perfect}});
  };
  const auto level = static_cast<Level>(int_at(request, "level"));
  const OpponentOptions options{level, seed_of(request), flag_at(request, "holdWin")};
  return start<MoveTask>(report, solver_for(request), *query, options);
}

JobPointer puzzle(const val& request) {
  const Parsed<Shape> shape = parse_board(text_at(request, "board"));
  if (!shape) return refuse(shape.error());
  const PuzzleRequest wanted{*shape, read_rules(request), seed_of(request), int_at(request, "length")};
  const auto report = [wanted](const PuzzleTask& task, bool) {
    const std::optional<Puzzle>& found = task.puzzle();
    if (!found) {
      return fault(
          {concat({"no puzzle won in ", counted(wanted.length, "move"), " was found on ", board_name(wanted.shape)})});
    }
    return object({{"position", position_text(wanted.shape, found->position)},
                   {"side", side_name(found->position.turn())},
                   {"plies", found->plies},
                   {"winningMoves", cell_list(found->winning_moves)}});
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
