// The commands that need only the rules.
#include "answers/rules.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/streams.hpp"
#include "text/parse.hpp"
#include "text/positions.hpp"

namespace noughts::cli {
namespace {

void write_game(Output& output, const Options& options, std::string_view verdict, const Game& game) {
  if (options.json) return output.write_line(json(answers::game_value(verdict, game)));
  output.write_line(verdict);
}

}  // namespace

int run_judge(const Options& options) {
  Output output;
  FileSource source(options.file, [&output] { output.flush(); });
  Input input(source);
  const Board board(options.shape);
  GameReader reader(input, board, options.reading());
  while (reader.next()) {
    const Game& game = reader.game();
    write_game(output, options, judge_verdict(game.status, options.first), game);
    if (game.warning.empty()) continue;
    output.flush();
    complain("warning: " + game.warning);
  }
  return output.finish(reader.error());
}

int run_referee(const Options& options) {
  Output output;
  FileSource source(options.file);
  Input input(source);
  const Parsed<Game> game = referee_game(input, Board(options.shape), options.reading());
  if (!game) return output.finish(game.error());
  write_game(output, options, referee_verdict(game->status), *game);
  return output.finish();
}

int run_state(const Options& options) {
  Output output;
  FileSource source(options.file, [&output] { output.flush(); });
  Input input(source);
  const Board board(options.shape);
  PositionReader reader(input, options.shape, options.reading());
  while (reader.next()) {
    const State state = examine(board, reader.position(), options.rules);
    if (options.json) {
      output.write_line(json(answers::state_value(board, reader.position(), options.rules, reader.convention())));
    } else if (state.legal()) {
      output.write_line(status_name(state.status));
    } else {
      output.write_line("illegal: " + impossibility(board, reader.position()));
    }
  }
  return output.finish(reader.error());
}

}  // namespace noughts::cli
