#include "text/statement.hpp"

#include "text/limits.hpp"

namespace noughts {
namespace {

/// `Input: ...`, `Input` alone, or `Sample input 1`.
bool announces_input(std::string_view line) {
  const std::string word = first_word(line);
  const std::string plain = lowered(trim(line, " *#:0123456789"));
  return (is_listed(word, "input 输入") && (holds_any(line, ":=") || plain.ends_with(word))) || plain == "sample input";
}

/// Whether a list of lists, or of quoted cells, stands anywhere in the line.
bool holds_list(std::string_view line) {
  for (std::size_t at = 0; at + 2 < line.size(); ++at) {
    const std::string_view rest = trim(line.substr(at + 1));
    if (is_opening(line[at]) && rest.size() > 1 && (is_opening(rest[0]) || (line[at] == '[' && is_quote(rest[0]))))
      return true;
  }
  return false;
}

}  // namespace

bool Statement::is_prose(Input& input) {
  const std::string line(input.peek_line());
  if (line.size() > kMaxLineBytes) return in_prose_ = false;
  const Heading heading = heading_of(line, data_);
  if (announces_input(line)) {
    opened_ = has_input_ = true;
    in_prose_ = false;
    return heading.length == 0;
  }
  if (heading.kind == Heading::Kind::Remark) return in_prose_ = has_input_ || in_prose_;
  if (in_prose_) {
    const std::string_view value = trim(std::string_view(line).substr(heading.length));
    const bool labels_case = heading.kind == Heading::Kind::Label &&
                             is_listed(first_word(line), "moves board game case") &&
                             (value.empty() || is_bare_data(value));
    return in_prose_ = !labels_case && !holds_list(line) && !is_bare_data(line);
  }
  if (opened_ || !holds_word(line) || holds_list(line) || heading.kind == Heading::Kind::Label) return false;
  opened_ = true;
  return in_prose_ = heading.kind != Heading::Kind::None && input_lies_ahead(input);
}

/// A line with no words in it that a reader could take for a case, and so must not be passed over.
bool Statement::is_bare_data(std::string_view line) const {
  line = trim(line);
  if (holds_word(line) || holds_any(line, "<>")) return false;
  if (data_ == Data::Cells) return line == "[" || holds_data(line, data_);
  return line.starts_with('[') || line.find_first_of(kDigits) != line.find_last_of(kDigits);
}

bool Statement::input_lies_ahead(Input& input) const {
  constexpr int kMostLines = 200;
  std::size_t ahead = 0;
  for (int lines = 0; lines < kMostLines && input.peek(ahead) != Input::kEnd; ++lines) {
    // A game that is being typed may not have ended its line.
    if (data_ == Data::Moves && lines > 0 &&
        (is_opening(input.peek(ahead)) || (is_digit(input.peek(ahead)) && lines == 1)))
      break;
    const std::string_view line = input.peek_line(ahead);
    if (announces_input(line)) return true;
    if (line.size() > kMaxLineBytes || holds_list(line) || is_bare_data(line)) break;
    // Words may stand before the data on its line, and then no more need come.
    const Heading heading = heading_of(line, data_);
    if (heading.kind == Heading::Kind::Label && is_bare_data(line.substr(heading.length))) break;
    ahead += line.size() + 1;
  }
  return false;
}

}  // namespace noughts
