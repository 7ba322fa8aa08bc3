#include <algorithm>

#include "rules/random.hpp"
#include "support.hpp"
#include "text/games.hpp"
#include "text/parse.hpp"

namespace noughts {
namespace {

constexpr int kRounds = 3000;

Shape any_shape(Random& random) {
  Shape shape;
  do {
    shape = {1 + random.below(12), 1 + random.below(8), 1 + random.below(4), 1};
  } while (!shape.valid());
  shape.run += random.below(std::max({shape.width, shape.height, shape.depth}));
  return shape;
}

Position any_position(Random& random, Shape shape) {
  Position position;
  for (const Cell cell : CellsOf(shape.all_cells())) {
    const int content = random.below(7);
    if (content < 5) (content < 2 ? position.x : content < 4 ? position.o : position.blocked) |= bit(cell);
  }
  return position;
}

std::string_view any_of(Random& random, std::initializer_list<std::string_view> choices) {
  return choices.begin()[random.below(static_cast<int>(choices.size()))];
}

/// A row on each line, in a style chosen at random.
std::string typed_rows(Random& random, Shape shape, Position position) {
  const std::string_view x = any_of(random, {"x", "X"});
  const std::string_view o = any_of(random, {"o", "O", "0"});
  const std::string_view empty = any_of(random, {".", "-", "_", "b", "B"});
  const std::string_view between = any_of(random, {"", " ", ",", ", ", "|", " | ", "\t", "\u00A0"});
  const std::string_view ending = any_of(random, {"\n", "\r\n", "\r", " \n  ", "\n\n"});
  std::string text(any_of(random, {"", "\uFEFF", "A title\n", "Input:\n\n"}));
  int column = 0;
  for (const char cell : cells_text(shape, position)) {
    text += cell == 'x' ? x : cell == 'o' ? o : cell == '.' ? empty : "#";
    text += ++column % shape.width == 0 ? ending : between;
  }
  return text;
}

TEST(RoundTrip, BoardNames) {
  Random random(1);
  for (int round = 0; round < kRounds; ++round) {
    const Shape shape = any_shape(random);
    ASSERT_EQ(*parse_board(board_name(shape)), shape) << board_name(shape);
  }
}

TEST(RoundTrip, Positions) {
  Random random(2);
  for (int round = 0; round < kRounds; ++round) {
    const Shape shape = any_shape(random);
    const Position position = any_position(random, shape);
    for (const std::string& text :
         {position_text(shape, position), cells_text(shape, position) + "\n", typed_rows(random, shape, position)}) {
      const Parsed<Position> read = parse_position(shape, text);
      ASSERT_TRUE(read) << board_name(shape) << "\n" << text << read.error().message;
      ASSERT_EQ(*read, position) << text;
    }
  }
}

TEST(RoundTrip, ACellTooFewOrTooManyIsAlwaysNoticed) {
  Random random(3);
  for (int round = 0; round < kRounds; ++round) {
    const Shape shape = round % 2 == 0 ? kGrid : kCube;
    std::string text = typed_rows(random, shape, any_position(random, shape));
    const std::size_t at = text.find_first_of("xXoO", random.below(static_cast<int>(text.size())));
    if (at == std::string::npos) continue;
    // Between bars, a blank is an empty cell.
    const bool remove = random.below(2) == 0 && !holds_any(text, "|");
    text.replace(at, 1, remove ? "" : "xx");
    ASSERT_FALSE(parse_position(shape, text)) << text;
  }
}

TEST(RoundTrip, Games) {
  Random random(4);
  for (int round = 0; round < kRounds; ++round) {
    const Board board(any_shape(random));
    Judge judge(board);
    std::vector<Cell> moves;
    const std::string_view brackets = any_of(random, {"[]", "()", "{}"});
    const std::string_view within = any_of(random, {",", ", ", " "});
    const std::string_view between = any_of(random, {",", ", ", ";", "\r\n", ",\n  "});
    std::string list;
    while (!is_over(judge.status())) {
      moves.push_back(random.pick(judge.legal_moves()));
      judge.play(moves.back());
      list += concat({brackets.substr(0, 1), coordinates_text(board.shape(), moves.back(), 0, within),
                      brackets.substr(1), between});
    }
    const Parsed<Game> game = judge_game(board, concat({"[", list, "]"}));
    ASSERT_TRUE(game) << list << game.error().message;
    ASSERT_EQ(game->moves, moves);
    ASSERT_EQ(game->status, judge.status());
    ASSERT_EQ(*parse_moves(board.shape(), cell_names(board.shape(), moves)), moves);
  }
}

}  // namespace
}  // namespace noughts
