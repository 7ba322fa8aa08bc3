#include "oracle/reference.hpp"

#include <array>

namespace noughts {
namespace {

Result result_of(std::optional<oracle::Outcome> outcome) {
  if (!outcome) return Result::Unknown;
  if (*outcome == oracle::Outcome::Draw) return Result::Draw;
  return *outcome == oracle::Outcome::XWins ? Result::X : Result::O;
}

}  // namespace

Reference::Reference(Shape shape, Rules rules)
    : shape_(shape), oracle_({shape.width, shape.height, shape.depth, shape.run, rules.misere}) {}

Truth Reference::value(Position position) {
  const oracle::Value value = oracle_.value(cells_of(shape_, position));
  if (value.outcome == oracle::Outcome::Draw) return {Result::Draw, std::nullopt};
  return {result_of(value.outcome), value.plies};
}

Truth Reference::value_of_move(Position position, Cell move) {
  Truth truth = value(position.after(move));
  if (truth.plies) ++*truth.plies;
  return truth;
}

Result Reference::result(Position position, std::uint64_t node_limit) {
  return result_of(oracle_.outcome(cells_of(shape_, position), node_limit));
}

Result Reference::ending(Position position) const { return result_of(oracle_.ending(cells_of(shape_, position))); }

std::string cells_of(Shape shape, Position position) {
  std::string cells(shape.cell_count(), '.');
  for (const Cell cell : CellsOf(position.x)) cells[cell] = 'x';
  for (const Cell cell : CellsOf(position.o)) cells[cell] = 'o';
  for (const Cell cell : CellsOf(position.blocked)) cells[cell] = '#';
  return cells;
}

Position position_of(std::string_view cells) {
  Position position;
  Cell cell = 0;
  for (const char mark : cells) {
    if (mark == 'x') position.x |= bit(cell);
    if (mark == 'o') position.o |= bit(cell);
    if (mark == '#') position.blocked |= bit(cell);
    if (mark != '/') ++cell;
  }
  return position;
}

std::ostream& operator<<(std::ostream& out, Result result) {
  constexpr std::array kNames{"x", "o", "draw", "unknown"};
  return out << kNames.at(static_cast<std::size_t>(result));
}

std::ostream& operator<<(std::ostream& out, const Truth& truth) {
  out << truth.result;
  return truth.plies ? out << " in " << *truth.plies : out;
}

std::ostream& operator<<(std::ostream& out, const Query& query) {
  const Shape shape = query.shape;
  out << "--board " << shape.width << 'x' << shape.height;
  if (shape.depth > 1) out << 'x' << shape.depth;
  return out << ':' << shape.run << (query.rules.misere ? " --misere " : " ") << cells_of(shape, query.position);
}

}  // namespace noughts
