#pragma once

#include "text/brackets.hpp"
#include "text/notation.hpp"

namespace noughts {

/// Builds a position from its lines. However the cells are grouped, by runs, quotes, slashes, brackets or lines,
/// the groups must agree with the board's rows, so that a missing cell never shifts the ones after it.
class RowScanner {
 public:
  explicit RowScanner(Shape shape) : shape_(shape) {}

  /// Begins the next position. Brackets stay open, for a list of positions.
  void restart();
  /// False if the line is at fault.
  bool scan_line(std::string_view text, std::uint64_t line);
  /// Call at the end of the input.
  bool finish();

  /// Whether so many cells are a row, a layer or the board.
  bool is_group(std::uint64_t cells) const;
  int filled() const { return filled_; }
  Position position() const { return position_; }
  bool in_brackets() const { return brackets_.depth() > 0; }
  /// What was found and what was expected.
  const std::optional<InputError>& fault() const { return fault_; }

 private:
  bool scan(std::string_view text);
  bool scan_drawn_row(std::string_view text);
  bool scan_token(std::string_view& text);
  bool scan_quoted(std::string_view content);
  bool scan_bracket(char symbol);
  bool add(char cell);
  bool end_run();
  bool end_row();
  bool fail(std::initializer_list<Piece> text, Fault code = Fault::Malformed);
  bool fail_size(std::uint64_t cells);

  Shape shape_;
  Brackets brackets_;
  Position position_;
  int filled_ = 0;
  /// In all positions so far.
  std::uint64_t cells_read_ = 0;
  /// Cells with nothing between them.
  int run_ = 0;
  /// Cells since the last mark that ends a row.
  int group_ = 0;
  /// Whether only spaces have come since the last comma.
  bool after_comma_ = false;
  /// Whether a cell was left out between two commas.
  bool hole_ = false;
  std::string_view text_;
  std::uint64_t line_ = 0;
  std::optional<InputError> fault_;
};

}  // namespace noughts
