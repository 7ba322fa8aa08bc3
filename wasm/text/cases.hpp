#pragma once

#include "text/games.hpp"
#include "text/positions.hpp"

namespace noughts {

/// Reads the positions that a command is asked about: written as such, or as the games that reach them.
/// The input and the board must outlive it.
class CaseReader {
 public:
  /// With `games`, each case is a game whose rows count from 1.
  CaseReader(Input& input, const Board& board, const ReadOptions& options, bool games) {
    if (games) {
      games_.emplace(input, board, options, 1);
    } else {
      positions_.emplace(input, board.shape(), options);
    }
  }

  bool next() { return games_ ? games_->next() : positions_->next(); }
  bool resume() { return games_ ? games_->resume() : positions_->resume(); }
  Position position() const { return games_ ? games_->game().position : positions_->position(); }
  std::string_view convention() const { return games_ ? games_->game().convention : positions_->convention(); }
  Place place() const { return games_ ? games_->game().place : positions_->place(); }
  const std::optional<InputError>& error() const { return games_ ? games_->error() : positions_->error(); }
  /// Empty unless a game went on after its end.
  std::string_view warning() const { return games_ ? std::string_view(games_->game().warning) : std::string_view(); }

 private:
  std::optional<GameReader> games_;
  std::optional<PositionReader> positions_;
};

}  // namespace noughts
