#pragma once

#include "cli/memory.hpp"
#include "cli/streams.hpp"
#include "text/parse.hpp"
#include "text/positions.hpp"

namespace noughts::cli {

/// The positions that a searching command is asked about, each checked before it is handed on.
class QueryReader {
 public:
  using Check = std::optional<InputError> (*)(const Board&, Position, Place);

  QueryReader(const Options& options, std::function<void()> before_waiting, Check check = check_possible);

  /// False at the end of the input, or at an error.
  bool next();
  const Query& query() const { return query_; }
  Place place() const { return positions_.place(); }
  const std::optional<InputError>& error() const { return error_; }

 private:
  /// What `--empty` stands for.
  std::string empty_board_;
  std::unique_ptr<Source> source_;
  Input input_;
  PositionReader positions_;
  Board board_;
  Check check_;
  Query query_;
  std::optional<InputError> error_;
};

}  // namespace noughts::cli
