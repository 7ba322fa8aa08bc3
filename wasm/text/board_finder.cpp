#include "text/board_finder.hpp"

#include <algorithm>

#include "text/settings.hpp"

namespace noughts {
namespace {

using RowKind = Row::Kind;

/// The text up to its last comma that stands outside quotes, or all of it if there is none.
std::string_view up_to_last_item(std::string_view text) {
  std::size_t length = text.size();
  char open_quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ',' && open_quote == 0) length = at + 1;
    if (open_quote == 0 ? is_quote(text[at]) : text[at] == open_quote) open_quote ^= text[at];
  }
  return text.substr(0, length);
}

}  // namespace

BoardFinder::BoardFinder(Input& input, Shape shape, const ReadOptions& options)
    : input_(&input),
      shape_(shape),
      options_(options),
      alphabet_(shape, options),
      rows_(shape, alphabet_),
      cursor_(input, rows_),
      form_(shape),
      records_(shape, rows_),
      idle_(!options.symbols) {}

std::optional<FoundPosition> BoardFinder::next() {
  if (given_ == found_.size()) {
    found_.clear();
    given_ = 0;
  }
  while (found_.empty() && !ended_) {
    if (list_) {
      read_list();
    } else if (draft_.sheet.size == 0 && starts_objects()) {
      read_object_ahead();
    } else {
      read_line();
    }
  }
  if (found_.empty()) return {};
  idle_ = given_ + 1 == found_.size() && !list_ && !in_list_of_objects_ && !after_object_ && !options_.symbols &&
          form_.is_simple() && !records_.is_decided() && !statement_.in_prose();
  return std::move(found_[given_++]);
}

InputError BoardFinder::nothing_found() const {
  const std::string found = title_.empty() ? "the input is empty" : concat({"found ", title_, " and no cells"});
  return error_at(Fault::Empty, {title_line_},
                  {found, "; expected a position such as ", position_text(shape_, {bit(0)}, options_.symbols)});
}

/// Passes what stands round and between the objects of a list, and tells whether one is next.
bool BoardFinder::starts_objects() {
  const bool after_object = std::exchange(after_object_, false);
  for (int symbol = input_->peek(); after_object || in_list_of_objects_; symbol = input_->peek()) {
    if (symbol == ']' && in_list_of_objects_) {
      in_list_of_objects_ = false;
      after_object_ = true;
    } else if (!is_one_of(symbol, " ,;") && !(symbol == '\n' && in_list_of_objects_)) {
      break;
    }
    input_->skip(1, symbol == '\n' ? 1 : 0);
    if (after_object_) return starts_objects();
  }
  std::size_t indent = 0;
  while (indent < kMaxLineBytes && input_->peek(indent) == ' ') ++indent;
  if (input_->peek(indent) == '[' && !in_list_of_objects_ && starts_object(*input_, indent + 1)) {
    input_->skip(indent + 1);
    in_list_of_objects_ = true;
    return starts_objects();
  }
  if (input_->peek(indent) != '{' || !starts_object(*input_, indent)) return false;
  input_->skip(indent);
  return true;
}

void BoardFinder::read_object_ahead() {
  const std::uint64_t line = input_->line();
  const std::string_view object = peek_brackets(*input_, kMaxObjectBytes);
  if (object.empty()) {
    const bool large = input_->peek(kMaxObjectBytes) != Input::kEnd;
    line_to_skip_ = true;
    if (large)
      return fail(error_at(Fault::Limit, {},
                           {"found an object larger than the limit of ", kMaxObjectBytes >> 20,
                            " MB; expected an object or a line for each position"}),
                  line);
    return fail(error_at({}, {"the input is cut short; expected \"}\" to close the bracket from line ", line}), line);
  }
  found_ = read_object(object, line, shape_, options_);
  input_->skip(object.size(), std::ranges::count(object, '\n'));
  board_end_ = input_->line();
  after_object_ = true;
  statement_.end_opening();
  form_.learn(0, true, false);
  cursor_.reset();
}

/// Reads the next line of the open list, or as much of a long one as ends with a comma.
void BoardFinder::read_list() {
  RowScanner& list = *list_;
  const std::uint64_t line = input_->line();
  std::string_view text = input_->peek_line();
  const bool whole = text.size() <= kMaxLineBytes;
  // In a file with a list on each line, one that is left open must not swallow the rest.
  const bool next_case = line == list_line_ + 1 && !text.empty() && is_opening(text[0]) && list.is_sealed();
  const bool stops = next_case || input_->peek() == Input::kEnd;
  if (stops) {
    list.cut_short();
  } else {
    if (!whole) text = up_to_last_item(text);
    const std::string_view bare = trim(text);
    if (!bare.starts_with("//") && !(bare.starts_with("# ") && holds_word(bare)))
      list.scan(without_comment(text), line);
    if (whole) list.end_line();
    input_->skip(text.size());
    if (whole) input_->skip_line();
  }

  for (const Sheet& sheet : list.boards()) add_board(sheet, line, false);
  list.boards().clear();
  if (list.in_brackets() || (!whole && !stops)) return;
  Row rest;
  rest.sheet = std::move(list.rest());
  list_.reset();
  cursor_.reset();
  if (rest.sheet.size > 0 || rest.sheet.fault) add_row(rest, stops ? line - 1 : line, false);
  if (stops) cells_to_skip_ = 0;
}

void BoardFinder::read_line() {
  const std::uint64_t line = input_->line();
  if (statement_.in_prose() && input_->peek() != Input::kEnd && statement_.is_prose(*input_))
    return input_->skip_line();
  const RowCursor above = cursor_;
  const bool within = draft_.sheet.size > 0;
  Row row = cursor_.next(within ? draft_.label != Row::kNoLabel : form_.has_column_labels());
  if (row.kind == RowKind::End) {
    ended_ = true;
    if (in_list_of_objects_)
      fail(error_at({}, {"the input is cut short; expected \"]\" to close the list"}), board_end_);
    if (within && draft_.gap_line != 0) return fail_short(draft_.gap_line, draft_.cells_above_gap, "this blank line");
    if (within) fail_short(draft_.row_line, draft_.sheet.size, "the input ends");
    return;
  }
  if (!within && holds_word(row.text) && statement_.is_prose(*input_)) return cursor_.commit();

  const std::string_view data = trim(std::string_view(row.text).substr(row.start));
  const bool long_list = row.text.size() > kMaxLineBytes && !data.empty() && is_opening(data[0]);
  if (row.text.size() > kMaxLineBytes && !long_list) {
    cursor_.reset();
    line_to_skip_ = true;
    return fail(error_at(Fault::Limit, {},
                         {"found a line longer than the limit of ", kMaxLineBytes,
                          " bytes; expected one position on a line, or a list"}),
                line);
  }
  const bool unsound = row.kind == RowKind::List || (row.kind == RowKind::Cells && row.sheet.fault);
  if (!within && board_end_ == 0 && !count_ && unsound && records_.is_header(row) && !holds_any(row.text, "[{"))
    row.kind = RowKind::Title;
  const bool may_be_record = row.kind == RowKind::Cells || row.kind == RowKind::List;
  const bool record = !within && !long_list && may_be_record &&
                      (records_.is_decided() || (unsound && board_end_ == 0)) && !made_of(row.text, " ,;") &&
                      records_.read(row, line);

  if (row.kind == RowKind::List || long_list) {
    cursor_.reset();
    input_->skip(row.start);
    if (!within && starts_objects()) return read_object_ahead();
    list_.emplace(shape_, alphabet_);
    list_line_ = line;
    return;
  }
  if (record) {
    cursor_.commit();
    add_board(row.sheet, line, true);
    for (const NamedValue& column : records_.others()) {
      FoundPosition& found = found_.back();
      if (!found.fault) found.fault = check_setting(column, shape_, options_);
      if (!found.fault) found.fault = check_turn(column, shape_, found.read.position);
    }
    return;
  }
  // A line that ends a short board is left for the next.
  if (within && !read_within_board(row, line)) {
    cursor_ = above;
    return fail_short(line, draft_.sheet.size, quote(trim(row.text)));
  }
  cursor_.commit();
  if (!within) read_between_boards(row, line);
}

void BoardFinder::read_between_boards(Row& row, std::uint64_t line) {
  if (form_.is_padding(row) || row.kind == RowKind::Blank || row.kind == RowKind::Comment) return;
  if (row.kind == RowKind::ColumnLabels) return form_.learn_column_labels();
  if (row.kind == RowKind::Rule) {
    const std::string_view bare = trim(row.text);
    if (!made_of(bare, bare.substr(0, 1)) || !form_.rule_may_be_a_case(bare[0]) || !row.sheet.fault) return;
    return fail(*row.sheet.fault, line);
  }
  if (row.kind != RowKind::Cells) return read_words(row, line);
  if (board_end_ == 0 && !count_ && read_count(row, line)) return;
  if (row.sheet.fault) return add_row(row, line, true);

  switch (form_.role_at_start(row, cursor_, board_end_ != 0 && board_end_ + 1 == line)) {
    case Form::Role::Cells:
      return add_row(row, line, !holds_any(row.data(), "[({\"'"));
    case Form::Role::Decoration:
      if (row.named) read_words(row, line);
      return;
    case Form::Role::Unclear:
      return fail(error_at(Fault::Ambiguous, {},
                           {"found ", quote(trim(row.text)),
                            ", which may be empty cells or a line between boards; expected . for an empty cell, or a "
                            "blank line between boards"}),
                  line);
  }
}

/// False if the line cannot belong to the board.
bool BoardFinder::read_within_board(const Row& row, std::uint64_t line) {
  const int filled = draft_.sheet.size;
  const bool between_layers = filled % (shape_.width * shape_.height) == 0;
  if (form_.is_padding(row)) return true;
  switch (row.kind) {
    case RowKind::Blank:
      read_gap(line);
      return true;
    case RowKind::Rule:
    case RowKind::Comment:
      return true;
    case RowKind::Cells:
      if (between_layers && draft_.label != Row::kNoLabel && row.label == Row::kNoLabel && row.sheet.counts_up())
        return true;
      if (row.is_sound() && form_.is_inner_rule(row, draft_.sheet, cursor_)) return true;
      if (row.is_sound() ? row.named || filled + row.sheet.size > shape_.cell_count()
                         : form_.is_one_line() && !is_part(row, shape_))
        return false;
      add_row(row, line, true);
      return true;
    default:
      return between_layers &&
             (row.kind == RowKind::ColumnLabels || is_listed(first_word(row.text), "layer level floor plane slice z"));
  }
}

void BoardFinder::read_words(const Row& row, std::uint64_t line) {
  if (row.start > 0) {
    std::string_view name = trim(row.name(), " :=\"'");
    if (auto error = check_setting({key_of(name), row.data()}, shape_, options_)) {
      failed_ = ended_ = true;
      return fail(*error, line);
    }
  }
  const bool begun = board_end_ != 0 || count_;
  if (row.kind == RowKind::Title && begun && (count_ || form_.words_may_be_a_case())) {
    const Row cells = rows_.read_cells(row.text, line);
    return fail(cells.sheet.fault.value_or(error_at({}, {"found ", quote(trim(row.text)), "; expected a position"})),
                line);
  }
  if (!begun) records_.set_header(row.text);
  if (title_.empty()) {
    title_ = quote(trim(row.text));
    title_line_ = line;
  }
}

bool BoardFinder::read_count(const Row& row, std::uint64_t line) {
  const std::string_view number = trim(row.data(), " ,;\"");
  if (!made_of(number, "0123456789.-") || !(holds_any(number, "123456789") || number == "0")) return false;
  if (row.is_sound()) {
    if (shape_ != kCube || row.sheet.size != kCube.width) return false;
    // On the cube, three digits are a row only if more of the kind follow at once.
    const Row below = RowCursor(cursor_).next();
    const bool numbers = below.is_sound() && made_of(trim(below.text), holds_any(number, ".") ? "012." : "012");
    if (numbers) return false;
  }
  if (shape_ != kCube && (number.size() > 4 || !made_of(number, kDigits))) return false;
  if (shape_ == kCube && number.size() > 20 && made_of(number, "012")) return false;

  std::uint64_t cases = 0;
  for (const char digit : number)
    cases = is_digit(digit) && cases <= kMaxCount ? cases * 10 + digit - '0' : kMaxCount + 1;
  count_ = {cases, line};
  statement_.end_opening();
  if (shape_ == kCube && cases <= kMaxCount) return true;
  failed_ = ended_ = true;
  fail(shape_ != kCube ? error_at(Fault::CountOutsideAda, {},
                                  {"found the number ", quote(number), "; expected a position such as ",
                                   position_text(shape_, {bit(0)})})
                       : error_at(Fault::WrongCount, {},
                                  {"found ", quote(number),
                                   " as the count of cases; expected a whole number from 0 to ", kMaxCount}),
       line);
  return true;
}

/// A board with a stray blank line in it may be a short one about to borrow rows from the next.
/// It goes on only if the rows below are no more than it lacks.
void BoardFinder::read_gap(std::uint64_t line) {
  if (line != draft_.row_line + 1) return;
  const int filled = draft_.sheet.size;
  const int layer = shape_.width * shape_.height;
  if (filled % layer == 0) {
    if (++draft_.layer_gaps == shape_.depth - 1) return;
  } else {
    draft_.gap_line = line;
    draft_.cells_above_gap = filled;
  }
  RowCursor below = cursor_;
  for (int blanks = 0; blanks < kMaxCells && RowCursor(below).next().kind == RowKind::Blank; ++blanks) below.next();
  const int lacking = (shape_.cell_count() - filled) / draft_.row_cells;
  if (count_parts(below, shape_, lacking + 1, draft_.label != Row::kNoLabel) > lacking)
    fail_short(line, filled, "this blank line");
}

void BoardFinder::add_row(const Row& row, std::uint64_t line, bool bare) {
  Sheet& sheet = draft_.sheet;
  statement_.end_opening();
  std::optional<InputError> fault = row.sheet.fault;
  if (!fault) fault = check_label(row);
  if (!fault && sheet.size + row.sheet.size > shape_.cell_count()) return fail_short(line, sheet.size, "this list");
  if (fault) {
    const bool part = sheet.size > 0 || (!form_.is_one_line() && 2 * row.sheet.size <= shape_.cell_count());
    const int lacking = shape_.cell_count() - sheet.size - std::max(draft_.row_cells, shape_.width);
    fail(*fault, fault->place.line != 0 ? fault->place.line : line);
    cells_to_skip_ = part ? lacking : 0;
    return;
  }

  const char filler = row.sheet.filler();
  draft_.irregular |=
      row.lone_border != 0 ||
      (row.label != Row::kNoLabel && !form_.has_column_labels() && row.sheet.holds(Glyph::Kind::Number)) ||
      (filler != 0 && filler != '#' && sheet.empty() != 0 && sheet.empty() != filler);
  if (sheet.size == 0) sheet.line = row.sheet.line;
  for (const Glyph glyph : row.sheet.cells()) sheet.add(glyph);
  draft_.row_cells = row.sheet.size;
  draft_.row_line = line;
  if (sheet.size < shape_.cell_count()) return;

  if (draft_.irregular && row.sheet.size < sheet.size) {
    const Row below = RowCursor(cursor_).next();
    if (is_part(below, shape_) && !below.sheet.counts_up()) {
      fail(error_at(Fault::Ambiguous, {},
                    {"found more rows straight after a board whose own are not written alike; expected ",
                     shape_.height * shape_.depth, " like rows of ", shape_.width, " cells"}),
           line);
      return;
    }
  }
  if (draft_.label != Row::kNoLabel) form_.learn_column_labels();
  add_board(std::exchange(draft_, {}).sheet, line, bare);
}

/// Every row has a label or none has, and within a layer they run up or down by one.
std::optional<InputError> BoardFinder::check_label(const Row& row) {
  const int rows_above = draft_.sheet.size / shape_.width;
  const int step = row.label - std::exchange(draft_.label, row.label);
  const char border = std::exchange(draft_.lone_border, row.lone_border);
  if (rows_above == 0) return {};
  if (border != 0 && row.lone_border != 0 && border != row.lone_border) {
    return error_at({}, {"found a row with its border on the other side; expected a bar at both ends or at neither"});
  }
  const bool unlabelled = row.label == Row::kNoLabel;
  if (unlabelled ? step == 0
                 : step != row.label - Row::kNoLabel &&
                       (rows_above % shape_.height == 0 ||
                        (std::abs(step) == 1 && step != -std::exchange(draft_.label_step, step))))
    return {};
  return error_at(Fault::WrongBoard, {},
                  {"found ", quote(trim(row.text)), "; expected ", shape_.width, " cells in each row of the ",
                   board_name(shape_), " board, after labels that run in order or none"});
}

void BoardFinder::add_board(const Sheet& sheet, std::uint64_t last_line, bool bare) {
  const Parsed<Interpretation> read = sheet.interpret(shape_, options_.first);
  if (read) {
    found_.push_back({*read, sheet.line, {}});
  } else {
    found_.push_back({{}, read.error().place.line != 0 ? read.error().place.line : sheet.line, read.error()});
  }
  const bool numbers = sheet.empty() == 0 && sheet.holds(Glyph::Kind::Number);
  form_.learn(numbers ? '0' : sheet.empty(), sheet.line == last_line, bare);
  board_end_ = last_line;
  statement_.end_opening();
}

void BoardFinder::skip_bad_case() {
  if (std::exchange(line_to_skip_, false)) input_->skip_line();
  const bool layered = shape_.depth > 1;
  for (int lacking = std::exchange(cells_to_skip_, 0); lacking > 0;) {
    RowCursor below = cursor_;
    const Row row = below.next();
    const bool gap = row.kind == RowKind::Blank && layered && lacking % (shape_.width * shape_.height) == 0;
    if (!gap && row.kind != RowKind::Rule && row.kind != RowKind::Comment) {
      if (!is_part(row, shape_)) return;
      lacking -= row.is_sound() ? row.sheet.size : shape_.width;
    }
    cursor_ = below;
    cursor_.commit();
    board_end_ = input_->line() - 1;
  }
}

void BoardFinder::fail(const InputError& error, std::uint64_t line) {
  found_.push_back({{}, line, error});
  draft_ = {};
  board_end_ = std::max<std::uint64_t>(line, 1);
}

void BoardFinder::fail_short(std::uint64_t line, int cells, std::string_view before) {
  fail(error_at({}, {"expected ", shape_.height * shape_.depth, " rows on the ", board_name(shape_),
                     " board, but found ", cells / shape_.width, " before ", before}),
       line);
}

}  // namespace noughts
