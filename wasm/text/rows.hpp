#pragma once

#include "text/fields.hpp"
#include "text/row_scanner.hpp"

namespace noughts {

/// What one line of an input of positions holds, as far as it tells by itself.
struct Row {
  enum class Kind : std::uint8_t {
    End,
    Blank,
    Rule,          ///< Part of a drawing.
    Comment,       ///< It may stand anywhere.
    Caption,       ///< It may stand between boards.
    Title,         ///< Other words.
    ColumnLabels,  ///< `a b c`
    Cells,         ///< A row, a layer or a board. The sheet says if they are at fault.
    List,          ///< Brackets that go on below, or that hold several boards, or an object.
  };
  static constexpr int kNoLabel = -1;

  Kind kind = Kind::Blank;
  std::string text;
  /// Where the data starts, after any name.
  std::size_t start = 0;
  Sheet sheet;
  /// What parts the cells: a bar, a comma, a space, or 0 if they are run together.
  char style = 0;
  char lone_border = 0;
  /// The number or letter that labels the row.
  int label = kNoLabel;
  /// Whether it follows a name that does not announce a board, so that it may be something else's value.
  bool named = false;

  bool is_sound() const { return kind == Kind::Cells && !sheet.fault; }
  std::string_view name() const { return std::string_view(text).substr(0, start); }
  /// Without the name and any comment.
  std::string_view data() const;
};

/// Tells what lines hold. The alphabet must outlive it.
class RowReader {
 public:
  RowReader(Shape shape, const Alphabet& alphabet) : shape_(shape), alphabet_(&alphabet) {}

  /// With `labelled`, a line that can be read either way starts with a row's label.
  Row read(std::string_view text, std::uint64_t line, bool labelled) const;
  /// Reads `text` as cells and nothing else.
  Row read_cells(std::string_view text, std::uint64_t line) const;

 private:
  bool read_data(Row& row, std::uint64_t line, bool labelled) const;
  bool read_labelled(Row& row, std::string_view text, std::uint64_t line) const;
  bool is_column_labels(std::string_view text) const;
  void read_words(Row& row, std::uint64_t line, bool labelled) const;

  Shape shape_;
  const Alphabet* alphabet_;
};

/// The line without a comment at its end.
std::string_view without_comment(std::string_view text);

/// Looks at the lines ahead in an input, and leaves them there. A copy looks on from the same place.
class RowCursor {
 public:
  RowCursor(Input& input, const RowReader& reader) : input_(&input), reader_(&reader) {}

  Row next(bool labelled = false);
  /// Makes the input pass the lines that have been looked at.
  void commit();
  /// Forgets the line above, after the input has moved on by other means.
  void reset() { *this = {*input_, *reader_}; }

 private:
  Input* input_;
  const RowReader* reader_;
  std::size_t bytes_ = 0;
  std::size_t lines_ = 0;
  bool below_bars_ = false;
  bool below_underscores_ = false;
};

}  // namespace noughts
