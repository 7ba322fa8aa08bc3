#pragma once

#include <vector>

#include "text/brackets.hpp"
#include "text/sheet.hpp"

namespace noughts {

/// Reads the cells of one line, or of the lines of a list. However they are grouped, by runs, quotes, slashes, brackets
/// or lines, the groups must agree with the board's rows, so that a missing cell never shifts the ones after it.
/// A fault spoils only its own board. The alphabet must outlive the scanner.
class RowScanner {
 public:
  RowScanner(Shape shape, const Alphabet& alphabet) : shape_(shape), alphabet_(&alphabet) {}

  /// A line, or a part of one that ends with a comma.
  void scan(std::string_view text, std::uint64_t line);
  /// Call after each line.
  void end_line();
  /// Call if the input, or the list, ends with brackets open.
  void cut_short();

  bool in_brackets() const { return brackets_.depth() > 0; }
  /// Whether a bracket that opened now could only belong to another board.
  bool is_sealed() const;
  /// The boards that stood whole in quotes or brackets of their own.
  std::vector<Sheet>& boards() { return boards_; }
  /// The cells after those.
  Sheet& rest() { return sheet_; }
  /// `<` or `>` if a drawn row had a border on that side alone; otherwise 0.
  char lone_border() const { return lone_border_; }

  /// Whether so many cells are a row, a layer or the board.
  static bool is_group(Shape shape, std::uint64_t cells);

 private:
  void scan_tokens(std::string_view text);
  bool scan_drawn_row(std::string_view text);
  void scan_word(std::string_view& text);
  void scan_run(std::string_view run);
  void scan_angle(std::string_view& text);
  void scan_quoted(std::string_view& text);
  void scan_quoted_line(std::string_view content);
  void scan_slash(std::string_view& text);
  void scan_comma();
  void scan_opening(std::string_view& text);
  void scan_closing(char symbol);

  bool may_be_run(std::string_view word) const;
  bool is_spaced_out();
  void add(Glyph glyph, std::string_view written);
  void add_holes(int holes);
  void end_fields();
  void end_item(std::uint64_t cells);
  void end_board();
  void check_group(std::uint64_t cells, bool fits);
  void fail(Fault code, std::initializer_list<Piece> text);

  Shape shape_;
  const Alphabet* alphabet_;
  Brackets brackets_;
  Sheet sheet_;
  std::vector<Sheet> boards_;
  /// The brackets that were open round the last board that was sound.
  std::optional<int> board_depth_;

  /// In all boards so far; and that count at the last comma, and at the last slash or bracket.
  std::uint64_t cells_read_ = 0;
  std::uint64_t item_start_ = 0;
  std::uint64_t group_start_ = 0;
  bool in_quotes_ = false;
  bool after_comma_ = false;
  bool after_item_ = false;
  /// The fields that have been empty since the last item, and whether such fields may be cells at the group's end.
  int holes_ = 0;
  bool bare_ = true;
  char lone_border_ = 0;

  std::string_view text_;
  std::optional<bool> spaced_out_;
  std::uint64_t line_ = 0;
};

/// Whether the line is part of the drawing of a grid, and cannot be cells: `--+---+--`, `|===|===|`.
bool is_drawn_rule(std::string_view text);

}  // namespace noughts
