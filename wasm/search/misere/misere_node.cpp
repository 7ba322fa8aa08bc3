#include "search/misere/misere_node.hpp"

namespace noughts {
namespace {

constexpr int kFillingAttempts = 4000;

Mask completions(std::span<const Mask> lines, Mask marks) {
  Mask cells = 0;
  for (const Mask line : lines) cells |= several(line & ~marks) ? 0 : line & ~marks;
  return cells;
}

Mask opposite(const Board& board, Mask cells) {
  cells = __builtin_bswap64(cells);
  cells = (cells & 0x0F0F0F0F0F0F0F0F) << 4 | (cells >> 4 & 0x0F0F0F0F0F0F0F0F);
  cells = (cells & 0x3333333333333333) << 2 | (cells >> 2 & 0x3333333333333333);
  cells = (cells & 0x5555555555555555) << 1 | (cells >> 1 & 0x5555555555555555);
  return cells >> (kMaxCells - board.shape().cell_count());
}

/// Whether the empty cells may be shared out with no line. Says yes when the attempts run out.
bool may_fill(const Board& board, const MisereNode& node, int& attempts) {
  if (node.empty == 0 || --attempts < 0) return true;
  if ((node.empty & node.mover_fatal & node.waiter_fatal) != 0) return false;
  const Mask forced = node.empty & (node.mover_fatal | node.waiter_fatal);
  const Cell cell = first(forced != 0 ? forced : node.empty);
  MisereNode swapped = node;
  std::swap(swapped.mover, swapped.waiter);
  std::swap(swapped.mover_fatal, swapped.waiter_fatal);
  return (!has(node.mover_fatal, cell) && may_fill(board, node.after(board, cell), attempts)) ||
         (!has(node.waiter_fatal, cell) && may_fill(board, swapped.after(board, cell), attempts));
}

}  // namespace

MisereNode::MisereNode(const Board& board, const Question& question)
    : mover(question.position.marks_of(question.position.turn())),
      waiter(question.position.marks() & ~mover),
      empty(board.cells() & ~question.position.taken()),
      mover_fatal(completions(board.lines(), mover)),
      waiter_fatal(completions(board.lines(), waiter)),
      moves_left(question.horizon),
      attacker_moves(question.position.turn() == question.attacker) {}

MisereNode MisereNode::after(const Board& board, Cell move) const {
  assert(has(empty, move));
  MisereNode next;
  next.mover = waiter;
  next.waiter = mover | bit(move);
  next.empty = empty & ~bit(move);
  next.mover_fatal = waiter_fatal;
  next.waiter_fatal = mover_fatal | completions(board.lines_through(move), next.waiter);
  next.moves_left = moves_left - (attacker_moves || moves_left == kNoHorizon ? 0 : 1);
  next.attacker_moves = !attacker_moves;
  return next;
}

CellScores MisereNode::score_moves(const Board& board) const {
  constexpr int kBase = 8192;
  CellScores scores{};
  const Mask safe = safe_moves();
  for (const Cell move : CellsOf(safe)) {
    Mask spoiled = 0;
    int own_lines = 0;
    int their_lines = 0;
    for (const Mask line : board.lines_through(move)) {
      const Mask missing = line & ~mover & ~bit(move);
      if ((missing & ~safe) == 0) {
        spoiled |= several(missing) ? 0 : missing;
        ++own_lines;
      }
      if ((line & ~waiter & ~(empty & ~waiter_fatal)) == 0) ++their_lines;
    }
    const int gain = (has(waiter_fatal, move) ? 0 : 24) - 24 * count(spoiled) - 8 * count(spoiled & waiter_fatal) -
                     4 * own_lines - 2 * their_lines;
    scores[move] = static_cast<std::int16_t>(kBase + gain);
  }
  return scores;
}

bool MisereNode::mirror_holds(const Board& board) const {
  const int cells = board.shape().cell_count();
  if (opposite(board, empty) != empty || (cells % 2 == 1 && has(empty, cells / 2))) return false;
  // Each of the waiter's lines must either hold two opposite cells, of which it gets only one,
  // or have a mirror image that the mover completes first.
  return std::all_of(board.lines().begin(), board.lines().end(), [&](Mask line) {
    const Mask mirrored = opposite(board, line);
    return (line & ~waiter & ~empty) != 0 || (line & mirrored & empty) != 0 || (mirrored & ~mover & ~empty) == 0;
  });
}

std::optional<int> MisereNode::outlasts(const Board& board, bool for_mover) const {
  const Mask own_safe = empty & ~(for_mover ? mover_fatal : waiter_fatal);
  const Mask rival_safe = empty & ~(for_mover ? waiter_fatal : mover_fatal);
  const int head_start = for_mover ? 1 : 0;
  const int moves_until_full = (count(empty) + head_start) / 2;
  // A reserve is a set of cells that are safe even all together. Its owner takes the contested ones first.
  const auto rival_moves = [&](Mask reserve) -> std::optional<int> {
    const int contested_won = (count(reserve & rival_safe) + head_start) / 2;
    const int theirs = count(rival_safe) - contested_won;
    if (count(reserve & ~rival_safe) + contested_won < std::min(theirs + head_start, moves_until_full))
      return std::nullopt;
    return theirs;
  };
  Mask marks = for_mover ? mover : waiter;
  Mask reserve = own_safe;
  for (Mask unchecked = reserve; rival_moves(reserve); unchecked &= reserve & (unchecked - 1)) {
    if (unchecked == 0) return rival_moves(reserve);
    marks |= bit(first(unchecked));
    reserve &= ~completions(board.lines_through(first(unchecked)), marks);
  }
  return std::nullopt;
}

bool MisereNode::cannot_be_drawn(const Board& board) const {
  int attempts = kFillingAttempts;
  return !may_fill(board, *this, attempts);
}

}  // namespace noughts
