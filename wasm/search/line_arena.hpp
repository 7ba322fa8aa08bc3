#pragma once

#include "search/proof_search.hpp"

namespace noughts {

template <class Lines>
class LineArena final : public Arena {
 public:
  LineArena(Board lines, Table& shared_table, bool use_book)
      : Arena(std::move(lines), shared_table, use_book), index_(board()) {}

  Glance glance(Position position, Side side, ForcingEffort effort) const override {
    const Node<Lines> node(index_, {position, side});
    Glance found{node.attacker.threats(index_), 0, std::nullopt, 1};
    if (found.own_threats != 0) return found;
    found.other_threats = node.defender.threats(index_);
    if (found.other_threats != 0) return found;
    ForcingSearch<Lines> search(index_);
    found.forcing_win = search.find(node.attacker, node.defender, kNoHorizon, effort);
    found.nodes = search.nodes();
    return found;
  }

 private:
  std::unique_ptr<Search> start_normal(const Question& question) override {
    return std::make_unique<ProofSearch<Lines>>(index_, *this, question);
  }
  CellScores normal_scores(Position position) const override {
    return score_moves(index_, Node<Lines>(index_, {position, position.turn()}));
  }

  LineIndex<Lines> index_;
};

// Each has a source file of its own, so that the rare one can be compiled for size.
std::unique_ptr<Arena> make_arena_of_few_lines(Board board, Table& table, bool use_book);
std::unique_ptr<Arena> make_arena_of_many_lines(Board board, Table& table, bool use_book);

}  // namespace noughts
