#include "proof/forcing_check.hpp"

#include <utility>

namespace noughts::proof {
namespace {

constexpr int kFailureBits = 16;
constexpr Marks kNoPosition{~Mask{0}, ~Mask{0}};

/// The cells where `own` would leave a line one mark short.
Mask threatening_cells(std::span<const Mask> lines, Mask own, Mask rival) {
  Mask cells = 0;
  for (const Mask line : lines) {
    const Mask missing = line & ~own;
    const bool lacks_two_at_most = !several(missing & (missing - 1));
    cells |= ((line & rival) == 0 && lacks_two_at_most) ? missing : 0;
  }
  return cells;
}

}  // namespace

Mask completing_cells(std::span<const Mask> lines, Mask own, Mask rival) {
  Mask cells = 0;
  for (const Mask line : lines) {
    const Mask missing = line & ~own;
    cells |= several(missing) ? 0 : missing;
  }
  return cells & ~rival;
}

ForcingCheck::ForcingCheck(std::vector<Mask> lines)
    : lines_(std::move(lines)), failures_(std::size_t{1} << kFailureBits, kNoPosition) {
  for (const Mask line : lines_) {
    for (const Cell cell : CellsOf(line)) lines_through_[cell].push_back(line);
  }
}

void ForcingCheck::start(Marks marks) {
  wins_ = false;
  enter(marks, completing_cells(lines_, marks.loser, marks.winner));
}

void ForcingCheck::enter(Marks marks, Mask must_block) {
  if (several(must_block) || failure_slot(marks) == marks) return;
  const Mask forcing = threatening_cells(lines_, marks.winner, marks.loser);
  path_.push_back({marks, must_block == 0 ? forcing : forcing & must_block});
}

void ForcingCheck::advance() {
  Node& node = path_.back();
  if (node.untried == 0) {
    failure_slot(node.marks) = node.marks;
    path_.pop_back();
    return;
  }
  const Mask familiar = node.untried & last_win_[path_.size() - 1];
  node.tried = first(familiar != 0 ? familiar : node.untried);
  node.untried &= ~bit(node.tried);

  // The move blocks the loser's only threat, if any. So from here on, every threat runs through a new mark.
  Marks next{node.marks.winner | bit(node.tried), node.marks.loser};
  const Mask threats = completing_cells(lines_through_[node.tried], next.winner, next.loser);
  if (several(threats)) {
    for (std::size_t depth = 0; depth < path_.size(); ++depth) last_win_[depth] = bit(path_[depth].tried);
    wins_ = true;
    path_.clear();
    return;
  }
  next.loser |= threats;
  enter(next, completing_cells(lines_through_[first(threats)], next.loser, next.winner));
}

Marks& ForcingCheck::failure_slot(Marks marks) {
  const Mask mixed = marks.winner * 0x9E3779B97F4A7C15 + marks.loser * 0xC2B2AE3D27D4EB4F;
  return failures_[(mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15 >> (64 - kFailureBits)];
}

}  // namespace noughts::proof
