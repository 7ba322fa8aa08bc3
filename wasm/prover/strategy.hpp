#pragma once

#include <map>
#include <span>

#include "proof/certificate.hpp"
#include "prover/obligations.hpp"

namespace noughts {

/// Winning moves for positions, and which of those positions the proof now uses. Parts of a proof share entries,
/// so the price of a move is the number of entries that it brings into use.
class Strategy {
 public:
  struct Entry {
    Cell move = kNoCell;
    /// The positions that need entries after it. Each has one.
    std::vector<Marks> needs;
    int users = 0;
  };

  bool has(Marks position) const { return entries_.contains(position); }
  bool in_use(Marks position) const;
  Entry& operator[](Marks position) { return entries_[position]; }

  /// Returns how many entries came into use.
  std::size_t use(std::span<const Marks> positions);
  void release(std::span<const Marks> positions);

  std::size_t size_in_use() const { return size_in_use_; }
  std::vector<Certificate::Entry> entries_in_use() const;

 private:
  std::map<Marks, Entry> entries_;
  std::size_t size_in_use_ = 0;
};

}  // namespace noughts
