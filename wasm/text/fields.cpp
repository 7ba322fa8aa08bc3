#include "text/fields.hpp"

namespace noughts {
namespace {

/// Follows quotes and brackets, a character at a time.
class Nesting {
 public:
  /// Whether, after this character, everything is closed.
  bool take(int symbol) {
    if (quote_ != 0) {
      if ((symbol == quote_ && !escaped_) || symbol == '\n') quote_ = 0;
      escaped_ = symbol == '\\' && !escaped_;
    } else if (is_quote(symbol)) {
      quote_ = symbol;
    } else if (is_opening(symbol)) {
      ++depth_;
    } else if (is_closing(symbol) && depth_ > 0) {
      --depth_;
    }
    return quote_ == 0 && depth_ == 0;
  }

 private:
  std::size_t depth_ = 0;
  int quote_ = 0;
  bool escaped_ = false;
};

std::size_t find_outside(std::string_view text, std::string_view set) {
  Nesting nesting;
  std::size_t at = 0;
  while (at < text.size() && !(nesting.take(text[at]) && is_one_of(text[at], set))) ++at;
  return at;
}

}  // namespace

std::vector<std::string_view> split_fields(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  for (;;) {
    text = trim(text, " \n");
    const std::size_t end = find_outside(text, {&separator, 1});
    fields.push_back(trim(text.substr(0, end), " \n"));
    if (end == text.size()) return fields;
    text.remove_prefix(end + 1);
  }
}

char separator_of(std::string_view text) {
  for (const char separator : {',', ';', '|'}) {
    if (find_outside(text, {&separator, 1}) < text.size()) return separator;
  }
  return ' ';
}

std::string key_of(std::string_view text) {
  std::string key;
  for (const char symbol : text) {
    if (is_letter(byte_of(symbol)) || is_digit(symbol)) key += static_cast<char>(lower(symbol));
  }
  return key;
}

std::vector<NamedValue> members_of(std::string_view object) {
  std::vector<NamedValue> members;
  for (const std::string_view field : split_fields(object.substr(1, object.size() - 2), ',')) {
    const std::size_t colon = find_outside(field, ":=");
    if (colon < field.size()) {
      members.push_back({key_of(field.substr(0, colon)), trim(field.substr(colon + 1), " \n")});
    } else if (!field.empty()) {
      members.push_back({{}, field});
    }
  }
  return members;
}

bool starts_object(Input& input, std::size_t ahead) {
  constexpr std::size_t kFurthest = 256;
  const std::size_t end = ahead + kFurthest;
  while (ahead < end && is_one_of(input.peek(ahead), " \n")) ++ahead;
  if (input.peek(ahead) != '{') return false;
  Nesting nesting;
  for (int symbol = input.peek(++ahead); ahead < end && symbol != Input::kEnd; symbol = input.peek(++ahead)) {
    if (is_one_of(symbol, "[{}")) return false;
    if (nesting.take(symbol) && is_one_of(symbol, ":=,")) return symbol != ',';
  }
  return false;
}

std::string_view peek_brackets(Input& input, std::size_t limit) {
  Nesting nesting;
  for (std::size_t length = 0; length < limit && input.peek(length) != Input::kEnd;) {
    if (nesting.take(input.peek(length++))) return input.buffered().substr(0, length);
  }
  return {};
}

}  // namespace noughts
