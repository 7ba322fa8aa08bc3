#pragma once

#include <memory>
#include <optional>

#include "search/core/context.hpp"
#include "search/core/scores.hpp"
#include "search/core/search.hpp"
#include "search/normal/forcing_win.hpp"

namespace noughts {

class Book;

/// What one side can do by threats alone, if it is to move.
struct ThreatScan {
  Mask own_threats = 0;
  Mask other_threats = 0;
  /// Looked for only where neither side has a threat.
  std::optional<ForcingWin> forcing_win;
  std::uint64_t nodes = 0;
};

/// Starts searches under normal rules on one board. It hides how wide the board's line sets are.
class NormalSearcher {
 public:
  NormalSearcher() = default;
  NormalSearcher(const NormalSearcher&) = delete;
  NormalSearcher& operator=(const NormalSearcher&) = delete;
  virtual ~NormalSearcher() = default;

  virtual ThreatScan scan_threats(Position position, Side side, ForcingDepth depth) const = 0;
  /// The game must not be over, and the side to move must have no threat. The book may be null.
  virtual std::unique_ptr<Search> start(const Question& question, const Book* book) = 0;
  virtual CellScores scores(Position position) = 0;
};

/// The context must outlive the searcher.
std::unique_ptr<NormalSearcher> make_normal_searcher(SearchContext& context);

}  // namespace noughts
