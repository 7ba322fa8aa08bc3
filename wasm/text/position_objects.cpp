#include "text/position_objects.hpp"

#include <algorithm>

#include "text/limits.hpp"
#include "text/positions.hpp"
#include "text/settings.hpp"

namespace noughts {
namespace {

using Found = std::vector<FoundPosition>;

Found refusal(const InputError& error, std::uint64_t line) { return {{{}, line, error}}; }

/// Empty if the text holds only words.
Found read_value(std::string_view text, std::uint64_t line, Shape shape, const ReadOptions& options) {
  TextSource source(text);
  Input input(source);
  PositionReader reader(input, shape, options);
  Found found;
  for (bool more = true; more;) {
    if (reader.next()) {
      found.push_back({{reader.position(), reader.convention()}, line + reader.place().line - 1, {}});
      continue;
    }
    const std::optional<InputError>& error = reader.error();
    if (error && error->code != Fault::Empty)
      found.push_back({{}, line + std::max<std::uint64_t>(error->place.line, 1) - 1, error});
    more = reader.resume();
  }
  return found;
}

/// `{1: 'X', 2: ' ', ...}` or `{'top-L': 'X', ...}`: a member for each cell, in reading order.
bool is_board(const std::vector<NamedValue>& members, Shape shape) {
  if (std::cmp_not_equal(members.size(), shape.cell_count()) || members.size() < 4) return false;
  std::string names;
  bool rising = true;
  for (std::size_t at = 0; at < members.size(); ++at) {
    const std::string& name = members[at].name;
    if (members[at].value.size() > sizeof "undefined") return false;
    names += name;
    if (at > 0) rising &= std::pair(members[at - 1].name.size(), members[at - 1].name) < std::pair(name.size(), name);
  }
  return rising || names == "789456123" || names.starts_with("topl");
}

int deepest(std::string_view text) {
  int depth = 0;
  int most = 0;
  for (const char symbol : text)
    most = std::max(most, depth += static_cast<int>(symbol == '{') - static_cast<int>(symbol == '}'));
  return most;
}

/// Under a name that announces a board, anything of a board's size is one. Under any other, numbers may be anything.
Found choose_member(const std::vector<NamedValue>& members, std::string_view object, std::uint64_t line, Shape shape,
                    const ReadOptions& options) {
  Found announced;
  Found others;
  const char* counted_to = object.data();
  for (const auto& [name, value] : members) {
    if (std::cmp_less(value.size(), shape.cell_count()) || parse_board(trim(value, "\"'"))) continue;
    line += std::count(std::exchange(counted_to, value.data()), value.data(), '\n');
    Found found = read_value(value, line, shape, options);
    if (found.empty()) continue;
    if (is_listed(name, "board boards position positions grid cells squares state field input cases")) {
      if (announced.empty()) {
        announced = std::move(found);
      } else if (found.size() > 1 || found[0].fault || announced[0].read.position != found[0].read.position) {
        return refusal(error_at(Fault::Ambiguous, {}, {"found positions under two names; expected one"}), line);
      }
    } else if (holds_any(value, ":") ? !found[0].fault || found[0].fault->code != Fault::Malformed
                                     : !found[0].fault && found[0].read.convention.empty()) {
      others.insert(others.end(), found.begin(), found.end());
    }
  }
  return announced.empty() ? others : announced;
}

}  // namespace

Found read_object(std::string_view object, std::uint64_t line, Shape shape, const ReadOptions& options) {
  if (deepest(object) > kMaxNesting) {
    return refusal(error_at(Fault::Limit, {}, {"found brackets nested deeper than the limit of ", kMaxNesting}), line);
  }
  std::vector<NamedValue> members = members_of(object);
  Found found;
  if (is_board(members, shape)) {
    std::string list = "[";
    for (const NamedValue& member : members) list += concat({member.value, ","});
    found = read_value(list + "]", line, shape, options);
    if (!found.empty() && !found[0].fault) return found;
  }

  found = choose_member(members, object, line, shape, options);
  // Settings may have an object of their own.
  for (std::size_t at = 0; at < members.size(); ++at) {
    const std::string_view value = members[at].value;
    if (!is_listed(members[at].name, "rules options settings config") || !value.starts_with('{') || value.size() < 2)
      continue;
    for (NamedValue& member : members_of(value)) members.push_back(std::move(member));
  }
  for (const NamedValue& member : members) {
    const std::uint64_t its_line = line + std::count(object.data(), member.value.data(), '\n');
    if (member.name.empty())
      return refusal(error_at({}, {"found ", quote(member.value), " in an object; expected a name and a value"}),
                     its_line);
    std::optional<InputError> error = check_setting(member, shape, options);
    if (!error && found.size() == 1 && !found[0].fault) error = check_turn(member, shape, found[0].read.position);
    if (error) return refusal(*error, its_line);
  }
  if (!found.empty()) return found;
  return refusal(error_at({}, {R"(found an object with no position; expected {"position": ")",
                               position_text(shape, {bit(0)}), "\"}"}),
                 line);
}

}  // namespace noughts
