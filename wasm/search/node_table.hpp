#pragma once

#include "search/arena.hpp"
#include "search/node.hpp"

namespace noughts {

/// A node's name in the table.
struct Address {
  Key key;
  /// The symmetry that leads from the node to the key, if any.
  const Permutation* map = nullptr;
  /// The empty cells that lie on a live line.
  Mask empty = 0;
};

/// The table as one search sees it: nodes that differ only on dead cells, or by a symmetry, share a record.
template <class Lines>
class NodeTable {
 public:
  NodeTable(const LineIndex<Lines>& index, Arena& arena) : index_(index), arena_(arena), table_(arena.table()) {}

  /// Only the root's own symmetries are likely to map one of its descendants to another, and only near it.
  void use_symmetries_of(const Node<Lines>& root) {
    const Key key = address_of(root).key;
    symmetries_ = arena_.symmetries().keeping({key.attacker, key.defender, 0});
    if (!symmetries_->trivial()) symmetry_marks_ = count(root.marks()) + kSymmetryDepth;
  }

  /// A cell on no live line is as good as blocked, whatever is on it. The key has it in both masks.
  Address address_of(const Node<Lines>& node) const {
    const Mask live_cells = index_.cells_of(node.live());
    const Mask dead = index_.cells() & ~live_cells;
    const Game game = node.blocking_only() ? Game::BlockingOnly : Game::Normal;
    Address address{.key = {node.attacker.marks | dead, node.defender.marks | dead,
                            question_bits(arena_.id(), game, node.attacker_moves, node.moves_left)},
                    .empty = live_cells & ~node.marks()};
    if (count(node.marks()) <= symmetry_marks_) {
      const auto least = symmetries_->canonical(address.key.attacker, address.key.defender);
      address.key.attacker = least.major;
      address.key.defender = least.minor;
      address.map = least.map;
    }
    return address;
  }

  bool find(const Address& address, Record& record) const {
    if (!table_.find(address.key, record)) return false;
    if (address.map != nullptr) record.cells = preimage(*address.map, record.cells);
    return true;
  }
  void store(const Address& address, Record record, std::uint64_t work) {
    if (address.map != nullptr) record.cells = image(*address.map, record.cells & address.empty);
    table_.store(address.key, record, work);
  }

 private:
  static constexpr int kSymmetryDepth = 6;

  const LineIndex<Lines>& index_;
  Arena& arena_;
  Table& table_;
  std::optional<Symmetries> symmetries_;
  int symmetry_marks_ = -1;
};

}  // namespace noughts
