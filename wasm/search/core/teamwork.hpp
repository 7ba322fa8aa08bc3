#pragma once

#include "search/core/record.hpp"

namespace noughts {

struct Key;

/// What searches on several threads share: one table, and which nodes each is in.
class Teamwork {
 public:
  Teamwork() = default;
  Teamwork(const Teamwork&) = delete;
  Teamwork& operator=(const Teamwork&) = delete;

  virtual bool find(const Key& key, Record& record) = 0;
  virtual void store(const Key& key, const Record& record, std::uint64_t work) = 0;

  /// Nodes go by a short tag. Two may share one, which only steers.
  virtual void count_visitors(std::uint16_t tag, int change) = 0;
  virtual bool is_visited(std::uint16_t tag) const = 0;

 protected:
  ~Teamwork() = default;
};

}  // namespace noughts
