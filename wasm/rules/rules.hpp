#pragma once

namespace noughts {

/// What decides a game on any board. Who began it is part of the position.
struct Rules {
  /// Whoever completes a line loses.
  bool misere = false;

  constexpr bool operator==(const Rules&) const = default;
};

constexpr Rules kNormal{};
constexpr Rules kMisere{.misere = true};

}  // namespace noughts
