#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "rules/types.hpp"

namespace noughts {

/// Why a certificate proves nothing.
enum class Flaw : std::uint8_t {
  None,
  Unfinished,         ///< No flaw so far, but the check has not reached its end.
  BadStart,           ///< The board is invalid, or the start cannot arise in play.
  BadSymmetry,        ///< A generator is no permutation, or moves a line or a blocked cell off its kind.
  TooManySymmetries,  ///< The generators make more than Certificate::kMaxSymmetries.
  BadEntry,           ///< An entry overlaps itself or a blocked cell, or leaves the board.
  RepeatedEntry,      ///< Two entries are images of one position, so the winner's move is in doubt.
  Uncovered,          ///< After the escape, the winner has neither an entry nor a forcing sequence.
  Lost,               ///< The escape ends with a line of the defender's.
  Drawn,              ///< The escape fills the board.
};

/// A lower-case clause for people, such as "the defender completes a line".
std::string_view describe(Flaw flaw);

struct Verification {
  Flaw flaw = Flaw::Unfinished;
  /// Both sides' moves from the start, for the flaws that a line of play can show.
  std::vector<Cell> escape;
  /// So far: the defences tried, and the distinct entries that answered one.
  std::uint64_t defences = 0;
  std::size_t entries_used = 0;

  bool finished() const { return flaw != Flaw::Unfinished; }
  bool valid() const { return flaw == Flaw::None; }
};

}  // namespace noughts
