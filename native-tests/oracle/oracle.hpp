#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

/// A second opinion. It includes nothing of the engine's and knows no tactics: a board is a string of x, o, . and #,
/// and the search is textbook alpha-beta with a table.
namespace oracle {

struct Rules {
  int width = 3;
  int height = 3;
  int depth = 1;
  int run = 3;
  bool misere = false;
};

enum class Outcome { XWins, OWins, Draw };

struct Value {
  Outcome outcome = Outcome::Draw;
  /// Marks until the game is won; 0 for a draw.
  int plies = 0;
};

using Line = std::vector<int>;

class Oracle {
 public:
  explicit Oracle(Rules rules);

  /// Each is in ascending order.
  const std::vector<Line>& lines() const { return lines_; }
  /// How the game has ended, if it has.
  std::optional<Outcome> ending(const std::string& cells) const;
  /// Quick up to about 14 empty cells, and on more where a win is near.
  Value value(const std::string& cells);
  /// Cheaper than the value. Gives up after visiting `node_limit` more positions.
  std::optional<Outcome> outcome(const std::string& cells, std::uint64_t node_limit = UINT64_MAX);

  /// Makes the table cold.
  void forget() { table_ = decltype(table_)(); }
  std::uint64_t nodes() const { return nodes_; }
  /// A close estimate of the table's bytes.
  std::size_t memory_used() const;

 private:
  struct Bounds {
    int lower;
    int upper;
  };

  bool completes_line(int cell, char mark) const;
  int score_of(const std::string& cells, int alpha, int beta, std::uint64_t node_limit);
  int search(char mark, int empty, int alpha, int beta);

  Rules rules_;
  std::vector<Line> lines_;
  std::vector<std::vector<Line>> lines_through_;
  /// The cells, those on most lines first.
  std::vector<int> order_;
  std::string cells_;
  std::unordered_map<std::string, Bounds> table_;
  std::uint64_t nodes_ = 0;
  std::uint64_t nodes_left_ = 0;
};

}  // namespace oracle
