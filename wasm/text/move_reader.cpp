#include "text/move_reader.hpp"

#include <algorithm>

#include "text/heading.hpp"

namespace noughts {
namespace {

constexpr int kMaxDigits = 9;
constexpr std::size_t kLongestToken = 64;

bool is_separator(int symbol) { return symbol == ' ' || symbol == ',' || symbol == ';' || is_quote(symbol); }

bool ends_token(int symbol) {
  return is_separator(symbol) || is_opening(symbol) || is_closing(symbol) || symbol == '\n' || symbol == Input::kEnd;
}

}  // namespace

MoveReader::Event MoveReader::next() {
  for (;;) {
    if (const Step step = read_symbol()) return *step;
  }
}

InputError MoveReader::nothing_found() const {
  const std::string found = title_.empty() ? "the input is empty" : concat({"found ", title_, " and no moves"});
  return error_at(Fault::Empty, {title_line_}, {found, "; expected moves such as ", example()});
}

MoveReader::Step MoveReader::read_symbol() {
  const int symbol = input_->peek();
  if (is_separator(symbol)) {
    saw_space_ |= symbol == ' ' || symbol == ';';
    if (symbol == ',' || symbol == ';') hole_ |= std::exchange(saw_comma_, true);
    if (symbol == '`' && input_->peek(1) == '`') return read_words();
    input_->skip();
    return {};
  }
  if (symbol == '\n') return read_line_end();
  if (symbol == Input::kEnd) return read_end();
  line_ = input_->line();
  if (std::exchange(hole_, false) && (is_digit(symbol) || is_opening(symbol))) {
    return fail({"found nothing between two commas; expected moves such as ", example()});
  }
  if (is_digit(symbol)) return read_number();
  if (is_opening(symbol)) return read_opening();
  if (is_closing(symbol)) return read_closing();
  return read_words();
}

MoveReader::Step MoveReader::read_line_end() {
  input_->skip(1, 1);
  if (brackets_.depth() > 0) return {};
  // A move's numbers share a line, or each has a line to itself.
  if (number_count_ > 0 && numbers_on_line_ > 1) return fail_count();
  move_spans_lines_ = number_count_ > 0;
  numbers_on_line_ = 0;
  gap_within_move_.reset();
  hole_ = false;
  ended_with_comma_ = std::exchange(saw_comma_, false);
  if (move_spans_lines_) return {};
  return Event::LineEnd;
}

MoveReader::Step MoveReader::read_end() {
  if (auto error = brackets_.finish()) return fail(*error);
  return number_count_ > 0 ? fail_count() : Event::End;
}

MoveReader::Step MoveReader::read_opening() {
  if (number_count_ > 0) return fail_count();
  if (auto error = brackets_.open(input_->peek(), line_, items_)) return fail(*error);
  input_->skip();
  return {};
}

MoveReader::Step MoveReader::read_closing() {
  const int depth = brackets_.depth();
  if (auto error = brackets_.close(input_->peek())) return fail(*error);
  input_->skip();
  saw_comma_ = false;
  const Brackets::Open& closed = brackets_.closed();

  if (number_count_ > 0) {
    const bool cell_name = closed.closing == ')' && number_count_ == 1 && last_digits_ == axis_count(shape_);
    if (cell_name && has_short_names(shape_)) split_cell_name();
    return number_count_ == axis_count(shape_) ? finish_move(depth - 1) : fail_count();
  }
  if (closed.progress == items_) {
    if (closed.object) return fail({R"(found an object with no moves; expected {"moves": )", example(), "}"});
    if (list_depth_ != kNoGame) return fail_count();
    if (!enter_list(depth)) return Event::Fault;
    game_line_ = closed.line;
    ++items_;
  }
  if (depth == 1) sibling_depth_ = kNoGame;
  if (depth != list_depth_) return {};
  end_game();
  return Event::ListEnd;
}

MoveReader::Step MoveReader::read_number() {
  int digits = 0;
  int value = 0;
  for (; is_digit(input_->peek(digits)) && digits < kMaxDigits; ++digits) {
    value = value * 10 + input_->peek(digits) - '0';
  }
  if (is_letter(input_->peek(digits)) || starts_title(digits)) return read_words();
  if (!ends_token(input_->peek(digits))) return fail_token();
  const bool padded = digits == axis_count(shape_) && has_short_names(shape_) && input_->peek() == '0';
  input_->skip(digits);

  const Gap gap = !saw_comma_ ? Gap::Space : saw_space_ ? Gap::SpacedComma : Gap::Comma;
  saw_comma_ = saw_space_ = false;
  if (number_count_ == axis_count(shape_)) {
    ++number_count_;
    return fail_count();
  }
  numbers_[number_count_++] = value;
  last_digits_ = digits;
  if (++numbers_on_line_ > 1 && move_spans_lines_) {
    return fail({"found a move split between lines; expected its ", axis_count(shape_), " numbers on one line"});
  }
  if (number_count_ == 1 && digits == axis_count(shape_) && allows_cell_name()) {
    split_cell_name();
    return finish_move(brackets_.depth());
  }
  if (padded && (number_count_ > 1 || brackets_.depth() == 0 || brackets_.inner().closing != ')')) {
    return fail({"found a number with a leading 0, which may be a cell name; expected moves such as ", example()});
  }
  if (brackets_.depth() > 0) return {};
  if (number_count_ == 1 && digits > 1 && has_short_names(shape_)) {
    return fail(Fault::WrongBoard, {"found a cell name of ", digits, " digits; expected ", axis_count(shape_),
                                    " on the ", board_name(shape_), " board, with spaces between moves"});
  }
  return read_bare_coordinate(gap);
}

MoveReader::Step MoveReader::read_bare_coordinate(Gap gap) {
  if (number_count_ == 1) {
    gap_before_move_ = gap;
    return {};
  }
  // In `1,1,1 1,2,2` or `1 1 1, 1 2 2`, taking the numbers in pairs would cut across the writer's own groups.
  if (gap_within_move_ && gap != *gap_within_move_ && gap != Gap::Comma &&
      (gap_before_move_ == *gap_within_move_ || number_count_ > 2)) {
    return fail(Fault::WrongBoard,
                {"found numbers that are not grouped in ", axis_count(shape_) == 2 ? "twos" : "threes",
                 "; expected moves such as ", example(), " on the ", board_name(shape_), " board"});
  }
  gap_within_move_ = gap;
  if (number_count_ < axis_count(shape_)) return {};
  return finish_move(0);
}

MoveReader::Step MoveReader::read_words() {
  const int symbol = input_->peek();
  if ((symbol == '#' && is_one_of(input_->peek(1), " #\n")) || (symbol == '/' && input_->peek(1) == '/')) {
    input_->skip_to_line_end();
    return {};
  }
  line_ = input_->line();
  if (number_count_ > 0) return fail_token();
  if (brackets_.depth() > 0) return brackets_.inner().closing == '}' ? read_key() : fail_token();

  const std::string_view text = input_->peek_line();
  const Heading heading = heading_of(text);
  if (heading.kind == Heading::Kind::Label) {
    input_->skip(heading.length);
    return {};
  }
  const bool title = heading.kind == Heading::Kind::Title || (text.size() > 1 && made_of(text, "- "));
  const bool fits = title ? items_ == 0 && !may_hold_move(text) : heading.kind == Heading::Kind::Caption;
  if (!fits || text.size() > kMaxLineBytes) {
    if (symbol != '`') return fail_token();
    input_->skip();
    return {};
  }
  if (title_.empty()) {
    title_ = quote(text);
    title_line_ = line_;
  }
  input_->skip(text.size());
  return {};
}

MoveReader::Step MoveReader::read_key() {
  std::string key;
  std::size_t length = 0;
  for (; length < kLongestToken && !is_one_of(input_->peek(length), ":=,[]{}\n"); ++length) {
    const int symbol = input_->peek(length);
    if (symbol == Input::kEnd) break;
    if (!is_separator(symbol)) key += static_cast<char>(lower(symbol));
  }
  if (!is_one_of(input_->peek(length), ":=")) return fail_token();
  input_->skip(length + 1);
  brackets_.inner().object = true;
  saw_comma_ = false;
  if (key == "moves" || key == "games" || key == "input") return {};
  return skip_value(key);
}

MoveReader::Step MoveReader::skip_value(std::string_view key) {
  std::string value;
  int depth = 0;
  int open_quote = 0;
  bool escaped = false;
  for (int symbol = input_->peek(); symbol != Input::kEnd; symbol = input_->peek()) {
    if (open_quote != 0) {
      if (symbol == '\n') return fail({"found a quote that is not closed on its line"});
      if (symbol == open_quote && !escaped) open_quote = 0;
      escaped = symbol == '\\' && !escaped;
    } else if (depth == 0 && (symbol == ',' || is_closing(symbol))) {
      break;
    } else if (depth == 0 && symbol == ':') {
      return fail({"found no comma after the value of ", quote(key)});
    } else if (is_quote(symbol)) {
      open_quote = symbol;
    } else {
      depth += static_cast<int>(is_opening(symbol)) - static_cast<int>(is_closing(symbol));
      if (depth > kMaxNesting) return fail({"found brackets nested deeper than the limit of ", kMaxNesting});
    }
    if (value.size() < kLongestToken && !ends_token(symbol)) value += static_cast<char>(lower(symbol));
    input_->skip(1, symbol == '\n' ? 1 : 0);
    if (symbol == '\n') line_ = input_->line();
  }
  // Passing over these two in silence would judge the game by other rules than the writer's.
  if (key == "misere" && value == "true" && !options_.rules.misere) {
    return fail(error_at(Fault::OtherRules, {}, {"the input asks for misère rules"}).with("misere", "true"));
  }
  if (key != "board") return {};
  const Parsed<Shape> board = parse_board(value);
  if (!board || *board == shape_) return {};
  return fail(error_at(Fault::WrongBoard, {}, {"found a game for the ", value, " board; expected ", board_name(shape_)})
                  .with("board", value));
}

/// Whether the number ahead may open a title, as in `1275. Find Winner`.
bool MoveReader::starts_title(int digits) {
  if (items_ > 0 || number_count_ > 0 || brackets_.depth() > 0) return false;
  const int space = digits + (input_->peek(digits) == '.' ? 1 : 0);
  return input_->peek(space) == ' ' && is_letter(input_->peek(space + 1));
}

/// `first 11` could be a title, but passing over it could lose a move.
bool MoveReader::may_hold_move(std::string_view title) const {
  title = trim(title);
  for (const Cell cell : CellsOf(shape_.all_cells())) {
    const std::string name = coordinates_text(shape_, cell, base_, "");
    if (title.starts_with(concat({name, " "})) || title.ends_with(concat({" ", name}))) return true;
  }
  return false;
}

/// `[11, 22]` is a list of cell names, but `[[11, 22]]` and `(11, 22)` each hold a row and a column.
bool MoveReader::allows_cell_name() {
  if (!has_short_names(shape_)) return false;
  if (brackets_.depth() == 0 || brackets_.inner().object) return true;
  return brackets_.inner().closing != ')' && (brackets_.depth() == 1 || brackets_.inner(1).object);
}

void MoveReader::split_cell_name() {
  number_count_ = axis_count(shape_);
  for (int axis = number_count_ - 1, name = numbers_[0]; axis >= 0; --axis, name /= 10) numbers_[axis] = name % 10;
}

MoveReader::Event MoveReader::finish_move(int list_depth) {
  static constexpr std::array<std::string_view, 3> kAxes{"layer", "row", "column"};
  const std::array<int, 3> sizes{shape_.depth, shape_.height, shape_.width};
  const int first_axis = 3 - std::exchange(number_count_, 0);
  move_ = 0;
  for (int axis = first_axis; axis < 3; ++axis) {
    const int number = numbers_[axis - first_axis];
    const int last = sizes[axis] - 1 + base_;
    if (number < base_ || number > last) {
      const Fault code = number < base_          ? Fault::CountedFrom0
                         : number == sizes[axis] ? Fault::CountedFrom1
                                                 : Fault::WrongBoard;
      return fail(code, {"found ", kAxes[axis], " ", number, ", which is off the ", board_name(shape_),
                         " board; expected ", base_, " to ", last});
    }
    move_ = move_ * sizes[axis] + number - base_;
  }
  if (!enter_list(list_depth)) return Event::Fault;
  ++items_;
  return Event::Move;
}

bool MoveReader::enter_list(int depth) {
  const int expected = list_depth_ != kNoGame ? list_depth_ : sibling_depth_;
  if (expected != kNoGame && depth != expected) {
    fail({"found brackets that are nested unevenly; expected one list of moves for each game"});
    return false;
  }
  if (list_depth_ == kNoGame) game_line_ = depth > 0 && depth == brackets_.depth() ? brackets_.inner().line : line_;
  list_depth_ = depth;
  if (brackets_.depth() > 0) sibling_depth_ = depth;
  return true;
}

MoveReader::Event MoveReader::fail(std::initializer_list<Piece> text) { return fail(Fault::Malformed, text); }

MoveReader::Event MoveReader::fail(Fault code, std::initializer_list<Piece> text) {
  return fail(error_at(code, {}, text));
}

MoveReader::Event MoveReader::fail(InputError error) {
  fault_ = std::move(error);
  return Event::Fault;
}

MoveReader::Event MoveReader::fail_count() {
  const int axes = axis_count(shape_);
  const std::string found = number_count_ > axes ? concat({"more than ", axes, " numbers"})  //
                                                 : counted(number_count_, "number");
  return fail(number_count_ > 1 ? Fault::WrongBoard : Fault::Malformed,
              {"found a move of ", found, "; expected ", axes == 2 ? "a" : "a layer, a", " row and a column on the ",
               board_name(shape_), " board, as in ", example()});
}

MoveReader::Event MoveReader::fail_token() {
  std::string token(1, static_cast<char>(input_->peek()));
  while (token.size() < kLongestToken && !ends_token(input_->peek(token.size()))) {
    token += static_cast<char>(input_->peek(token.size()));
  }
  const char* kind = "";
  if (made_of(token, "0123456789")) {
    kind = token.size() > kMaxDigits ? ", which is too large" : " with words after it";
  } else if (made_of(token, "0123456789.-") && holds_any(token, "0123456789")) {
    if (holds_any(token, ".")) kind = ", which is not a whole number";
    if (token[0] == '-') kind = ", which is negative";
  }
  return fail({"found ", quote(token), kind, "; expected whole numbers counted from ", base_, ", as in ", example()});
}

std::string MoveReader::example() const {
  const Cell last = shape_.cell_count() - 1;
  if (base_ == 1) return concat({cell_name(shape_, 0), " ", cell_name(shape_, last)});
  return concat({"[[", coordinates_text(shape_, 0, 0, ","), "],[", coordinates_text(shape_, last, 0, ","), "]]"});
}

}  // namespace noughts
