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

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  return text.substr(0, length);
}

bool starts_like(std::string_view text, std::string_view prefix) {
  return text.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), text.begin(),
                                                    [](char wanted, char found) { return lower(found) == wanted; });
}

}  // namespace noughts
