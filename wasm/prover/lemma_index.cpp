#include "prover/lemma_index.hpp"

#include <algorithm>
#include <utility>

namespace noughts {
namespace {

constexpr std::size_t kItemsPerLeaf = 24;
constexpr int kMatchesCompared = 4;
/// Bounds a search. A lemma that is missed is proven again.
constexpr int kMostVisits = 10'000;

}  // namespace

/// One search of the tree.
class LemmaIndex::Probe {
 public:
  Probe(const LemmaIndex& index, const Ground& ground, bool player_moves, Mask dear)
      : index_(index), ground_(ground), player_moves_(player_moves), dear_(dear) {
    closers_.fill(player_moves ? ground.free : 0);
    for (const Mask line : index.lines_) {
      if ((line & ground.shut()) != 0) continue;
      live_ |= line;
      for (const Cell cell : CellsOf(line)) closers_[cell] &= line;
    }
    for (const Cell cell : CellsOf(live_)) unclosable_ |= closers_[cell] == 0 ? bit(cell) : 0;
  }

  std::optional<Match> run() {
    visit(index_.branches_[0]);
    threatening_ = true;
    if (!ground_.blocking_only) visit(index_.branches_[1]);
    return best_;
  }

 private:
  /// The moves after which the needs are met. With the opponent to move, any cells mean that they are met now.
  Mask moves_that_meet(const Needs& needs) const {
    const Mask lost = needs.free & ~(ground_.free | ground_.own);
    if (threatening_ && lost != 0) return 0;
    const Mask to_close = (needs.shut | lost) & live_;
    if ((to_close & unclosable_) != 0) return 0;
    Mask moves = player_moves_ ? ground_.free : ~Mask{0};
    for (const Cell cell : CellsOf(to_close)) {
      if ((moves &= closers_[cell]) == 0) break;
    }
    return moves;
  }

  void visit(const Branch& branch) {
    if (matches_left_ <= 0 || visits_left_ <= 0 || moves_that_meet(branch.common) == 0) return;
    --visits_left_;
    if (branch.cell != kNoCell) {
      // A lemma that needs nothing of the cell is likely to have the smaller zone.
      for (const int child : {2, 0, 1}) visit(index_.branches_[branch.first_child + child]);
    }
    for (const Item& item : branch.items) {
      if (const Mask moves = moves_that_meet(item.needs)) consider(item, moves);
    }
  }

  void consider(const Item& item, Mask moves) {
    if (const Mask lacking = threatening_ ? index_.lemmas_[item.lemma].own & ~ground_.own : 0) {
      if (!player_moves_ || several(lacking) || (moves &= lacking) == 0) return;
    }
    Mask zone = item.needs.free & (threatening_ ? ground_.free : live_);
    for (const Mask better : {zone, ~dear_}) moves = (moves & better) != 0 ? moves & better : moves;
    const Cell move = player_moves_ ? first(moves) : kNoCell;
    if (player_moves_) zone |= bit(move);
    const int price = 4 * count(zone & dear_) + count(zone);
    if (!best_ || price < best_->price) best_ = {item.lemma, move, price};
    --matches_left_;
  }

  const LemmaIndex& index_;
  const Ground& ground_;
  bool player_moves_;
  Mask dear_;
  /// The cells on the opponent's open lines; for each, the moves that close all of those lines; and those with none.
  Mask live_ = 0;
  std::array<Mask, kMaxCells> closers_{};
  Mask unclosable_ = 0;
  bool threatening_ = false;
  int matches_left_ = kMatchesCompared;
  int visits_left_ = kMostVisits;
  std::optional<Match> best_;
};

void LemmaIndex::add(std::uint32_t lemma, bool threatens) {
  const Lemma& added = lemmas_[lemma];
  insert(threatens ? 1 : 0, {{added.closed | added.own, added.free}, lemma});
}

std::optional<LemmaIndex::Match> LemmaIndex::find(const Ground& ground, bool player_moves, Mask dear) {
  return Probe(*this, ground, player_moves, dear).run();
}

void LemmaIndex::insert(std::uint32_t branch, const Item& item) {
  Branch& here = branches_[branch];
  here.common.shut &= item.needs.shut;
  here.common.free &= item.needs.free;
  if (here.cell != kNoCell) return insert(here.first_child + kind_of(item.needs, here.cell), item);
  here.items.push_back(item);
  if (here.items.size() > kItemsPerLeaf) split(branch);
}

/// By the cell that divides the items most evenly.
void LemmaIndex::split(std::uint32_t branch) {
  Branch& here = branches_[branch];
  const int size = static_cast<int>(here.items.size());
  int least = size * size;
  for (Cell cell = 0; cell < kMaxCells; ++cell) {
    std::array<int, 3> sizes{};
    for (const Item& item : here.items) ++sizes[kind_of(item.needs, cell)];
    const int unevenness = sizes[0] * sizes[0] + sizes[1] * sizes[1] + sizes[2] * sizes[2];
    if (unevenness >= least) continue;
    least = unevenness;
    here.cell = cell;
  }
  if (here.cell == kNoCell) return;
  here.first_child = static_cast<std::uint32_t>(branches_.size());
  branches_.resize(branches_.size() + 3);
  for (const Item& item : std::exchange(here.items, {})) insert(branch, item);
}

}  // namespace noughts
