#include "alpha_beta_player.hpp"

#include <algorithm>
#include <functional>

namespace noughts::bench {
namespace {

/// A win scores this, plus the empty cells left.
constexpr int kWin = 1'000'000;
constexpr int kInfinity = 2 * kWin;
/// An open line's worth, by its marks. A third mark adds little, as it is blocked at once.
constexpr std::array kLineWorth{0, 2, 9, 12, 12};
constexpr int kTableBits = 16;

}  // namespace

AlphaBetaPlayer::AlphaBetaPlayer(std::uint64_t seed) : random_(seed), table_(std::size_t{1} << kTableBits) {}

Cell AlphaBetaPlayer::choose(Position position, Milliseconds limit) {
  deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(limit);
  out_of_time_ = false;
  depth_ = 0;
  Node root{position.marks_of(position.turn()), position.marks_of(other(position.turn()))};
  for (const Mask line : board_.lines()) {
    const int own = count(line & root.own);
    const int rival = count(line & root.rival);
    root.balance += (rival == 0 ? kLineWorth.at(own) : 0) - (own == 0 ? kLineWorth.at(rival) : 0);
    if (own == 3 && rival == 0) root.own_threats |= line & ~root.own;
    if (rival == 3 && own == 0) root.rival_threats |= line & ~root.rival;
  }
  if (root.own_threats != 0) return first(root.own_threats);
  if (root.rival_threats != 0) return first(root.rival_threats);

  for (int& tie_break : tie_breaks_) tie_break = random_.below(kMaxCells);
  Cell choice = random_.pick(~position.taken());
  while (depth_ < count(~position.taken())) {
    Cell move = kNoCell;
    const int score = search(root, depth_ + 1, -kInfinity, kInfinity, &move);
    if (out_of_time_) break;
    ++depth_;
    choice = move;
    if (std::abs(score) >= kWin) break;
  }
  return choice;
}

AlphaBetaPlayer::Node AlphaBetaPlayer::after(const Node& node, Cell move) const {
  Node next{node.rival, node.own | bit(move), node.rival_threats & ~bit(move), 0, -node.balance};
  for (const Mask line : board_.lines_through(move)) {
    const int own = count(line & node.own);
    const int rival = count(line & node.rival);
    if (own == 0) next.balance -= kLineWorth[rival];
    if (rival == 0) next.balance -= kLineWorth[own + 1] - kLineWorth[own];
    if (rival == 0 && own == 2) next.rival_threats |= line & ~next.rival;
  }
  return next;
}

int AlphaBetaPlayer::search(const Node& node, int depth, int alpha, int beta, Cell* best_move) {
  const Mask empty = ~(node.own | node.rival);
  if (empty == 0) return 0;
  if (node.own_threats != 0) return kWin + count(empty);
  if (several(node.rival_threats)) return -(kWin + count(empty) - 1);
  if (node.rival_threats != 0) return -search(after(node, first(node.rival_threats)), depth, -beta, -alpha);
  if (depth == 0) return node.balance;
  out_of_time_ = out_of_time_ || Clock::now() >= deadline_;
  if (out_of_time_) return 0;

  Memo& memo = table_[(node.own * 0x9E3779B97F4A7C15 + node.rival * 0xC2B2AE3D27D4EB4F) >> (64 - kTableBits)];
  const bool seen = memo.own == node.own && memo.rival == node.rival;
  if (seen && memo.depth >= depth && best_move == nullptr) {
    if (memo.lower >= beta || memo.lower == memo.upper) return memo.lower;
    if (memo.upper <= alpha) return memo.upper;
  }

  std::array<std::pair<int, Cell>, kMaxCells> storage;
  const std::span moves(storage.data(), count(empty));
  auto slot = moves.begin();
  for (const Cell move : CellsOf(empty)) {
    const int promise = -after(node, move).balance * kMaxCells + tie_breaks_[move];
    *slot++ = {seen && move == memo.move ? kInfinity : promise, move};
  }
  std::sort(moves.begin(), moves.end(), std::greater());

  int best = -kInfinity;
  Cell choice = kNoCell;
  for (const auto& [promise, move] : moves) {
    const int score = -search(after(node, move), depth - 1, -beta, -std::max(alpha, best));
    if (out_of_time_) return 0;
    if (score > best) {
      best = score;
      choice = move;
    }
    if (best >= beta) break;
  }
  memo = {node.own, node.rival, depth, best > alpha ? best : -kInfinity, best < beta ? best : kInfinity, choice};
  if (best_move != nullptr) *best_move = choice;
  return best;
}

}  // namespace noughts::bench
