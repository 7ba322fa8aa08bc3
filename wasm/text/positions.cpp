#include "text/positions.hpp"

#include <array>

#include "text/heading.hpp"

namespace noughts {
namespace {

enum PlainCell : std::uint8_t { PlainX = 1, PlainO = 2, Plain = 4 };

constexpr auto kPlainCells = [] {
  std::array<std::uint8_t, 256> cells{};
  cells['x'] = cells['X'] = Plain | PlainX;
  cells['o'] = cells['O'] = Plain | PlainO;
  cells['.'] = Plain;
  return cells;
}();

/// Spreadsheets write an empty row as its commas.
bool is_blank(std::string_view text) { return made_of(text, " ,;"); }

}  // namespace

bool PositionReader::next() {
  if (error_ || !(read_plain() || read_any())) return false;
  if (count_ && place_.case_number == *count_) {
    return fail(place_.line, {"found more cases than the count of ", *count_, " on line ", count_line_,
                              ". Correct the count, or leave it out"});
  }
  ++place_.case_number;
  position_.first = first_;
  return true;
}

/// The fast path: a position of `x`, `o` and `.` that is already buffered, on one line or with a line for each row.
/// It reads just what `read_any` would, or nothing.
bool PositionReader::read_plain() {
  const std::string_view text = input_->buffered();
  const std::size_t blank_lines = text.find_first_not_of('\n');
  const std::size_t cells = shape_.cell_count();
  if (blank_lines == std::string_view::npos || text.size() - blank_lines <= cells || scanner_.in_brackets())
    return false;
  const std::size_t width = text[blank_lines + shape_.width] == '\n' ? shape_.width : cells;
  const std::size_t lines = cells / width;
  if (text.size() - blank_lines < cells + lines) return false;

  Position position;
  unsigned plain = Plain;
  const char* at = text.data() + blank_lines + cells + lines;
  for (std::size_t line = 0; line < lines; ++line) {
    if (*--at != '\n') return false;
    for (std::size_t column = 0; column < width; ++column) {
      const unsigned cell = kPlainCells[byte_of(*--at)];
      plain &= cell;
      position.x = position.x << 1 | (cell & PlainX);
      position.o = position.o << 1 | (cell & PlainO) >> 1;
    }
  }
  if (plain == 0) return false;
  position_ = position;
  place_.line = input_->line() + blank_lines;
  row_line_ = place_.line + lines - 1;
  row_had_bars_ = false;
  input_->skip(blank_lines + cells + lines, blank_lines + lines);
  return true;
}

bool PositionReader::read_any() {
  scanner_.restart();
  gaps_ = {};
  while (scanner_.filled() < shape_.cell_count()) {
    if (input_->peek() == Input::kEnd) {
      read_end();
      return false;
    }
    const std::uint64_t line = input_->line();
    // A copy, since telling a drawn rule from a row may look ahead.
    const std::string text(input_->peek_line());
    if (text.size() > kMaxLineBytes) {
      return fail(line,
                  {"found a line longer than the limit of ", kMaxLineBytes, " bytes; expected one position on a line"});
    }
    input_->skip(text.size());
    input_->skip_line();
    if (!read_line(trim(text), line)) return false;
  }
  position_ = scanner_.position();
  return ends_in_place();
}

bool PositionReader::read_line(std::string_view text, std::uint64_t line) {
  const int filled = scanner_.filled();
  if (is_blank(text)) {
    gaps_.pending = filled > 0;
    return true;
  }
  if (is_drawn_rule(text)) return true;
  if (line == underline_line_ && made_of(text, "-") && std::cmp_greater(text.size(), shape_.width)) {
    return read_underline(text, line);
  }

  if (text.starts_with('{') && heading_of(text.substr(1)).kind == Heading::Kind::Label) {
    if (!read_data("{", line)) return false;
    text.remove_prefix(1);
  }
  const Heading heading = heading_of(text);
  if (heading.kind == Heading::Kind::None) return read_data(text, line);
  if (heading.kind == Heading::Kind::Title && (row_line_ != 0 || count_)) return read_data(text, line);
  const bool layer_caption = starts_like(text, "layer") && filled % (shape_.width * shape_.height) == 0;
  if (filled > 0 && !layer_caption && !text.starts_with('#') && !text.starts_with('=')) {
    return fail(line, {rows_found(filled), " before ", quote(text)});
  }
  if (heading.kind == Heading::Kind::Label) return read_data(trim(text.substr(heading.length)), line);
  if (heading.kind == Heading::Kind::Title) underline_line_ = line + 1;
  if (title_.empty()) {
    title_ = quote(text);
    title_line_ = line;
  }
  return true;
}

bool PositionReader::read_data(std::string_view text, std::uint64_t line) {
  // Three zeros or more are a row of O.
  const std::string_view number = trim(text, " ,;\"");
  const bool numeric = made_of(number, "0123456789.-") && holds_any(number, "123456789");
  if (row_line_ == 0 && !count_ && (numeric || (number == "0" && shape_ == kCube && !scanner_.in_brackets()))) {
    return read_count(number, line);
  }

  const int before = scanner_.filled();
  if (!scanner_.scan_line(text, line)) {
    error_ = scanner_.fault()->at({line, place_.case_number + 1});
    return false;
  }
  if (scanner_.filled() == before) return true;
  if (before == 0) place_.line = line;
  if (std::exchange(gaps_.pending, false)) {
    const bool between_layers = before % (shape_.width * shape_.height) == 0;
    gaps_.between_layers += between_layers ? 1 : 0;
    gaps_.within_layer |= !between_layers;
    gaps_.line = row_line_ + 1;
    gaps_.cells_before = before;
  }
  row_line_ = line;
  row_had_bars_ = holds_any(text, "|");
  return true;
}

bool PositionReader::read_count(std::string_view text, std::uint64_t line) {
  std::uint64_t count = 0;
  for (const char digit : text)
    count = is_digit(digit) && count <= kMaxCount ? count * 10 + digit - '0' : kMaxCount + 1;
  if (shape_ != kCube) {
    error_ =
        error_at(Fault::CountOutsideAda, {line},
                 {"found the number ", quote(text), "; expected a position such as ", position_text(shape_, {bit(0)})});
  } else if (count > kMaxCount) {
    error_ = error_at({line},
                      {"found ", quote(text), " as the count of cases; expected a whole number from 0 to ", kMaxCount});
  }
  count_ = count;
  count_line_ = line;
  return !error_;
}

/// Dashes under a title are passed over, unless there are just enough for them to be empty cells.
bool PositionReader::read_underline(std::string_view text, std::uint64_t line) {
  if (!scanner_.is_group(text.size()) || holds_any(input_->peek_line(), "123456789")) return true;
  return fail(line, {"found dashes that may underline the title or be empty cells; expected . for an empty cell, "
                     "or no underline"});
}

/// Whether the line belongs to the drawing of a grid. Dashes alone are empty cells, unless a row with bars adjoins.
bool PositionReader::is_drawn_rule(std::string_view text) {
  if (!made_of(text, "-+=|: ") || !holds_any(text, "-=")) return false;
  if (holds_any(text, "+:")) return true;
  const bool doubled = text.find("--") != std::string_view::npos || holds_any(text, "=");
  if (holds_any(text, "|")) return doubled;
  // The input is by now on the line after `text`.
  if (row_had_bars_ && row_line_ + 2 >= input_->line()) return true;
  return scanner_.filled() == 0 && holds_any(input_->peek_line(), "|");
}

/// A position with a stray blank line in it may be a short one that has borrowed rows from the next.
/// It is taken as whole only if no row follows it directly.
bool PositionReader::ends_in_place() {
  const bool regular = !gaps_.within_layer && (gaps_.between_layers == 0 || gaps_.between_layers == shape_.depth - 1);
  if (regular || made_of(input_->peek_line(), " ,;])}`")) return true;
  return fail(gaps_.line, {rows_found(gaps_.cells_before), " before this blank line"});
}

void PositionReader::read_end() {
  const std::uint64_t cases = place_.case_number;
  if (scanner_.filled() > 0) {
    const bool gap = gaps_.within_layer;
    fail(gap ? gaps_.line : row_line_, {rows_found(gap ? gaps_.cells_before : scanner_.filled()),
                                        gap ? " before this blank line" : " before the input ends"});
  } else if (!scanner_.finish()) {
    error_ = scanner_.fault()->at({std::max<std::uint64_t>(row_line_, 1)});
  } else if (count_ && cases < *count_) {
    error_ = error_at({count_line_, cases + 1}, {"the count is ", *count_, ", but the input ends after ",
                                                 counted(cases, "case"), ". Correct the count, or leave it out"});
  } else if (cases == 0 && !count_) {
    const std::string found = title_.empty() ? "the input is empty" : concat({"found ", title_, " and no cells"});
    error_ = error_at(Fault::Empty, {title_line_},
                      {found, "; expected a position such as ", position_text(shape_, {bit(0)})});
  }
}

std::string PositionReader::rows_found(int cells) const {
  return concat({"expected ", shape_.height * shape_.depth, " rows on the ", board_name(shape_), " board, but found ",
                 cells / shape_.width});
}

bool PositionReader::fail(std::uint64_t line, std::initializer_list<Piece> text) {
  error_ = error_at({line, place_.case_number + 1}, text);
  return false;
}

}  // namespace noughts
