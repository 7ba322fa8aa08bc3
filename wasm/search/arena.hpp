#pragma once

#include <memory>
#include <optional>

#include "search/book.hpp"
#include "search/forcing.hpp"
#include "search/scores.hpp"
#include "search/search.hpp"
#include "search/symmetry.hpp"

namespace noughts {

/// What one side can do by threats alone, under normal rules, if it is to move.
struct Glance {
  Mask own_threats = 0;
  Mask other_threats = 0;
  /// Looked for only where neither side has a threat.
  std::optional<ForcingWin> forcing_win;
  std::uint64_t nodes = 0;
};

/// One board, made ready for searching. It hides how wide the board's line sets are.
class Arena {
 public:
  static std::unique_ptr<Arena> make(Shape shape, Table& table, bool use_book);

  Arena(Board board, Table& table, bool use_book);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  virtual ~Arena() = default;

  const Board& board() const { return board_; }
  /// Tells this board's table entries from those of others.
  std::uint32_t id() const { return id_; }
  Table& table() { return table_; }
  const Symmetries& symmetries();
  /// Null unless this board has a book and it is in use.
  const Book* book();

  virtual Glance glance(Position position, Side side, ForcingEffort effort) const = 0;
  /// The game must not be over, and under normal rules the side to move must have no threat.
  std::unique_ptr<Search> start(const Question& question, bool misere);
  /// For the side to move: unproven, but good enough to order work by and to play in a lost position.
  CellScores scores(Position position, bool misere) const;

 private:
  virtual std::unique_ptr<Search> start_normal(const Question& question) = 0;
  virtual CellScores normal_scores(Position position) const = 0;

  Board board_;
  std::uint32_t id_;
  Table& table_;
  bool use_book_;
  std::optional<Symmetries> symmetries_;
  std::optional<Book> book_;
};

}  // namespace noughts
