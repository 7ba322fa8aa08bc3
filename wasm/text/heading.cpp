#include "text/heading.hpp"

#include <algorithm>
#include <array>

#include "text/characters.hpp"

namespace noughts {
namespace {

constexpr std::string_view kBetweenTokens = " ,;|:=\"'`[](){}<>";
constexpr std::string_view kDigits = "0123456789";

/// Removes the next token from `text`; none is left when it is empty.
std::string_view take_token(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBetweenTokens), text.size()));
  const std::string_view token = text.substr(0, text.find_first_of(kBetweenTokens));
  text.remove_prefix(token.size());
  return token;
}

std::size_t cells_in(std::string_view token) {
  return std::ranges::count_if(token, [](char symbol) { return cell_symbol(symbol) != 0; });
}

/// Mostly letters that are not cells, and not all the same: a row with a slip in it is no word.
bool is_word(std::string_view token) {
  std::size_t letters = 0;
  int first_letter = 0;
  bool varied = false;
  for (const char symbol : token) {
    const int letter = lower(byte_of(symbol));
    if (!is_letter(letter) || cell_symbol(letter) != 0) continue;
    if (letters++ == 0) first_letter = letter;
    varied |= letter != first_letter;
  }
  return varied && letters > cells_in(token);
}

bool holds_word(std::string_view text) {
  while (!text.empty()) {
    if (is_word(take_token(text))) return true;
  }
  return false;
}

/// Whether there are two small numbers in a row, or a row's worth of cells.
bool holds_data(std::string_view text) {
  constexpr std::size_t kLongestMove = 3;
  constexpr std::size_t kShortestRow = 3;
  std::size_t cells = 0;
  bool after_number = false;
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    if (token.empty()) break;
    const bool numeric = made_of(token, "0123456789.-");
    const bool number = numeric && token.size() <= kLongestMove && holds_any(token, kDigits);
    if (number && after_number) return true;
    after_number = number;
    if (numeric && holds_any(token, "123456789")) continue;
    if (2 * cells_in(token) > token.size()) cells += cells_in(token);
  }
  return cells >= kShortestRow;
}

/// `NaN,1` and `["note", "XO "]` are data with a bad field, which must be reported and not passed over.
bool is_record(std::string_view text) {
  if (!holds_any(text, ",;")) return false;
  if (text.starts_with('[')) return true;
  while (!text.empty()) {
    const std::string_view field = text.substr(0, text.find_first_of(",;"));
    const std::string_view value = trim(field, " \"");
    if (value.size() == 1 && (is_digit(value[0]) || cell_symbol(value[0]) != 0)) return true;
    text.remove_prefix(std::min(field.size() + 1, text.size()));
  }
  return false;
}

bool is_prose(std::string_view text) {
  text = trim(text);
  if (is_record(text)) return false;
  // A title may be drawn as `--- Title ---`, in characters that are also cells.
  if (!text.empty() && is_one_of(text.front(), "-_#")) text = trim(text, text.substr(0, 1));
  return holds_word(text) && !holds_data(text) && text.find("[]") == std::string_view::npos;
}

/// The length of the names that end in `:` or `=` at the start of the line.
std::size_t label_length(std::string_view line) {
  std::size_t length = 0;
  for (;;) {
    const std::size_t end = line.find_first_of(":=", length);
    if (end == std::string_view::npos) return length;
    const std::string_view name = trim(line.substr(length, end - length), " \"'");
    if (name.empty() || !is_letter(byte_of(name.front())) || holds_any(name, ",{")) return length;
    const bool variable = line[end] == '=' && name.size() == 1;
    if (!variable && (!holds_word(name) || holds_data(name))) return length;
    length = end + 1;
  }
}

bool is_date(std::string_view text) {
  return text.size() >= 10 && text[0] != '0' && made_of(text.substr(0, 4), kDigits) && text[4] == '-';
}

/// `Case 2`, `Game #3`.
bool is_numbered_caption(std::string_view line) {
  static constexpr std::array<std::string_view, 9> kNames{"board", "case",     "example", "game", "input",
                                                          "layer", "position", "sample",  "test"};
  return is_digit(line.back()) &&
         std::ranges::any_of(kNames, [line](std::string_view name) { return starts_like(line, name); });
}

}  // namespace

Heading heading_of(std::string_view line) {
  using Kind = Heading::Kind;
  const std::string_view text = trim(line);
  if (text.empty()) return {};
  if (text.starts_with("```") && !holds_any(text, ".[({/0123456789") && !holds_data(text)) return {Kind::Caption};
  if (made_of(text, "=*~")) return {Kind::Caption};
  // LeetCode's examples come with these two lines.
  if (starts_like(text, "output:") || starts_like(text, "explanation:")) {
    if (!holds_any(text, "[/")) return {Kind::Caption};
  }

  const std::size_t length = label_length(line);
  const std::string_view rest = trim(line.substr(length));
  if (length > 0 && !is_prose(rest) && !is_date(rest)) return {Kind::Label, length};
  if (length == 0 && !is_prose(text)) return {};
  const bool caption = text.starts_with('#') || text.starts_with("//") || is_numbered_caption(text);
  return {caption ? Kind::Caption : Kind::Title};
}

}  // namespace noughts
