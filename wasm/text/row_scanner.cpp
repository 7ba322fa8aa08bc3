#include "text/row_scanner.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace noughts {
namespace {

using GlyphKind = Glyph::Kind;
constexpr auto kNone = std::string_view::npos;
constexpr std::string_view kEndsOfWord = " ,;|/\\\"'`[](){}<>";

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_of(kEndsOfWord), 1));
  text.remove_prefix(word.size());
  return word;
}

/// Passes the sizes in `char[3][3]{`, `new int[][] {` and `(9) [`, where `text` starts with the first of them.
bool skip_sizes(std::string_view& text) {
  std::string_view rest = text;
  while (rest.starts_with('[') || rest.starts_with('(')) {
    const std::size_t end = rest.find_first_not_of(kDigits, 1);
    if (end == kNone || rest[end] != closing_of(rest[0])) break;
    const bool length = rest[0] == '(';
    rest.remove_prefix(end + 1);
    if (length) {
      if (!rest.starts_with(" [")) return false;
      text = rest;
      return true;
    }
  }
  const std::size_t brace = rest.find_first_not_of(" abcdefghijklmnopqrstuvwxyz");
  if (rest.size() == text.size() || brace == kNone || rest[brace] != '{') return false;
  text = rest.substr(brace);
  return true;
}

/// Passes the value of a named argument, as in `dtype='<U1'` or `shape=(3, 3)`.
void skip_argument(std::string_view& text) {
  for (int depth = 0; !text.empty() && (depth > 0 || !is_one_of(text[0], ",)")); text.remove_prefix(1)) {
    depth += static_cast<int>(is_opening(text[0])) - static_cast<int>(is_closing(text[0]));
  }
}

}  // namespace

bool is_drawn_rule(std::string_view text) {
  if (!made_of(text, "-+=|: ") || !holds_any(text, "-=")) return false;
  return holds_any(text, "+:=") || (holds_any(text, "|") && text.find("--") != kNone);
}

bool RowScanner::is_group(Shape shape, std::uint64_t cells) {
  return std::cmp_equal(cells, shape.width) || std::cmp_equal(cells, shape.width * shape.height) ||
         std::cmp_equal(cells, shape.cell_count());
}

void RowScanner::scan(std::string_view text, std::uint64_t line) {
  text_ = trim(text);
  line_ = line;
  spaced_out_.reset();
  if (in_brackets() || !scan_drawn_row(text)) scan_tokens(text_);
}

void RowScanner::end_line() {
  if (in_brackets()) return end_item(cells_read_ - item_start_);
  end_fields();
  if (sheet_.size > 0) check_group(sheet_.size, is_group(shape_, sheet_.size));
}

void RowScanner::cut_short() {
  const std::optional<InputError> error = brackets_.finish();
  if (error && !sheet_.fault) sheet_.fault = error->at({line_});
  brackets_ = {};
}

bool RowScanner::is_sealed() const {
  return sheet_.fault || sheet_.size == shape_.cell_count() || sheet_.size % shape_.width != 0;
}

void RowScanner::scan_tokens(std::string_view text) {
  while (!text.empty()) {
    const char symbol = text.front();
    if (is_quote(symbol)) {
      scan_quoted(text);
    } else if (is_opening(symbol)) {
      scan_opening(text);
    } else if (symbol == '/' || text.starts_with("\\n")) {
      scan_slash(text);
    } else if (symbol == '<') {
      scan_angle(text);
    } else if (!is_closing(symbol) && !is_one_of(symbol, " ,;|")) {
      scan_word(text);
    } else {
      text.remove_prefix(1);
      if (is_closing(symbol)) scan_closing(symbol);
      // A bar at either end is a border.
      if (symbol == ',' || symbol == ';' || (symbol == '|' && sheet_.size > 0)) scan_comma();
      if (symbol == '|' && holes_ == 0) after_comma_ = false;
    }
  }
}

/// Reads ` X |   | O `, where a blank between bars is an empty cell. False, with nothing read, if it is no such row.
bool RowScanner::scan_drawn_row(std::string_view text) {
  if (!holds_any(text, "|") || holds_any(text, "/,[({")) return false;
  const bool flush_left = text.starts_with('|');
  text = trim(text);
  std::size_t fields = std::ranges::count(text, '|') + 1;
  bool left = text.starts_with('|');
  bool right = text.ends_with('|');
  char lone_border = 0;
  if (is_group(shape_, fields)) {
    left = right = false;
  } else if (!left || !right || !is_group(shape_, fields - 2)) {
    if (!(left || right) || !is_group(shape_, fields - 1)) return false;
    left = left && (!right || flush_left);
    right = !left;
    lone_border = left ? '<' : '>';
  }
  text.remove_prefix(left ? 1 : 0);
  fields -= static_cast<int>(left) + static_cast<int>(right);

  std::array<std::string_view, kMaxCells> words;
  for (std::string_view& word : std::span(words).first(fields)) {
    word = trim(trim(take_until(text, "|"), " "), "\"' ");
    // Underscores may draw the line below a cell.
    if (word.size() > 1 && holds_any(word, "_")) word = made_of(word, "_") ? "_" : trim(word, "_");
    if (word.size() > 1 && !alphabet_->cell(word)) return false;
  }
  for (const std::string_view word : std::span(words).first(fields)) {
    add(word.empty() ? alphabet_->blank(' ') : alphabet_->cell(word).value_or(Glyph{}), word);
  }
  lone_border_ = lone_border;
  return true;
}

void RowScanner::scan_word(std::string_view& text) {
  const std::string_view word = take_word(text);
  const int next = text.empty() ? 0 : text.front();
  const bool name = is_letter(byte_of(word[0])) && !made_of(word, "xXoOb.-_#0");
  if (name && in_brackets() && holds_any(word, "=")) return skip_argument(text);
  // What stands before a value in source code: `np.array(`, `vec![`, `new int[][] {`, `u'X'`.
  if (name && (skip_sizes(text) || is_opening(next) || word == "new")) return;
  if (is_quote(next) && is_listed(word, "b u")) return;

  const std::optional<Glyph> glyph = alphabet_->cell(word);
  if (!glyph || (may_be_run(word) && !is_spaced_out())) return scan_run(word);
  int times = 1;
  if (word == "empty" && text.starts_with(" x ")) {
    // How Chrome shows the holes in an array.
    text.remove_prefix(3);
    times = text.empty() ? 0 : whole_number(take_word(text)).value_or(0);
  }
  for (; times > 0; --times) add(*glyph, word);
}

void RowScanner::scan_run(std::string_view run) {
  const std::uint64_t start = cells_read_;
  // A word that stands among single cells is one bad cell, and not a run of them.
  if (run.size() > 1 && made_of(lowered(run), "abcdefghijklmnopqrstuvwxyz") && !holds_any(run, "xXoObB")) {
    std::string_view rest = run;
    if (alphabet_->take(rest).kind == GlyphKind::Stray) return add({}, run);
  }
  for (std::string_view rest = run; !rest.empty();) {
    const std::string_view from = rest;
    const Glyph glyph = alphabet_->take(rest);
    std::size_t length = from.size() - rest.size();
    while (glyph.kind == GlyphKind::Stray && is_letter(from[0]) && length < from.size() && is_letter(from[length]) &&
           (length > 1 || cell_symbol(from[length]) == 0)) {
      ++length;
    }
    add(glyph, from.substr(0, length));
  }
  const std::uint64_t cells = cells_read_ - start;
  if (cells <= 1) return;
  check_group(cells, cells % shape_.width == 0);
  bare_ = false;
}

/// Node's `<3 empty items>` and Python's `<Mark.X: 1>`.
void RowScanner::scan_angle(std::string_view& text) {
  const std::string_view whole = text;
  text.remove_prefix(1);
  std::string_view inside = take_until(text, ">");
  const std::string_view word = take_until(inside, " ");
  const std::optional<int> holes = inside.starts_with("empty item") ? whole_number(word) : std::nullopt;
  const Glyph glyph = alphabet_->cell(holes ? "empty" : trim(word, ":")).value_or(Glyph{});
  for (int left = std::max(holes.value_or(1), 1); left > 0; --left)
    add(glyph, whole.substr(0, whole.size() - text.size()));
}

void RowScanner::scan_quoted(std::string_view& text) {
  const char mark = text.front();
  std::string content;
  std::size_t at = 1;
  for (; at < text.size() && text[at] != mark; ++at) {
    const bool escape = text[at] == '\\' && at + 1 < text.size();
    at += escape ? 1 : 0;
    if (!escape || text[at] != 'r')
      content += !escape ? text[at] : text[at] == 'n' ? '\n' : text[at] == 't' ? ' ' : text[at];
  }
  if (at == text.size()) {
    text.remove_prefix(1);
    return fail(Fault::Malformed, {"found a quote that is not closed on its line, in ", quote(text_)});
  }
  text.remove_prefix(at + 1);

  add_holes(std::exchange(holes_, 0));
  const std::uint64_t start = cells_read_;
  const bool nested = std::exchange(in_quotes_, true);
  if (content.empty()) add(alphabet_->blank(' '), content);
  for (std::string_view rest = content; !rest.empty();) scan_quoted_line(take_until(rest, "\n"));
  in_quotes_ = nested;
  after_item_ = true;
  after_comma_ = false;
  holes_ = 0;
  const std::uint64_t cells = cells_read_ - start;
  if (cells != 1) check_group(cells, is_group(shape_, cells));
  bare_ &= cells == 1 && !in_brackets();
  if (!nested) end_item(cells);
}

void RowScanner::scan_quoted_line(std::string_view content) {
  if (is_drawn_rule(content) || scan_drawn_row(content)) return;
  const std::optional<Glyph> glyph = alphabet_->cell(content);
  if (glyph && !may_be_run(content)) return add(*glyph, content);

  // Spaces are empty cells, unless only leaving them out makes whole rows.
  const auto spaces = std::ranges::count(content, ' ');
  const auto characters =
      std::ranges::count_if(content, [](char byte) { return byte != '/' && (byte & 0xC0) != 0x80; });
  if (holds_any(content, ",;|\"'`[](){}") || (!is_group(shape_, characters) && characters - spaces >= shape_.width)) {
    if (made_of(content, "-") && !is_group(shape_, characters)) return;
    const std::string_view line = std::exchange(text_, content);
    spaced_out_.reset();
    after_item_ = after_comma_ = false;
    group_start_ = cells_read_;
    scan_tokens(content);
    end_fields();
    text_ = line;
    spaced_out_.reset();
    return;
  }
  while (!content.empty()) scan_run(take_until(content, "/"));
}

void RowScanner::scan_slash(std::string_view& text) {
  const bool doubled = text.starts_with("//");
  text.remove_prefix(doubled || text[0] != '/' ? 2 : 1);
  end_fields();
  check_group(cells_read_ - std::exchange(group_start_, cells_read_), true);
  const int rows = sheet_.size / shape_.width % shape_.height;
  if (doubled && shape_.depth == 1) {
    fail(Fault::WrongBoard,
         {R"(found "//", which stands between layers, but the )", board_name(shape_), " board has one layer"});
  } else if (doubled && rows != 0 && sheet_.size > shape_.width) {
    fail(Fault::Malformed, {"found a layer of ", counted(rows, "row"), "; expected ", shape_.height});
  }
}

void RowScanner::scan_comma() {
  if (!std::exchange(after_item_, false)) holes_ = std::min(holes_ + 1, kMaxCells + 1);
  after_comma_ = true;
  if (in_brackets() && !in_quotes_) end_item(cells_read_ - item_start_);
}

void RowScanner::scan_opening(std::string_view& text) {
  if (cells_read_ == item_start_ && skip_sizes(text)) return;
  add_holes(std::exchange(holes_, 0));
  if (const auto error = brackets_.open(text.front(), line_, cells_read_)) {
    fail(error->code, {error->reason()});
    brackets_ = {};
    text = {};
    return;
  }
  item_start_ = group_start_ = cells_read_;
  after_item_ = after_comma_ = false;
  bare_ = true;
  text.remove_prefix(1);
  // `[X][ ][O]`
  if (text.starts_with(" ]")) add(alphabet_->blank(' '), " ");
}

void RowScanner::scan_closing(char symbol) {
  end_fields();
  if (!in_quotes_) end_item(cells_read_ - item_start_);
  if (const auto error = brackets_.close(symbol)) {
    fail(error->code, {error->reason()});
    brackets_ = {};
    return;
  }
  after_item_ = true;
  bare_ = false;
  const std::uint64_t cells = cells_read_ - brackets_.closed().progress;
  // Brackets round boards that have ended hold nothing more to check.
  if (sheet_.size == 0 && cells > 0) return;
  if (cells != 1) check_group(cells, is_group(shape_, cells));
  if (!in_quotes_) end_item(cells);
}

/// Whether a word that is one number could also be a row, as `0.0` could be O, empty, O.
bool RowScanner::may_be_run(std::string_view word) const {
  return word.size() > 1 && word.size() % shape_.width == 0 && made_of(word, "0123456789.-");
}

/// Whether the line gives each cell a word of its own.
bool RowScanner::is_spaced_out() {
  if (in_brackets() && shape_.width < shape_.cell_count()) return true;
  if (!spaced_out_) {
    int words = 0;
    bool single = true;
    for (std::string_view rest = text_; !rest.empty() && single;) {
      const std::string_view word = take_until(rest, " ,;|/[]()");
      if (word.empty()) continue;
      ++words;
      single = alphabet_->cell(word).has_value();
    }
    spaced_out_ = single && words >= shape_.width && (!holds_any(text_, "/") || holds_any(text_, " ,"));
  }
  return *spaced_out_;
}

void RowScanner::add(Glyph glyph, std::string_view written) {
  add_holes(std::exchange(holes_, 0));
  if (sheet_.size == 0) sheet_.line = line_;
  if (glyph.kind == GlyphKind::Stray && !sheet_.fault) {
    fail(Fault::NeedsSymbols,
         {"found ", quote(written), written.size() == text_.size() ? "" : concat({" in ", quote(text_)}), "; expected ",
          alphabet_->expected()});
  }
  if (sheet_.size == shape_.cell_count()) {
    fail(Fault::WrongBoard, {"found more cells than the ", shape_.cell_count(), " of the ", board_name(shape_),
                             " board in ", quote(text_), "; expected one position, or a list of them"});
  }
  sheet_.add(glyph);
  ++cells_read_;
  after_item_ = true;
  after_comma_ = false;
  bare_ &= glyph.kind != GlyphKind::Number && (glyph.kind != GlyphKind::Empty || glyph.spelling == Glyph::kHole);
}

void RowScanner::add_holes(int holes) {
  for (; holes > 0; --holes) add(alphabet_->blank(Glyph::kHole), "");
}

/// Commas at the end of a group are empty cells if it has no others and is short of just so many, as in Java's
/// `[X, O, ]`. Otherwise they are what spreadsheets and source code leave there.
void RowScanner::end_fields() {
  const int holes = std::exchange(holes_, 0);
  const std::uint64_t cells = cells_read_ - group_start_;
  if (after_comma_ && bare_) {
    const int with_last = is_group(shape_, cells + holes + 1) ? 1 : 0;
    if (is_group(shape_, cells + holes + with_last)) add_holes(holes + with_last);
  }
  after_item_ = after_comma_ = false;
  bare_ = true;
}

/// An item is what stands in quotes, in brackets or between two commas. One that is as large as a board is one.
void RowScanner::end_item(std::uint64_t cells) {
  item_start_ = cells_read_;
  if (sheet_.size == 0 || cells == 0) return;
  if (!sheet_.fault) {
    if (std::cmp_not_equal(cells, shape_.cell_count()) || sheet_.size != shape_.cell_count()) return;
    board_depth_ = brackets_.depth();
  } else if (!in_brackets() ||
             (board_depth_ ? brackets_.depth() > *board_depth_ : std::cmp_less_equal(2 * cells, shape_.cell_count()))) {
    return;
  }
  end_board();
}

void RowScanner::end_board() {
  boards_.push_back(std::exchange(sheet_, {}));
  group_start_ = cells_read_;
}

/// The group that has just ended must fit, and must end where a row does.
void RowScanner::check_group(std::uint64_t cells, bool fits) {
  if (sheet_.fault || (fits && sheet_.size % shape_.width == 0)) return;
  if (fits && cells % shape_.width == 0) cells = sheet_.size % shape_.width;
  const bool short_row = std::cmp_less(cells, shape_.width);
  fail(short_row ? Fault::Malformed : Fault::WrongBoard,
       {"found ", short_row ? "a short row of " : "", counted(cells, "cell"), " in ", quote(text_), "; expected ",
        shape_.width, " in a row and ", shape_.cell_count(), " on the ", board_name(shape_), " board",
        short_row ? ", with . for an empty cell" : ""});
}

void RowScanner::fail(Fault code, std::initializer_list<Piece> text) {
  if (!sheet_.fault) sheet_.fault = error_at(code, {line_}, text);
}

}  // namespace noughts
