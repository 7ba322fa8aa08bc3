#include "text/row_scanner.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace noughts {
namespace {

int count_cells(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, [](char symbol) { return cell_symbol(symbol) != 0; }));
}

}  // namespace

void RowScanner::restart() {
  position_ = {};
  filled_ = 0;
}

bool RowScanner::scan_line(std::string_view text, std::uint64_t line) {
  text_ = trim(text);
  line_ = line;
  after_comma_ = hole_ = false;
  const int before = filled_;
  if (!scan(text_)) return false;
  const int added = filled_ - before;
  // Pretty-printed JSON gives each cell a line.
  if (added == 0 || (added == 1 && in_brackets())) return true;
  return end_row() && (is_group(added) || fail_size(added));
}

bool RowScanner::finish() {
  fault_ = brackets_.finish();
  return !fault_;
}

bool RowScanner::scan(std::string_view text) {
  if (holds_any(text, "|") && !holds_any(text, "\"'`/,[({") && scan_drawn_row(text)) return !fault_;
  while (!text.empty()) {
    if (!scan_token(text)) return false;
  }
  return end_run();
}

/// Reads ` X |   | O `, where a blank between bars is an empty cell. False, with nothing read, if it is no such row.
bool RowScanner::scan_drawn_row(std::string_view text) {
  text = trim(text);
  auto fields = std::ranges::count(text, '|') + 1;
  if (fields == shape_.width + 2 && text.starts_with('|') && text.ends_with('|')) {
    text = text.substr(1, text.size() - 2);
    fields -= 2;
  }
  if (fields != shape_.width) return false;
  std::string cells;
  for (; fields > 0; --fields) {
    const std::size_t end = std::min(text.find('|'), text.size());
    const std::string_view field = trim(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (field.size() > 1 || (!field.empty() && cell_symbol(field[0]) == 0)) return false;
    cells += field.empty() ? '.' : cell_symbol(field[0]);
  }
  if (std::ranges::all_of(cells, [this](char cell) { return add(cell); })) end_run();
  return true;
}

bool RowScanner::scan_token(std::string_view& text) {
  const std::string_view rest = text;
  const char symbol = text.front();
  text.remove_prefix(1);
  if (const char cell = cell_symbol(symbol)) return add(cell);

  if (is_quote(symbol)) {
    const std::size_t end = text.find(symbol);
    if (end == std::string_view::npos) return fail({"found a quote that is not closed on its line, in ", quote(text_)});
    const std::string_view content = text.substr(0, end);
    text.remove_prefix(end + 1);
    return end_run() && scan_quoted(content) && end_run();
  }
  if (is_opening(symbol) || is_closing(symbol)) return end_run() && scan_bracket(symbol);
  if (symbol == '/') {
    if (!end_run() || !end_row()) return false;
    if (!text.starts_with('/')) return true;
    const int rows = filled_ / shape_.width % shape_.height;
    if (shape_.depth > 1 && rows == 0) return true;
    if (shape_.depth > 1) return fail({"found a layer of ", counted(rows, "row"), "; expected ", shape_.height});
    return fail({R"(found "//", which stands between layers, but the )", board_name(shape_), " board has one layer"},
                Fault::WrongBoard);
  }
  if (is_one_of(symbol, " ,;|")) {
    if (symbol == ',' || symbol == ';') hole_ |= std::exchange(after_comma_, true);
    return end_run();
  }
  std::size_t length = 1;
  while (is_letter(byte_of(symbol)) && length < rest.size() && is_letter(byte_of(rest[length])) &&
         (cell_symbol(rest[length]) == 0 || length > 1)) {
    ++length;
  }
  return fail({"found ", quote(rest.substr(0, length)), length == text_.size() ? "" : " in " + quote(text_),
               "; expected x, o, . for an empty cell or # for a blocked one"});
}

bool RowScanner::scan_quoted(std::string_view content) {
  if (content.empty()) return add('.');
  if (holds_any(content, "\"'`[](){}")) return scan(content);
  // Spaces are empty cells, unless only leaving them out makes whole rows.
  const int cells = count_cells(content);
  const auto spaces = std::ranges::count(content, ' ');
  const bool spaced_out = holds_any(content, ",;|") || (!is_group(cells + spaces) && is_group(cells));
  std::string plain(content);
  if (!spaced_out) std::ranges::replace(plain, ' ', '.');
  const int before = filled_;
  if (!scan(plain)) return false;
  const int added = filled_ - before;
  return added == 1 || ((is_group(added) || fail_size(added)) && end_row());
}

bool RowScanner::scan_bracket(char symbol) {
  after_comma_ = hole_ = false;
  fault_ = is_opening(symbol) ? brackets_.open(symbol, line_, cells_read_) : brackets_.close(symbol);
  if (fault_ || !end_row()) return false;
  if (is_opening(symbol)) return true;
  const std::uint64_t cells = cells_read_ - brackets_.closed().progress;
  return is_group(cells) || (cells > 0 && cells % shape_.cell_count() == 0) || fail_size(cells);
}

bool RowScanner::add(char cell) {
  if (hole_) return fail({"found nothing between two commas in ", quote(text_), "; expected . for an empty cell"});
  if (filled_ == shape_.cell_count()) {
    return fail({"found more cells than the ", shape_.cell_count(), " of the ", board_name(shape_), " board in ",
                 quote(text_), "; expected one position on a line"},
                Fault::WrongBoard);
  }
  if (cell == 'x') position_.x |= bit(filled_);
  if (cell == 'o') position_.o |= bit(filled_);
  if (cell == '#') position_.blocked |= bit(filled_);
  ++filled_;
  ++cells_read_;
  ++run_;
  ++group_;
  after_comma_ = false;
  return true;
}

bool RowScanner::end_run() {
  const int run = std::exchange(run_, 0);
  if (run <= 1) return true;
  if (run % shape_.width != 0) return fail_size(run);
  return filled_ % shape_.width == 0 || fail_size(filled_ % shape_.width);
}

bool RowScanner::end_row() {
  const int group = std::exchange(group_, 0);
  return filled_ % shape_.width == 0 || fail_size(group);
}

bool RowScanner::is_group(std::uint64_t cells) const {
  return std::cmp_equal(cells, shape_.width) || std::cmp_equal(cells, shape_.width * shape_.height) ||
         std::cmp_equal(cells, shape_.cell_count());
}

bool RowScanner::fail(std::initializer_list<Piece> text, Fault code) {
  fault_ = error_at(code, {}, text);
  return false;
}

bool RowScanner::fail_size(std::uint64_t cells) {
  const bool short_row = std::cmp_less(cells, shape_.width);
  return fail({"found ", short_row ? "a short row of " : "", counted(cells, "cell"), " in ", quote(text_),
               "; expected ", shape_.width, " in a row and ", shape_.cell_count(), " on the ", board_name(shape_),
               " board", short_row ? ", with . for an empty cell" : ""});
}

}  // namespace noughts
