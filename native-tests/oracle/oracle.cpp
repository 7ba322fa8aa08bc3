#include "oracle/oracle.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

// A score is for the side to move: 0 for a draw, else the empty cells before the last move, negated for a loss.
// So the winner hurries and the loser stalls.

namespace oracle {
namespace {

constexpr int kInfinity = 100;

char mark_to_move(const std::string& cells) {
  return std::count(cells.begin(), cells.end(), 'x') == std::count(cells.begin(), cells.end(), 'o') ? 'x' : 'o';
}

int empty_cells(const std::string& cells) { return static_cast<int>(std::count(cells.begin(), cells.end(), '.')); }

Outcome outcome_of(int score, char mover) {
  if (score == 0) return Outcome::Draw;
  return (score > 0) == (mover == 'x') ? Outcome::XWins : Outcome::OWins;
}

/// Two cells are the ends of a line if along each axis they are level, or a whole run apart.
std::vector<Line> find_lines(const Rules& rules) {
  const auto place = [&](int cell) {
    return std::array{cell % rules.width, cell / rules.width % rules.height, cell / (rules.width * rules.height)};
  };
  const int cells = rules.width * rules.height * rules.depth;
  const int span = rules.run - 1;
  std::vector<Line> lines;
  for (int from = 0; from < cells; ++from) {
    if (span == 0) lines.push_back({from});
    for (int to = from + 1; span > 0 && to < cells; ++to) {
      bool straight = true;
      for (int axis = 0; axis < 3; ++axis) {
        const int gap = std::abs(place(from)[axis] - place(to)[axis]);
        straight = straight && (gap == 0 || gap == span);
      }
      if (!straight) continue;
      Line& line = lines.emplace_back();
      for (int step = 0; step <= span; ++step) line.push_back(from + (to - from) * step / span);
    }
  }
  return lines;
}

}  // namespace

Oracle::Oracle(Rules rules)
    : rules_(rules),
      lines_(find_lines(rules)),
      lines_through_(rules.width * rules.height * rules.depth),
      order_(lines_through_.size()) {
  for (const Line& line : lines_) {
    for (const int cell : line) lines_through_[cell].push_back(line);
  }
  std::iota(order_.begin(), order_.end(), 0);
  std::stable_sort(order_.begin(), order_.end(),
                   [&](int a, int b) { return lines_through_[a].size() > lines_through_[b].size(); });
  if (rules.misere) std::reverse(order_.begin(), order_.end());
}

std::optional<Outcome> Oracle::ending(const std::string& cells) const {
  for (const Line& line : lines_) {
    for (const char mark : {'x', 'o'}) {
      if (std::all_of(line.begin(), line.end(), [&](int cell) { return cells[cell] == mark; })) {
        return outcome_of(rules_.misere ? -1 : 1, mark);
      }
    }
  }
  if (empty_cells(cells) == 0) return Outcome::Draw;
  return std::nullopt;
}

Value Oracle::value(const std::string& cells) {
  if (const auto ended = ending(cells)) return {*ended, 0};
  // Asking for the quickest endings first keeps the search shallow where one exists.
  const int empty = empty_cells(cells);
  for (int plies = 1; plies <= empty; ++plies) {
    const int score = empty + 1 - plies;
    const bool mover_wins = (plies % 2 == 1) != rules_.misere;
    const bool reached = mover_wins ? score_of(cells, score - 1, score, UINT64_MAX) >= score
                                    : score_of(cells, -score, -score + 1, UINT64_MAX) <= -score;
    if (reached) return {outcome_of(mover_wins ? 1 : -1, mark_to_move(cells)), plies};
  }
  return {};
}

std::optional<Outcome> Oracle::outcome(const std::string& cells, std::uint64_t node_limit) {
  if (const auto ended = ending(cells)) return ended;
  const int score = score_of(cells, -1, 1, node_limit);
  if (nodes_left_ == 0) return std::nullopt;
  return outcome_of(score, mark_to_move(cells));
}

std::size_t Oracle::memory_used() const {
  constexpr std::size_t kPointersInNode = 2 * sizeof(void*);
  const std::size_t entry = sizeof(decltype(table_)::value_type) + kPointersInNode + order_.size();
  return table_.size() * entry + table_.bucket_count() * sizeof(void*);
}

bool Oracle::completes_line(int cell, char mark) const {
  return std::any_of(lines_through_[cell].begin(), lines_through_[cell].end(), [&](const Line& line) {
    return std::all_of(line.begin(), line.end(), [&](int other) { return other == cell || cells_[other] == mark; });
  });
}

int Oracle::score_of(const std::string& cells, int alpha, int beta, std::uint64_t node_limit) {
  cells_ = cells;
  nodes_left_ = node_limit;
  return search(mark_to_move(cells), empty_cells(cells), alpha, beta);
}

int Oracle::search(char mark, int empty, int alpha, int beta) {
  if (nodes_left_ == 0) return 0;
  --nodes_left_;
  ++nodes_;
  // No score lies further from 0 than the number of empty cells.
  if (empty == 0 || empty <= alpha) return empty;
  if (-empty >= beta) return -empty;
  if (!rules_.misere) {
    for (const int cell : order_) {
      if (cells_[cell] == '.' && completes_line(cell, mark)) return empty;
    }
  }
  Bounds& known = table_.try_emplace(cells_, Bounds{-kInfinity, kInfinity}).first->second;
  if (known.lower >= beta || known.lower == known.upper) return known.lower;
  if (known.upper <= alpha) return known.upper;

  int best = -kInfinity;
  for (const int cell : order_) {
    if (cells_[cell] != '.') continue;
    int score = -empty;
    if (!rules_.misere || !completes_line(cell, mark)) {
      cells_[cell] = mark;
      score = -search(mark == 'x' ? 'o' : 'x', empty - 1, -beta, -std::max(alpha, best));
      cells_[cell] = '.';
    }
    if (nodes_left_ == 0) return 0;
    best = std::max(best, score);
    if (best >= beta) break;
  }
  if (best > alpha) known.lower = std::max(known.lower, best);
  if (best < beta) known.upper = std::min(known.upper, best);
  return best;
}

}  // namespace oracle
