#pragma once

#include "text/form.hpp"
#include "text/position_objects.hpp"
#include "text/record_reader.hpp"
#include "text/statement.hpp"

namespace noughts {

/// Gathers the lines of an input into boards, in whatever form it has. The input must outlive it.
class BoardFinder {
 public:
  /// The number of cases that an ADAQUBIC file promises.
  struct Count {
    std::uint64_t cases = 0;
    std::uint64_t line = 0;
  };

  BoardFinder(Input& input, Shape shape, const ReadOptions& options);
  BoardFinder(const BoardFinder&) = delete;
  BoardFinder& operator=(const BoardFinder&) = delete;

  /// None at the end of the input.
  std::optional<FoundPosition> next();
  /// After a fault: whether it is the whole input's, and not one case's.
  bool has_failed() const { return failed_; }
  /// After a fault: passes the rows that the bad board still had to come.
  void skip_bad_case();

  const std::optional<Count>& count() const { return count_; }
  InputError nothing_found() const;

  /// Whether a board of plain `x`, `o` and `.` would be read as it stands, were it next.
  bool is_idle() const { return idle_; }
  /// Notes that such a board has been taken from the input.
  void note_plain(bool has_empty, std::size_t lines, std::uint64_t last_line, bool adjoining) {
    if (adjoining && lines > 1 && board_end_ != 0 && board_end_ + lines == last_line) form_.learn_boards_adjoin();
    form_.learn(has_empty ? '.' : '\0', lines == 1, true);
    board_end_ = last_line;
    cursor_.reset();
    statement_.end_opening();
  }

 private:
  /// The board whose rows are being gathered.
  struct Draft {
    Sheet sheet;
    /// The cells in its last line, and that line's number and label.
    int row_cells = 0;
    std::uint64_t row_line = 0;
    int label = Row::kNoLabel;
    int label_step = 0;
    char lone_border = 0;
    int layer_gaps = 0;
    /// The first blank line within a layer, and the cells above it.
    std::uint64_t gap_line = 0;
    int cells_above_gap = 0;
    /// Whether it took a guess that a row straight after the board would prove wrong.
    bool irregular = false;
  };

  void read_line();
  bool starts_objects();
  void read_object_ahead();
  void read_list();
  void read_between_boards(Row& row, std::uint64_t line);
  bool read_within_board(const Row& row, std::uint64_t line);
  void read_words(const Row& row, std::uint64_t line);
  bool read_count(const Row& row, std::uint64_t line);
  void read_gap(std::uint64_t line);
  void add_row(const Row& row, std::uint64_t line, bool bare);
  std::optional<InputError> check_label(const Row& row);
  void add_board(const Sheet& sheet, std::uint64_t last_line, bool bare);
  void fail(const InputError& error, std::uint64_t line);
  void fail_short(std::uint64_t line, int cells, std::string_view before);

  Input* input_;
  Shape shape_;
  ReadOptions options_;
  Alphabet alphabet_;
  RowReader rows_;
  RowCursor cursor_;
  Form form_;
  RecordReader records_;
  Statement statement_{Data::Cells};

  std::vector<FoundPosition> found_;
  std::size_t given_ = 0;
  Draft draft_;
  /// The list that is open, if one is.
  std::optional<RowScanner> list_;
  std::uint64_t list_line_ = 0;
  bool in_list_of_objects_ = false;
  bool after_object_ = false;
  /// The cells that a bad board lacked when its fault was found.
  int cells_to_skip_ = 0;
  /// Whether the line at fault is still in the input. It may have no end.
  bool line_to_skip_ = false;

  std::optional<Count> count_;
  /// The last line of the last board, sound or not; 0 before the first.
  std::uint64_t board_end_ = 0;
  std::string title_;
  std::uint64_t title_line_ = 0;
  bool idle_;
  bool ended_ = false;
  bool failed_ = false;
};

}  // namespace noughts
