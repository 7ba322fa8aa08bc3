#pragma once

#include "text/input.hpp"
#include "text/read_options.hpp"
#include "text/row_scanner.hpp"

namespace noughts {

/// Reads positions one at a time, legal or not. On the 3x3x3 board a count may stand first, as in ADAQUBIC.
/// The input must outlive it.
class PositionReader {
 public:
  PositionReader(Input& input, Shape shape, const ReadOptions& options = {})
      : input_(&input), shape_(shape), first_(options.first), scanner_(shape) {}

  /// False at the end of the input, or at an error.
  bool next();
  Position position() const { return position_; }
  /// Where the position starts.
  Place place() const { return place_; }
  /// Empty unless the position was read by a convention, which it then states.
  std::string_view convention() const { return {}; }
  const std::optional<InputError>& error() const { return error_; }

 private:
  /// The blank lines within the position being read.
  struct Gaps {
    bool pending = false;
    int between_layers = 0;
    bool within_layer = false;
    /// The last of them, and the cells before it.
    std::uint64_t line = 0;
    int cells_before = 0;
  };

  bool read_plain();
  bool read_any();
  bool read_line(std::string_view text, std::uint64_t line);
  bool read_data(std::string_view text, std::uint64_t line);
  bool read_count(std::string_view text, std::uint64_t line);
  bool read_underline(std::string_view text, std::uint64_t line);
  bool is_drawn_rule(std::string_view text);
  bool ends_in_place();
  void read_end();
  std::string rows_found(int cells) const;
  bool fail(std::uint64_t line, std::initializer_list<Piece> text);

  Input* input_;
  Shape shape_;
  Side first_;
  RowScanner scanner_;
  Position position_;
  Place place_;
  Gaps gaps_;
  std::optional<std::uint64_t> count_;
  std::uint64_t count_line_ = 0;
  /// The last line that held cells, and whether they had bars between them.
  std::uint64_t row_line_ = 0;
  bool row_had_bars_ = false;
  std::uint64_t title_line_ = 0;
  std::string title_;
  /// The line below the last title.
  std::uint64_t underline_line_ = 0;
  std::optional<InputError> error_;
};

}  // namespace noughts
