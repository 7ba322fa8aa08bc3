#pragma once

#include <array>
#include <cstdint>

namespace noughts {

/// WebAssembly runs on one, and is smaller and quicker without the code for more.
#ifdef __EMSCRIPTEN__
constexpr bool kHasThreads = false;
#else
constexpr bool kHasThreads = true;
#endif

/// A table's entry, as it is passed on or saved.
using PackedEntry = std::array<char, 32>;

/// A search's link with those on other threads: they pass on what they find, and say which nodes they are in.
class Teamwork {
 public:
  Teamwork() = default;
  Teamwork(const Teamwork&) = delete;
  Teamwork& operator=(const Teamwork&) = delete;

  /// Counted from 0.
  virtual int rank() const = 0;

  virtual void offer(const PackedEntry& entry, std::uint64_t work) = 0;
  /// Sends the entries offered that are worth it, and puts those that the others have sent in the table.
  virtual void exchange() = 0;

  /// Nodes go by a short tag. Two may share one, which only steers.
  virtual void count_visitors(std::uint16_t tag, int change) = 0;
  virtual bool is_visited(std::uint16_t tag) const = 0;

 protected:
  ~Teamwork() = default;
};

}  // namespace noughts
