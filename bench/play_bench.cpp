#include <algorithm>
#include <map>
#include <set>

#include "alpha_beta_player.hpp"
#include "oracle/samples.hpp"
#include "play/opponent.hpp"
#include "play/puzzle.hpp"
#include "rules/judge.hpp"
#include "suite.hpp"

namespace noughts::bench {
namespace {

constexpr int kMatchGames = 200;
constexpr int kFirstPlayerGames = 100;
constexpr Milliseconds kDefenderTime{2};
constexpr int kPuzzleSeeds = 20;

class Stopwatch {
 public:
  template <typename Work>
  auto time(Work work) {
    const auto start = Clock::now();
    auto result = work();
    const double elapsed_ms = milliseconds_since(start);
    total_ms_ += elapsed_ms;
    worst_ms_ = std::max(worst_ms_, elapsed_ms);
    ++laps_;
    return result;
  }

  void report(benchmark::State& state, const std::string& prefix) const {
    state.counters[prefix + "mean_ms"] = total_ms_ / laps_;
    state.counters[prefix + "worst_ms"] = worst_ms_;
  }

 private:
  double total_ms_ = 0;
  double worst_ms_ = 0;
  int laps_ = 0;
};

/// Plays the perfect level against the alpha-beta player on 4x4x4. Each game starts from cold tables.
void play_match(benchmark::State& state, Side side, int games, Milliseconds own_time, Milliseconds rival_time) {
  const Board board(kQubic);
  Stopwatch own_watch;
  Stopwatch rival_watch;
  std::map<std::string, int> score{{"won", 0}, {"drawn", 0}, {"lost", 0}};
  std::set<std::pair<Mask, Mask>> endings;
  double depths = 0;
  double searches = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (int game = 0; game < games; ++game) {
      Solver solver;
      AlphaBetaPlayer rival(game);
      OpponentOptions options{Level::Perfect, static_cast<std::uint64_t>(game), side == Side::X};
      Judge judge(board);
      while (!is_over(judge.status())) {
        const Query query{kQubic, kNormal, judge.position()};
        if (query.position.turn() == side) {
          const ComputerMove choice = own_watch.time([&] { return choose_move(solver, query, options, own_time); });
          options.hold_win = options.hold_win || choice.result == win_for(side);
          if (judge.play(choice.move) != MoveFault::None) return fail(state, "an illegal move");
        } else if (count(query.position.marks()) == 1) {
          // A random first reply spreads the games over the book.
          judge.play(Random(game).pick(judge.legal_moves()));
        } else {
          const Cell move = rival_watch.time([&] { return rival.choose(query.position, rival_time); });
          if (judge.play(move) != MoveFault::None) return fail(state, "an illegal move by the alpha-beta player");
          depths += rival.depth();
          searches += rival.depth() > 0 ? 1 : 0;
        }
      }
      const bool won = judge.status() == (side == Side::X ? Status::XWon : Status::OWon);
      if (options.hold_win && !won) return fail(state, "a proven win was let go in game " + std::to_string(game));
      ++score[won ? "won" : judge.status() == Status::Draw ? "drawn" : "lost"];
      endings.emplace(judge.position().x, judge.position().o);
    }
  }
  for (const auto& [name, tally] : score) state.counters[name] = tally;
  state.counters["distinct_games"] = static_cast<double>(endings.size());
  state.counters["rival_depth"] = depths / searches;
  own_watch.report(state, "");
  rival_watch.report(state, "rival_");
}

void make_puzzles(benchmark::State& state, Shape shape, int length) {
  Stopwatch watch;
  for ([[maybe_unused]] auto iteration : state) {
    for (std::uint64_t seed = 0; seed < kPuzzleSeeds; ++seed) {
      Solver solver;
      const PuzzleRequest request{shape, kNormal, seed, length};
      if (!watch.time([&] { return make_puzzle(solver, request); })) return fail(state, "no puzzle was found");
    }
  }
  watch.report(state, "");
}

}  // namespace

void register_play(Milliseconds match_move_time) {
  for (const auto& [shape, length] : {std::pair{kGrid, 3}, {kCube, 3}, {kQubic, 3}, {kQubic, 5}}) {
    add("puzzle/" + name_of(shape) + "/length:" + std::to_string(length), [shape = shape,
                                                                           length = length](benchmark::State& state) {
      make_puzzles(state, shape, length);
    })->Iterations(1);
  }
  add("match/moving-first", [](benchmark::State& state) {
    play_match(state, Side::X, kFirstPlayerGames, kNoTimeLimit, kDefenderTime);
  })->Iterations(1);
  add("match/moving-second", [match_move_time](benchmark::State& state) {
    play_match(state, Side::O, kMatchGames, match_move_time, match_move_time);
  })->Iterations(1);
}

}  // namespace noughts::bench
