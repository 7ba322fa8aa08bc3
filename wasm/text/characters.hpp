#pragma once

#include <string>
#include <string_view>

// Classes of character, free of locales. They take `int` so that the end of the input belongs to none.
namespace noughts {

constexpr const char* kDigits = "0123456789";

constexpr bool is_digit(int symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr int lower(int symbol) { return symbol >= 'A' && symbol <= 'Z' ? symbol - 'A' + 'a' : symbol; }
/// Every byte of a character beyond ASCII counts, so that titles may be in any script.
constexpr bool is_letter(int symbol) { return (lower(symbol) >= 'a' && lower(symbol) <= 'z') || symbol >= 0x80; }
constexpr bool is_quote(int symbol) { return symbol == '"' || symbol == '\'' || symbol == '`'; }
constexpr bool is_opening(int symbol) { return symbol == '[' || symbol == '(' || symbol == '{'; }
constexpr bool is_closing(int symbol) { return symbol == ']' || symbol == ')' || symbol == '}'; }
constexpr char closing_of(int opening) { return static_cast<char>(opening == '(' ? ')' : opening + 2); }
constexpr int byte_of(char symbol) { return static_cast<unsigned char>(symbol); }

/// `x`, `o`, `.` or `#` for each way of writing a cell; 0 for anything else.
constexpr char cell_symbol(int symbol) {
  switch (lower(symbol)) {
    case 'x':
      return 'x';
    case 'o':
    case '0':
      return 'o';
    case '.':
    case '-':
    case '_':
    case 'b':
      return '.';
    case '#':
      return '#';
    default:
      return 0;
  }
}

bool is_one_of(int symbol, std::string_view set);
/// Whether every character of `text`, if it has any, is in `set`.
bool made_of(std::string_view text, std::string_view set);
bool holds_any(std::string_view text, std::string_view set);
/// `text` without the characters of `set` at either end.
std::string_view trim(std::string_view text, std::string_view set);
/// Removes from `text`, and returns, what stands before the first of `ends`. That character is removed too.
std::string_view take_until(std::string_view& text, std::string_view ends);
/// Whether `word` is one of the words of `list`, which has spaces between them.
bool is_listed(std::string_view word, std::string_view list);
std::string lowered(std::string_view text);
/// All the bytes of the first character.
std::string_view first_character(std::string_view text);
/// Whether `text` starts with `prefix`, which is in lower case, in either case.
bool starts_like(std::string_view text, std::string_view prefix);

// The same for literals. To make a view of one at each call would add kilobytes to the widget.
bool is_one_of(int symbol, const char* set);
bool made_of(const std::string_view& text, const char* set);
bool holds_any(const std::string_view& text, const char* set);
std::string_view trim(const std::string_view& text, const char* set = " ");
std::string_view take_until(std::string_view& text, const char* ends);
bool is_listed(const std::string_view& word, const char* list);

}  // namespace noughts
