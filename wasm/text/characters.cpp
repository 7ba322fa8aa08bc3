#include "text/characters.hpp"

#include <algorithm>

namespace noughts {

bool is_one_of(int symbol, std::string_view set) {
  return std::ranges::any_of(set, [symbol](char member) { return member == symbol; });
}

bool made_of(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}

bool holds_any(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != std::string_view::npos;
}

std::string_view trim(std::string_view text, std::string_view set) {
  while (!text.empty() && is_one_of(text.front(), set)) text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), set)) text.remove_suffix(1);
  return text;
}

std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view part = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (take_until(list, " ") == word) return true;
  }
  return false;
}

std::string lowered(std::string_view text) {
  std::string plain(text);
  for (char& symbol : plain) symbol = static_cast<char>(lower(symbol));
  return plain;
}

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  return text.substr(0, length);
}

bool starts_like(std::string_view text, std::string_view prefix) {
  return text.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), text.begin(),
                                                    [](char wanted, char found) { return lower(found) == wanted; });
}

bool is_one_of(int symbol, const char* set) { return is_one_of(symbol, std::string_view(set)); }
bool made_of(const std::string_view& text, const char* set) { return made_of(text, std::string_view(set)); }
bool holds_any(const std::string_view& text, const char* set) { return holds_any(text, std::string_view(set)); }
std::string_view trim(const std::string_view& text, const char* set) { return trim(text, std::string_view(set)); }
std::string_view take_until(std::string_view& text, const char* ends) {
  return take_until(text, std::string_view(ends));
}
bool is_listed(const std::string_view& word, const char* list) { return is_listed(word, std::string_view(list)); }

}  // namespace noughts
