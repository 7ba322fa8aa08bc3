#pragma once

#include <array>
#include <string>

#include "text/error.hpp"
#include "text/limits.hpp"

namespace noughts {

/// The brackets that are open. Each method that can fail returns a fault that has no place yet.
class Brackets {
 public:
  struct Open {
    char closing = 0;
    std::uint64_t line = 0;
    /// How much the reader had read by then, in its own unit.
    std::uint64_t progress = 0;
    /// Whether it has turned out to hold names and values.
    bool object = false;
  };

  std::optional<InputError> open(int symbol, std::uint64_t line, std::uint64_t progress);
  /// Leaves the bracket that it closed at `closed()`.
  std::optional<InputError> close(int symbol);
  /// Call at the end of the input.
  std::optional<InputError> finish() const;

  int depth() const { return depth_; }
  /// `outwards` is 0 for the innermost, and less than the depth.
  Open& inner(int outwards = 0) { return open_[depth_ - 1 - outwards]; }
  const Open& closed() const { return open_[depth_]; }

 private:
  std::string awaited() const;

  std::array<Open, kMaxNesting> open_;
  int depth_ = 0;
};

}  // namespace noughts
