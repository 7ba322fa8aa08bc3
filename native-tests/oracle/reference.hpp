#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "oracle/oracle.hpp"
#include "search/solver.hpp"

namespace noughts {

/// A position's true value, in the form of a Solution.
struct Truth {
  Result result = Result::Unknown;
  std::optional<int> plies;

  bool operator==(const Truth&) const = default;
};

/// The oracle, asked in the engine's types.
class Reference {
 public:
  Reference(Shape shape, Rules rules);
  explicit Reference(const Query& query) : Reference(query.shape, query.rules) {}

  Truth value(Position position);
  /// The value of a move, with plies counted from `position`.
  Truth value_of_move(Position position, Cell move);
  /// Unknown if it takes more than `node_limit` nodes.
  Result result(Position position, std::uint64_t node_limit = UINT64_MAX);
  /// Unknown while the game goes on.
  Result ending(Position position) const;

  oracle::Oracle& oracle() { return oracle_; }

 private:
  Shape shape_;
  oracle::Oracle oracle_;
};

/// One of x, o, . and # for each cell.
std::string cells_of(Shape shape, Position position);
/// Ignores slashes.
Position position_of(std::string_view cells);

std::ostream& operator<<(std::ostream& out, Result result);
std::ostream& operator<<(std::ostream& out, const Truth& truth);
/// As the command line takes it, so that a failure can be replayed.
std::ostream& operator<<(std::ostream& out, const Query& query);

}  // namespace noughts
