#include "text/rows.hpp"

#include <algorithm>

#include "text/heading.hpp"

namespace noughts {
namespace {

using RowKind = Row::Kind;

char style_of(std::string_view text) {
  for (const char separator : {'|', ',', ';', ' '}) {
    if (trim(text).find(separator) != std::string_view::npos) return separator == ';' ? ',' : separator;
  }
  return 0;
}

/// Without the quotes that open or close a text of several lines.
std::string_view without_fences(std::string_view text) {
  for (const std::string_view fence : {R"(""")", "'''", "`"}) {
    const std::string_view bare = trim(text, " ;");
    if (!bare.starts_with(fence) && !bare.ends_with(fence)) continue;
    if (fence.size() == 1 && std::ranges::count(bare, '`') != 1) continue;
    return trim(trim(bare, fence), " \\");
  }
  return text;
}

bool announces_board(std::string_view name) {
  return holds_any(name, "=") ||
         is_listed(first_word(name), "board position input grid state cells row layer case example test game out");
}

}  // namespace

std::string_view without_comment(std::string_view text) {
  for (std::size_t at = text.find_first_of("#/", 1); at != std::string_view::npos;
       at = text.find_first_of("#/", at + 1)) {
    const std::string_view rest = text.substr(at);
    if (text[at - 1] != ' ' || !(rest.starts_with("# ") || rest.starts_with("//"))) continue;
    if (!made_of(rest, "xXoObB.-_*#012 ,;|/\"'[](){}") && !holds_any(rest, "\"']|")) return text.substr(0, at);
  }
  return text;
}

std::string_view Row::data() const { return without_fences(without_comment(std::string_view(text).substr(start))); }

Row RowReader::read_cells(std::string_view text, std::uint64_t line) const {
  Row row;
  row.kind = RowKind::Cells;
  row.style = style_of(text);
  RowScanner scanner(shape_, *alphabet_);
  const bool spaces = alphabet_->spaces_are_cells() && !holds_any(text, ",;|\"'[({") && holds_any(text, " ");
  const std::string quoted = spaces ? concat({"'", text, "'"}) : "";
  scanner.scan(spaces ? quoted : text, line);
  scanner.end_line();
  row.lone_border = scanner.lone_border();
  const std::size_t boards = scanner.boards().size();
  const bool more = scanner.rest().size > 0 || scanner.rest().fault;
  row.sheet = std::move(boards > 0 ? scanner.boards().front() : scanner.rest());
  if (scanner.in_brackets() || boards > (more ? 0 : 1)) row.kind = RowKind::List;
  if (spaces) row.style = 0;
  return row;
}

Row RowReader::read(std::string_view text, std::uint64_t line, bool labelled) const {
  Row row;
  row.text = text;
  const std::string_view bare = trim(row.data());
  if (bare.empty() && !(alphabet_->spaces_are_cells() && RowScanner::is_group(shape_, text.size()))) return row;
  if (is_drawn_rule(bare)) {
    row.kind = RowKind::Rule;
    return row;
  }
  if (read_data(row, line, labelled) || (row.kind == RowKind::List && !row.sheet.fault)) return row;
  if (made_of(bare, " ,;")) {
    row.kind = RowKind::Blank;
  } else if (bare.starts_with("//") || bare == "#" || bare.starts_with("# ") || bare.starts_with("## ")) {
    row.kind = RowKind::Comment;
  } else if (row.kind == RowKind::Cells && made_of(bare, "-_*#~+ ") &&
             (row.sheet.size > shape_.width || holds_any(bare, "~+"))) {
    row.kind = RowKind::Rule;
  } else {
    read_words(row, line, labelled);
  }
  return row;
}

/// False, with the row as it stands at fault, unless the line is sound cells or labels them.
bool RowReader::read_data(Row& row, std::uint64_t line, bool labelled) const {
  const std::string_view text = row.data();
  if (labelled && read_labelled(row, text, line)) return true;
  const auto adopt = [&row](Row cells) {
    row.kind = cells.kind;
    row.sheet = std::move(cells.sheet);
    row.style = cells.style;
    row.lone_border = cells.lone_border;
    return row.is_sound() && row.sheet.size > 0;
  };
  const bool sound = adopt(read_cells(text, line));
  if (sound && (row.lone_border == 0 || (row.sheet.counts_up() && !text.starts_with(" ")))) return true;
  if (is_column_labels(text)) {
    row.kind = RowKind::ColumnLabels;
    return true;
  }
  if (read_labelled(row, text, line) || sound) return true;
  // A spreadsheet's cells may start in its second column.
  if (!is_one_of(text.empty() ? 0 : text[0], ",;")) return false;
  Row moved = read_cells(text.substr(1), line);
  return moved.is_sound() && adopt(std::move(moved));
}

/// Reads `3 x o .`, `| A | X |   | O |` or `[1,] "X" "O" " "`. The label may stand again at the end.
bool RowReader::read_labelled(Row& row, std::string_view text, std::uint64_t line) const {
  text = trim(text);
  if (text.size() > 1 && text.starts_with('|') && text.ends_with('|')) text.remove_suffix(1);
  text.remove_prefix(std::min(text.find_first_not_of(" |[("), text.size()));
  const std::string_view name = text.substr(0, text.find_first_of(" |:.),]["));
  const bool letter = name.size() == 1 && lower(name[0]) >= 'a' && lower(name[0]) < 'a' + std::min(shape_.height, 14);
  if (!letter && (name.empty() || name.size() > 2 || !made_of(name, kDigits))) return false;
  const int label = letter ? lower(name[0]) : name.size() == 1 ? name[0] - '0' : (name[0] - '0') * 10 + name[1] - '0';
  if (!letter && label > shape_.height) return false;

  text.remove_prefix(name.size());
  if (text.starts_with(",]")) text.remove_prefix(1);
  if (!text.empty() && (is_one_of(text[0], ":),]") || text.starts_with(". "))) text.remove_prefix(1);
  const std::size_t gap = std::min(text.find_first_not_of(' '), text.size());
  std::string_view unlabelled = trim(text, " |");
  if (unlabelled.size() > name.size() && unlabelled.ends_with(name)) {
    unlabelled = text.substr(0, text.rfind(name));
    if (!is_one_of(unlabelled.back(), " |")) unlabelled = {};
  } else {
    unlabelled = {};
  }

  for (const std::string_view rest : {text, unlabelled}) {
    if (rest.size() <= gap) continue;
    // A bar next to the label is its own, unless there is room for a blank cell before it.
    const bool bar = rest[gap] == '|';
    for (const bool blank_first : {false, true}) {
      if (blank_first && (!bar || gap < 2)) break;
      Row cells = read_cells(rest.substr(bar && !blank_first ? gap + 1 : 0), line);
      if (!cells.is_sound() || cells.sheet.size != shape_.width) continue;
      if (cells.sheet.empty() == ' ' && cells.sheet.holds(Glyph::Kind::Number) && holds_any(rest, "3456789")) continue;
      row.kind = RowKind::Cells;
      row.sheet = std::move(cells.sheet);
      row.style = cells.style;
      row.lone_border = 0;
      row.label = label;
      return true;
    }
  }
  return false;
}

/// `a b c`, `| 1 | 2 | 3 |` or `[,1] [,2] [,3]`, perhaps after a word in the corner.
bool RowReader::is_column_labels(std::string_view text) const {
  if (shape_.width < 2 || holds_any(text, "\"'.-_*#={") ||
      (holds_any(text, "[") && text.find("[,") == std::string_view::npos))
    return false;
  std::string_view after_corner = trim(text, " |");
  const std::size_t corner = key_of(take_until(after_corner, " |,")).size();
  for (const int first : {0, 1, int{'a'}}) {
    std::string labels;
    for (int column = first; column < first + shape_.width; ++column) {
      labels += first == 'a' ? std::string(1, static_cast<char>(column)) : concat({column});
    }
    if (key_of(text) == labels || (corner > 1 && key_of(after_corner) == labels)) return true;
  }
  return false;
}

void RowReader::read_words(Row& row, std::uint64_t line, bool labelled) const {
  const std::string_view bare = trim(row.text);
  const bool object =
      (bare.starts_with('{') || bare.starts_with("[{") || bare.starts_with("[ {")) && holds_any(bare, ":=");
  const Heading heading = object ? Heading{} : heading_of(row.text, Data::Cells);
  if (heading.kind == Heading::Kind::None) {
    if (object) row.kind = RowKind::List;
    return;
  }
  row.start = heading.length;
  const bool announced = announces_board(row.name());
  const std::string_view value = trim(row.data());
  if (heading.length > 0 && !value.empty()) {
    const bool sound = read_data(row, line, labelled);
    const bool whole = row.sheet.size == shape_.cell_count();
    row.named = !announced && !whole;
    if (sound && (heading.kind != Heading::Kind::Remark || whole)) return;
    if (heading.kind == Heading::Kind::Label) {
      if (value.starts_with('{') && holds_any(value, ":=")) row.kind = RowKind::List;
      if (row.kind == RowKind::List || value.ends_with('(')) return;
      const bool attempted = announced ? row.sheet.size > 2 || (shape_ == kCube && first_word(row.text) == "input")
                                       : 2 * row.sheet.size > shape_.cell_count();
      if (attempted && !parse_board(trim(value, ",\"'"))) return;
    }
  }
  row.kind = heading.kind == Heading::Kind::Title ? RowKind::Title : RowKind::Caption;
  if (bare.starts_with('#') || made_of(bare, "=*~")) row.kind = RowKind::Comment;
}

Row RowCursor::next(bool labelled) {
  Row row;
  row.kind = RowKind::End;
  if (input_->peek(bytes_) == Input::kEnd) return row;
  const std::string text(input_->peek_line(bytes_));
  row = reader_->read(text, input_->line() + lines_, labelled);
  bytes_ += text.size();
  if (text.size() <= kMaxLineBytes && input_->peek(bytes_) == '\n') ++bytes_, ++lines_;

  // Below a row with bars, dashes with none draw a line, and so does `___|___|___` unless that row was drawn alike.
  const bool underscores = text.find("_|") != std::string_view::npos;
  if (below_bars_ && row.is_sound() && is_one_of(row.sheet.filler(), "-_*") &&
      (row.style != '|' || (!below_underscores_ && text.find("__") != std::string_view::npos))) {
    row.kind = RowKind::Rule;
  }
  if (row.kind != RowKind::Blank) {
    below_bars_ = row.kind == RowKind::Cells && row.style == '|';
    below_underscores_ = underscores;
  }
  return row;
}

void RowCursor::commit() { input_->skip(std::exchange(bytes_, 0), std::exchange(lines_, 0)); }

}  // namespace noughts
