#pragma once

#include <limits>

#include "prover/strategy.hpp"

namespace noughts {

/// What the choices of one proof have in common.
struct ProofContext {
  PreparedBoard& prepared;
  Side winner;
  /// How many winning moves each choice compares.
  int effort;
  Obligations obligations;
  Strategy strategy;
};

/// Chooses the winner's move in one position: of the winning moves that it compares, the one that adds the fewest
/// entries to the proof. If the position is in use, its old move is one of them.
class MoveChoice {
 public:
  MoveChoice(ProofContext& context, Marks marks);

  /// Does a short piece of work. It may name a position that must be given a move before the next step.
  std::optional<Marks> step();
  /// The move is then in the strategy.
  bool finished() const { return stage_ == Stage::Finished; }
  std::size_t open_positions() const { return stage_ == Stage::Pricing ? options_.back().needs.size() - priced_ : 0; }

 private:
  enum class Stage : std::uint8_t { Solving, Listing, Testing, Pricing, Finished };

  struct Option {
    Cell move = kNoCell;
    std::vector<Marks> needs;
    /// How many of them the proof does not use already.
    std::size_t new_needs = 0;
    std::size_t price = std::numeric_limits<std::size_t>::max();
  };

  void solve();
  void begin_listing();
  void list_next();
  void add_option(Cell move, std::vector<Marks> needs);
  void test();
  std::optional<Marks> price();
  bool looks_dearer(const Option& option) const;
  void finish();

  ProofContext* context_;
  Marks marks_;
  Position position_;
  bool revising_;
  Stage stage_ = Stage::Solving;
  std::unique_ptr<Search> search_;
  int turns_ = 0;
  int turn_limit_;
  /// A move known to win, which is always among the options.
  Cell proven_move_ = kNoCell;
  Mask unlisted_ = 0;
  /// The most promising is last, and is the one being tested or priced.
  std::vector<Option> options_;
  std::size_t priced_ = 0;
  std::size_t priced_new_ = 0;
  int compared_ = 0;
  Option best_;
};

}  // namespace noughts
