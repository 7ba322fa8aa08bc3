#include "text/settings.hpp"

#include "text/glyphs.hpp"

namespace noughts {
namespace {

constexpr std::size_t kLongestValue = 64;

bool says_misere(std::string_view key) { return is_listed(key, "misere misère ismisere misererules misereplay"); }

std::optional<bool> truth_of(std::string_view key) {
  if (is_listed(key, "true yes on 1")) return true;
  return is_listed(key, "false no off 0") ? std::optional(false) : std::nullopt;
}

std::optional<Shape> shape_named(std::string_view name, std::string_view value, Shape shape) {
  if (is_listed(name, "k run winlength linelength inarow connect towin")) {
    shape.run = whole_number(value).value_or(shape.run);
    return shape.valid() ? std::optional(shape) : std::nullopt;
  }
  if (!is_listed(name, "board size boardsize shape")) return {};
  const Parsed<Shape> named = parse_board(value);
  if (!named) return {};
  // Only a board's name says how long its lines are by leaving that out.
  const bool same_size = Shape{named->width, named->height, named->depth, shape.run} == shape;
  return same_size && name != "board" && !holds_any(value, ":") ? shape : *named;
}

}  // namespace

std::optional<Side> named_side(std::string_view value) {
  const std::string key = key_of(value);
  if (!is_listed(key, "x o playerx playero")) return {};
  return key.back() == 'x' ? Side::X : Side::O;
}

InputError other_first(Side first, std::string_view found) {
  return error_at(Fault::OtherFirst, {}, {found, "; expected ", mark_name(other(first)), " to move first"})
      .with("first", side_name(first));
}

std::optional<InputError> check_setting(const NamedValue& setting, Shape shape, const ReadOptions& options) {
  if (setting.value.size() > kLongestValue) return {};
  const std::string& name = setting.name;
  const std::string_view value = trim(setting.value, " ,;\"'");
  const std::string key = key_of(value);

  const std::optional<bool> misere = says_misere(key) ? true : says_misere(name) ? truth_of(key) : std::nullopt;
  if (misere && *misere != options.rules.misere) {
    return error_at(Fault::OtherRules, {}, {"the input asks for ", *misere ? "misère" : "the normal", " rules"})
        .with("misere", *misere ? "true" : "false");
  }
  if (const std::optional<Shape> named = shape_named(name, value, shape); named && *named != shape) {
    const std::string board = board_name(*named);
    return error_at(Fault::WrongBoard, {}, {"found a game for the ", board, " board; expected ", board_name(shape)})
        .with("board", board);
  }
  if (is_listed(name, "first firstplayer firstmove starter starts startingplayer startplayer") &&
      named_side(value) == other(options.first)) {
    return other_first(other(options.first), concat({"found that ", mark_name(other(options.first)), " begins"}));
  }
  return {};
}

std::optional<InputError> check_turn(const NamedValue& setting, Shape shape, Position position) {
  std::optional<Side> side;
  if (is_listed(setting.name, "turn tomove sidetomove toplay next nextplayer currentplayer currentturn")) {
    side = named_side(setting.value);
  } else if (const auto x_is_next = setting.name == "xisnext" ? truth_of(key_of(setting.value)) : std::nullopt) {
    side = *x_is_next ? Side::X : Side::O;
  }
  if (!side || *side == position.turn() || examine(Board(shape), position).legal_moves == 0) return {};
  const std::string found = concat({"found that ", mark_name(*side), " is to move"});
  if (*side != position.first) return other_first(*side, concat({found, " with the marks level"}));
  return error_at(Fault::ImpossiblePosition, {}, {found, ", but that side has more marks already"});
}

}  // namespace noughts
