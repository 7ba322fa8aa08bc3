#include "text/heading.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace noughts {
namespace {

constexpr std::string_view kBetweenTokens = " ,;|:=\"'`[](){}<>";

/// Removes the next token from `text`; none is left when it is empty.
std::string_view take_token(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBetweenTokens), text.size()));
  return take_until(text, kBetweenTokens);
}

/// Whether the text starts with a letter of any script. Signs and emoji, from U+2000 to U+2FFF and above U+FFFF, are
/// none.
bool starts_with_letter(std::string_view text) {
  const int lead = text.empty() ? 0 : byte_of(text[0]);
  return is_letter(lead) && lead != 0xC2 && lead != 0xE2 && lead < 0xF0;
}

std::size_t cells_in(std::string_view token) {
  return std::ranges::count_if(token, [](char symbol) { return cell_symbol(symbol) != 0; });
}

/// Mostly letters that are not cells, and not all the same: a row with a slip in it is no word.
bool is_word(std::string_view token) {
  token = token.substr(0, token.find("..."));
  std::size_t letters = 0;
  std::string first_letter;
  bool varied = false;
  for (std::string_view rest = token; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
    if (!starts_with_letter(rest) || cell_symbol(rest[0]) != 0) continue;
    const std::string letter = lowered(first_character(rest));
    if (letters++ == 0) first_letter = letter;
    varied |= letter != first_letter;
  }
  return varied && letters > cells_in(token);
}

/// `NaN,1` and `["note", "XO "]` are data with a bad field, which must be reported and not passed over.
bool is_record(std::string_view text) {
  if (!holds_any(text, ",;")) return false;
  if (text.starts_with('[') && !holds_word(text.substr(text.rfind(']') + 1))) return true;
  bool holds_value = false;
  while (!text.empty()) {
    const std::string_view value = trim(take_until(text, ",;"), " \"");
    if (holds_any(value, " ")) return false;
    holds_value |= value.size() == 1 && (is_digit(value[0]) || cell_symbol(value[0]) != 0);
  }
  return holds_value;
}

bool is_prose(std::string_view text, Data data) {
  text = trim(text);
  if (is_record(text)) return false;
  // A title may be drawn as `--- Title ---`, in characters that are also cells.
  if (!text.empty() && is_one_of(text.front(), "-_#")) text = trim(text, text.substr(0, 1));
  for (const std::string_view list : {"[]", "[[", "([", "['", "[\""}) {
    if (text.find(list) != std::string_view::npos) return false;
  }
  return holds_word(text) && !holds_data(text, data);
}

/// The length of the prompts, bullets and emoji at the start of the line: `$ `, `>>> `, `- **`.
std::size_t ornament_length(std::string_view line) {
  std::size_t length = 0;
  for (std::string_view rest = line; !rest.empty(); rest = line.substr(length)) {
    const bool sign = byte_of(rest[0]) >= 0x80 && !starts_with_letter(rest);
    if (!sign && !is_one_of(rest[0], " $>*%") && !rest.starts_with("- ")) break;
    length += first_character(rest).size();
  }
  return length;
}

/// The length of the names that end in `:` or `=` at the start of the line.
std::size_t label_length(std::string_view line, Data data) {
  const std::size_t ornament = ornament_length(line);
  std::size_t length = 0;
  for (;;) {
    const std::size_t start = std::max(length, ornament);
    std::size_t end = line.find_first_of(":=", start);
    if (end == std::string_view::npos) return length;
    const std::string_view name = trim(line.substr(start, end - start), " \"'*");
    if (!(starts_with_letter(name) || name.starts_with("_b")) || holds_any(name, "{")) return length;
    if (line.substr(end).starts_with(":=")) ++end;
    const std::string_view rest = trim(line.substr(end + 1));
    const bool variable = line[end] == '=' && (name.size() == 1 || (!rest.empty() && is_one_of(rest[0], "[{(\"'")));
    const bool worded = holds_word(name) || is_listed(first_word(name), "row in");
    if (!variable && (!worded || holds_data(name, data) || is_record(name))) return length;
    length = std::min(line.find_first_not_of('*', end + 1), line.size());
    // Stars that do not close bold type are cells.
    if (!holds_any(line.substr(0, end), "*")) length = end + 1;
  }
}

bool is_date(std::string_view text) {
  return text.size() >= 10 && text[0] != '0' && made_of(text.substr(0, 4), kDigits) && text[4] == '-';
}

/// A statement's examples, and a test's report, come with these lines.
bool is_remark(std::string_view line) {
  const std::string word = first_word(line);
  const std::string_view rest = trim(line.substr(ornament_length(line) + word.size()), " *");
  if (!rest.empty() && !holds_any(rest.substr(0, sizeof " output:"), ":")) return false;
  if (is_listed(word, "explanation note hint constraints")) return true;
  return is_listed(word, "output expected answer result") && !holds_any(rest, "[/");
}

}  // namespace

std::string first_word(std::string_view line) {
  line = trim(line.substr(ornament_length(line)), " \"'");
  std::size_t length = 0;
  while (length < line.size() && is_letter(byte_of(line[length]))) ++length;
  return lowered(line.substr(0, length));
}

bool holds_word(std::string_view text) {
  while (!text.empty()) {
    if (is_word(take_token(text))) return true;
  }
  return false;
}

bool holds_data(std::string_view text, Data data) {
  constexpr std::size_t kLongestMove = 3;
  constexpr std::size_t kShortestRow = 3;
  std::size_t cells = 0;
  std::size_t numbers = 0;
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    if (token.empty()) break;
    const bool numeric = made_of(token, "0123456789.-") && holds_any(token, kDigits);
    numbers = numeric && token.size() <= kLongestMove ? numbers + 1 : 0;
    if (numbers == (data == Data::Moves ? 2 : kShortestRow)) return true;
    if (numeric && holds_any(token, "123456789")) {
      if (data == Data::Cells && token.size() >= kShortestRow * kShortestRow && made_of(token, "012")) return true;
      continue;
    }
    const bool named_empty = is_listed(token, "None null");
    // A capital and small letters make a name, such as Bob.
    const bool name =
        token.size() > 1 && lower(token[0]) != token[0] && made_of(token.substr(1), "abcdefghijklmnopqrstuvwxyz");
    cells = named_empty ? cells + 1 : !name && 2 * cells_in(token) > token.size() ? cells + cells_in(token) : 0;
    if (cells >= kShortestRow) return true;
  }
  return false;
}

Heading heading_of(std::string_view line, Data data) {
  using Kind = Heading::Kind;
  const std::string_view text = trim(line);
  if (text.empty()) return {};
  if (text.starts_with("```") && !holds_any(text, ".[({/0123456789") && !holds_data(text, data)) return {Kind::Caption};
  if (made_of(text, "=*~")) return {Kind::Caption};

  const std::size_t length = label_length(line, data);
  if (is_remark(text)) return {Kind::Remark, length};
  const std::string_view rest = trim(line.substr(length));
  if (length > 0 && !is_prose(rest, data) && !is_date(rest)) return {Kind::Label, length};
  if (length == 0 && !is_prose(text, data)) return {};
  const bool numbered =
      is_digit(text.back()) &&
      is_listed(first_word(text), "board case example game input layer position sample test testcase");
  return {text.starts_with('#') || text.starts_with("//") || numbered ? Kind::Caption : Kind::Title, length};
}

}  // namespace noughts
