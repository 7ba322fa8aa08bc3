#pragma once

#include <optional>

#include "search/normal/forcing_win.hpp"
#include "search/normal/side_lines.hpp"

namespace noughts {

/// Looks for a short forcing win. It may miss one, which costs time but never an answer,
/// except that it never misses a fork that is there now.
template <class Lines>
class ForcingSearch {
 public:
  explicit ForcingSearch(const LineIndex<Lines>& index) : index_(index) {}

  /// `mover` has `moves_left` marks to win with, the completing one included. Neither side may have a threat.
  std::optional<ForcingWin> find(const SideLines<Lines>& mover, const SideLines<Lines>& other, int moves_left,
                                 ForcingEffort effort) {
    assert(mover.threats(index_) == 0 && other.threats(index_) == 0);
    ++nodes_;
    Front front{.moves_left = moves_left};
    add_openings(front, mover.twos(), mover.marks);
    if (front.openings == 0 || moves_left < 2) return std::nullopt;
    front.fresh = front.openings;
    win_ = {};
    if (effort.nodes == 0) return plays_fork(mover, other, front.forks) ? std::optional(win_) : std::nullopt;
    node_limit_ = nodes_ + effort.nodes;
    // A single chain of threats comes first: it is cheaper, and its zone is smaller.
    wanted_jump_ = false;
    if (extend(mover, other, front)) return win_;
    if (!wanted_jump_ || effort.jumps == 0) return std::nullopt;
    front.jumps_left = effort.jumps;
    if (extend(mover, other, front)) return win_;
    return std::nullopt;
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  /// What the mover can do next. The masks may hold stale cells, so each use checks the lines.
  struct Front {
    /// Cells that make a threat, and those that do so on two lines.
    Mask openings = 0;
    Mask forks = 0;
    /// The openings that the last move made. Playing any other is a jump.
    Mask fresh = 0;
    /// Openings already tried before the moves that led here; another order reaches the same positions.
    Mask asleep = 0;
    /// The other side's threat, which the next move must block.
    Mask must_block = 0;
    int moves_left = 0;
    int jumps_left = 0;
  };

  struct Exchange {
    Cell move;
    Cell reply;
    Mask fresh;
    Mask forks;
    Mask counter;
  };

  void add_openings(Front& front, const Lines& lines, Mask marks) const {
    lines.for_each([&](int line) {
      const Mask missing = index_.cells_of(line) & ~marks;
      front.forks |= front.openings & missing;
      front.openings |= missing;
      front.fresh |= missing;
    });
  }

  void record(const SideLines<Lines>& other, Cell move) {
    win_.move = move;
    win_.attacks |= bit(move);
    win_.counters |= index_.cells_of(other.twos() - index_.through(move)) & ~other.marks;
  }

  bool plays_fork(const SideLines<Lines>& mover, const SideLines<Lines>& other, Mask forks) {
    for (const Cell move : CellsOf(forks)) {
      const Mask threats = mover.threats_after(index_, move);
      if (!several(threats)) continue;
      win_.attacks |= bit(first(threats)) | bit(first(threats & (threats - 1)));
      record(other, move);
      return true;
    }
    return false;
  }

  bool follow(SideLines<Lines> mover, SideLines<Lines> other, const Front& front, const Exchange& exchange) {
    const SideLines<Lines> before = other;
    mover.take(index_, exchange.move);
    other.obstruct(index_, exchange.move);
    other.take(index_, exchange.reply);
    mover.obstruct(index_, exchange.reply);
    const Mask played = bit(exchange.move) | bit(exchange.reply);
    const bool jump = !has(front.fresh | front.must_block, exchange.move);
    const Front next{.openings = (front.openings | exchange.fresh) & ~played,
                     .forks = exchange.forks,
                     .fresh = exchange.fresh | (front.must_block != 0 ? front.fresh : 0),
                     .asleep = front.asleep & ~exchange.fresh,
                     .must_block = exchange.counter,
                     .moves_left = front.moves_left - 1,
                     .jumps_left = front.jumps_left - static_cast<int>(jump)};
    if (!extend(mover, other, next)) return false;
    win_.blocks |= bit(exchange.reply);
    record(before, exchange.move);
    return true;
  }

  bool extend(const SideLines<Lines>& mover, const SideLines<Lines>& other, Front front) {
    const Mask allowed = front.must_block != 0 ? front.must_block : ~Mask{0};
    if (plays_fork(mover, other, front.forks & allowed)) return true;
    if (front.moves_left <= 2 || nodes_ > node_limit_) return false;

    Mask moves = front.openings & (front.must_block != 0 ? front.must_block : ~front.asleep);
    if (front.must_block == 0 && front.jumps_left == 0) {
      wanted_jump_ |= (moves & ~front.fresh) != 0;
      moves &= front.fresh;
    }
    // Threats that make a fork are followed at once, and the others afterwards, so that short wins come first.
    std::array<Exchange, kMaxCells> exchanges;
    int size = 0;
    for (const Cell move : CellsOf(moves)) {
      const Lines threatened = mover.twos() & index_.through(move);
      if (!threatened.any()) continue;
      ++nodes_;
      const Mask played = mover.marks | bit(move);
      const Cell reply = first(index_.cells_of(threatened.front()) & ~played);
      const Lines countered = (other.twos() & index_.through(reply)) - index_.through(move);
      const Mask counter = countered.any() ? index_.cells_of(countered) & ~other.marks & ~bit(reply) : 0;
      if (several(counter)) continue;

      const Mask unplayed = ~(bit(move) | bit(reply));
      Front after{.openings = front.openings & unplayed, .forks = front.forks & unplayed};
      add_openings(after, (mover.live & mover.within3 & index_.through(move)) - index_.through(reply), played);
      if (counter != 0 && (counter & after.openings) == 0) continue;
      const Exchange exchange{move, reply, after.fresh, after.forks, counter};
      if (after.forks != 0 && (counter == 0 || (counter & after.forks) != 0)) {
        if (follow(mover, other, front, exchange)) return true;
        continue;
      }
      // A threat that prepares nothing helps only if a jump can follow it.
      if ((after.fresh | counter) == 0 && front.must_block == 0 &&
          front.jumps_left <= static_cast<int>(!has(front.fresh, move))) {
        wanted_jump_ |= after.openings != 0;
        continue;
      }
      exchanges[size++] = exchange;
    }
    for (int i = 0; i < size; ++i) {
      if (follow(mover, other, front, exchanges[i])) return true;
      // Order matters to a threat whose block is a threat too.
      if (exchanges[i].counter == 0) front.asleep |= bit(exchanges[i].move);
    }
    return false;
  }

  const LineIndex<Lines>& index_;
  ForcingWin win_;
  /// Whether a search with jumps would see anything more.
  bool wanted_jump_ = false;
  std::uint64_t nodes_ = 0;
  std::uint64_t node_limit_ = 0;
};

}  // namespace noughts
