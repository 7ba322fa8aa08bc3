#include "support.hpp"
#include "text/games.hpp"
#include "text/parse.hpp"

namespace noughts {
namespace {

std::string judge_all(const Board& board, std::string_view text, std::size_t piece_bytes) {
  TextSource source(text, piece_bytes);
  Input input(source);
  GameReader reader(input, board);
  std::string told;
  for (;;) {
    if (!reader.next()) {
      if (const auto& error = reader.error()) {
        check_error(*error);
        told += error->message;
      }
      if (reader.resume()) continue;
      break;
    }
    const Game& game = reader.game();
    assert(play_moves(board, {}, game.moves));
    told += located(game.place, {cell_names(board.shape(), game.moves), judge_verdict(game.status), game.warning});
  }
  assert(!told.empty());
  return told;
}

void check_counted_from_one(const Board& board, std::string_view text) {
  TextSource source(text);
  Input input(source);
  const Parsed<Game> game = referee_game(input, board);
  if (!game) check_error(game.error());

  const Parsed<std::vector<Cell>> moves = parse_moves(board.shape(), text);
  if (!moves) return check_error(moves.error());
  assert(*parse_moves(board.shape(), cell_names(board.shape(), *moves)) == *moves);
  assert(!game || std::equal(game->moves.begin(), game->moves.end(), moves->begin()));
}

}  // namespace
}  // namespace noughts

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace noughts;
  const std::string_view text = as_text(data, size);
  for (const Board* board : boards_for(text)) {
    assert(judge_all(*board, text, size + 1) == judge_all(*board, text, 1));
    check_counted_from_one(*board, text);
  }
  return 0;
}
