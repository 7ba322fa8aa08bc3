#include "checks.hpp"

namespace noughts {
namespace {

testing::AssertionResult fault(const Query& query) { return testing::AssertionFailure() << query << ": "; }

bool is_legal(const Reference& reference, const Query& query, Cell move) {
  return move >= 0 && move < query.shape.cell_count() && !has(query.position.taken(), move) &&
         reference.ending(query.position) == Result::Unknown;
}

/// Whether the claim is the truth or a part of it.
bool agrees(const Truth& claim, const Truth& truth) {
  return claim == truth || (!claim.plies && (claim.result == truth.result || claim.result == Result::Unknown));
}

bool is_bound(std::optional<int> at_most, const Truth& claim, const Truth& truth) {
  if (claim.plies) return at_most == claim.plies;
  return !at_most || (claim.result == truth.result && truth.plies && *truth.plies <= *at_most);
}

}  // namespace

Analysis analyse(Solver& solver, const Query& query, Share share) {
  AnalysisTask task(solver, query, share);
  task.run_for(kNoTimeLimit);
  return task.analysis();
}

testing::AssertionResult is_sound(Reference& reference, const Query& query, const Solution& solution) {
  const Truth truth = reference.value(query.position);
  if (!agrees(truth_of(solution), truth)) return fault(query) << "claims " << truth_of(solution) << " for " << truth;
  if (solution.cannot_win && win_for(*solution.cannot_win) == truth.result) {
    return fault(query) << "claims that the winner cannot win";
  }
  if (!is_bound(solution.plies_at_most, truth_of(solution), truth)) return fault(query) << "a false bound on " << truth;
  if (solution.move == kNoCell) return testing::AssertionSuccess();
  if (!is_legal(reference, query, solution.move)) return fault(query) << "move " << solution.move << " is illegal";
  const Truth after = reference.value_of_move(query.position, solution.move);
  if (after.result != truth.result) return fault(query) << "move " << solution.move << " gives " << after;
  if (solution.plies_at_most && after.plies > solution.plies_at_most)
    return fault(query) << "its move breaks its bound";
  return testing::AssertionSuccess();
}

testing::AssertionResult is_exact(Reference& reference, const Query& query, const Solution& solution, Detail detail) {
  if (auto sound = is_sound(reference, query, solution); !sound) return sound;
  if (solution.result == Result::Unknown) return fault(query) << "no result";
  const bool needs_move = detail != Detail::Result && reference.ending(query.position) == Result::Unknown;
  if (needs_move && solution.move == kNoCell) return fault(query) << "no move";
  if (detail != Detail::Distance) return testing::AssertionSuccess();
  const Truth truth = reference.value(query.position);
  if (truth_of(solution) != truth) return fault(query) << "no plies";
  if (needs_move && reference.value_of_move(query.position, solution.move) != truth) {
    return fault(query) << "move " << solution.move << " does not keep " << truth;
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult is_sound(Reference& reference, const Query& query, const Analysis& analysis) {
  if (auto sound = is_sound(reference, query, analysis.solution); !sound) return sound;
  std::vector<Cell> legal;
  for (const Cell cell : CellsOf(query.shape.all_cells())) {
    if (is_legal(reference, query, cell)) legal.push_back(cell);
  }
  if (analysis.moves.size() != legal.size()) return fault(query) << analysis.moves.size() << " moves are listed";
  for (std::size_t index = 0; index < legal.size(); ++index) {
    const auto [cell, result, plies, plies_at_most, cannot_win] = analysis.moves[index];
    if (cell != legal[index]) return fault(query) << "cell " << cell << " is out of place";
    const Truth truth = reference.value_of_move(query.position, cell);
    if (!agrees({result, plies}, truth)) {
      return fault(query) << "claims " << Truth{result, plies} << " for move " << cell << ", which gives " << truth;
    }
    if (!is_bound(plies_at_most, {result, plies}, truth) || (cannot_win && win_for(*cannot_win) == truth.result))
      return fault(query) << "claims too much for move " << cell << ", which gives " << truth;
  }
  Query played = query;
  for (const Cell move : analysis.line) {
    if (!is_legal(reference, played, move)) return fault(query) << "the line's move " << move << " is illegal";
    played = played.after(move);
    if (reference.result(played.position) != reference.result(query.position)) {
      return fault(query) << "the line's move " << move << " changes the result";
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult is_exact(Reference& reference, const Query& query, const Analysis& analysis) {
  if (auto sound = is_sound(reference, query, analysis); !sound) return sound;
  if (auto exact = is_exact(reference, query, analysis.solution, Detail::Distance); !exact) return exact;
  for (const auto [cell, result, plies, plies_at_most, cannot_win] : analysis.moves) {
    if (Truth{result, plies} != reference.value_of_move(query.position, cell)) {
      return fault(query) << "move " << cell << " has only " << Truth{result, plies};
    }
  }
  Position position = query.position;
  for (const Cell move : analysis.line) {
    if (reference.value_of_move(position, move) != reference.value(position)) {
      return fault(query) << "the line's move " << move << " is not the best";
    }
    position = position.after(move);
  }
  if (reference.ending(position) == Result::Unknown) return fault(query) << "the line stops short";
  return testing::AssertionSuccess();
}

}  // namespace noughts
