#include "text/compact.hpp"

#include <algorithm>

#include "text/heading.hpp"
#include "text/limits.hpp"
#include "text/row_scanner.hpp"

namespace noughts {
namespace {

/// Gathers cells, and checks that rows end only where the board's do.
class Gatherer {
 public:
  Gatherer(Shape shape, const ReadOptions& options) : shape_(shape), alphabet_(shape, options) {}

  void read_line(std::string_view text, std::uint64_t line) {
    line_ = line;
    const int before = sheet.size;
    if (holds_any(text, "|") && !holds_any(text, "\"'/,[") && read_bars(text)) return;
    read_words(text);
    // Pretty-printed JSON gives each cell a line.
    if (sheet.size != before + 1) end_row();
  }

  Sheet sheet;

 private:
  bool read_bars(std::string_view text) {
    const auto fields = std::ranges::count(text, '|') + 1;
    const bool framed = fields == shape_.width + 2 && text.front() == '|' && text.back() == '|';
    text.remove_prefix(framed ? 1 : 0);
    if (!framed && fields != shape_.width) return false;
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view word = trim(take_until(rest, "|"));
      if (word.size() > 1 && !alphabet_.cell(word)) return false;
    }
    for (int column = 0; column < shape_.width; ++column) {
      const std::string_view word = trim(take_until(text, "|"));
      add(word.empty() ? alphabet_.blank(' ') : alphabet_.cell(word).value_or(Glyph{}), word);
    }
    return true;
  }

  void read_words(std::string_view text) {
    while (!text.empty()) {
      const char symbol = text.front();
      if (is_quote(symbol)) {
        text.remove_prefix(1);
        read_quoted(take_until(text, std::string_view(&symbol, 1)));
        continue;
      }
      const std::string_view word = text.substr(0, text.find_first_of(" ,;|/\"'`[](){}"));
      text.remove_prefix(std::max<std::size_t>(word.size(), 1));
      if (is_one_of(symbol, "/[](){}")) end_row();
      if (!word.empty()) read_run(word);
    }
  }

  void read_quoted(std::string_view content) {
    const bool whole =
        content.size() == 1 || RowScanner::is_group(shape_, content.size() - std::ranges::count(content, '/'));
    if (content.empty()) add(alphabet_.blank(' '), content);
    if (!whole || holds_any(content, ",;|\"'[")) return read_words(content);
    while (!content.empty()) read_run(take_until(content, "/"));
  }

  void read_run(std::string_view run) {
    const std::optional<Glyph> glyph = alphabet_.cell(run);
    if (glyph && (run.size() % shape_.width != 0 || !made_of(run, "0."))) return add(*glyph, run);
    const int before = sheet.size;
    for (std::string_view rest = run; !rest.empty();) add(alphabet_.take(rest), run);
    if (sheet.size > before + 1) end_row();
  }

  void add(Glyph glyph, std::string_view written) {
    if (glyph.kind == Glyph::Kind::Stray && !sheet.fault) {
      sheet.fault =
          error_at(Fault::NeedsSymbols, {line_, 1}, {"found ", quote(written), "; expected ", alphabet_.expected()});
    }
    sheet.add(glyph);
  }

  void end_row() {
    if (sheet.size % shape_.width == 0 || sheet.fault) return;
    sheet.fault =
        error_at({line_, 1}, {"found a row that is short or long; expected ", shape_.width, " cells in each on the ",
                              board_name(shape_), " board, with . for an empty one"});
  }

  Shape shape_;
  Alphabet alphabet_;
  std::uint64_t line_ = 0;
};

}  // namespace

[[gnu::weak]] bool reads_all_forms() { return true; }

Parsed<Interpretation> read_sole_position(Input& input, Shape shape, const ReadOptions& options) {
  // A line of dashes, or a count, is cells in the first reading and is passed over in the second.
  Gatherer all(shape, options);
  Gatherer fewer(shape, options);
  for (; input.peek() != Input::kEnd; input.skip_line()) {
    std::string_view text = trim(input.peek_line());
    if (text.size() > kMaxLineBytes) {
      return error_at(Fault::Limit, {input.line(), 1},
                      {"found a line longer than the limit of ", kMaxLineBytes, " bytes"});
    }
    if (text.starts_with('{')) text.remove_prefix(1);
    const Heading heading = heading_of(text, Data::Cells);
    if (is_drawn_rule(text) || (heading.kind != Heading::Kind::None && heading.kind != Heading::Kind::Label)) continue;
    text.remove_prefix(heading.length);
    all.read_line(text, input.line());
    if (!made_of(text, "-") && !(shape == kCube && text == "1")) fewer.read_line(text, input.line());
  }
  for (const Sheet* sheet : {&all.sheet, &fewer.sheet}) {
    if (!sheet->fault && sheet->size == shape.cell_count()) return sheet->interpret(shape, options.first);
  }
  return all.sheet.fault.value_or(error_at(Fault::WrongBoard, {},
                                           {"found ", counted(all.sheet.size, "cell"), "; expected ",
                                            shape.cell_count(), " on the ", board_name(shape), " board"}));
}

}  // namespace noughts
