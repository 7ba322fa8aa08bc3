#pragma once

#include <chrono>

namespace noughts {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr Milliseconds kNoTimeLimit = Milliseconds::max();

/// Long work cut into short steps, so that one thread can share itself and stay responsive.
/// Where the steps are paused changes neither the answer nor the node count.
class Task {
 public:
  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  virtual ~Task() = default;

  /// Works for about a millisecond at most. Returns true once finished, and on every later call.
  virtual bool step() = 0;

  /// Takes one step, then more until the task is finished (true) or the time is up (false).
  bool run_for(Milliseconds limit) {
    // Most tasks end in their first step, and in WebAssembly reading the clock costs more than they do.
    if (step()) return true;
    const auto start = Clock::now();
    while (Clock::now() - start < limit) {
      if (step()) return true;
    }
    return false;
  }
};

}  // namespace noughts
