#pragma once

#include "search/arena.hpp"
#include "search/solver.hpp"

namespace noughts {

struct Solver::Memory {
  explicit Memory(SolverOptions options) : table(options.memory_bytes), use_book(options.use_book) {}

  Arena& arena_for(Shape shape) {
    for (const auto& arena : arenas) {
      if (arena->board().shape() == shape) return *arena;
    }
    return *arenas.emplace_back(Arena::make(shape, table, use_book));
  }

  Table table;
  bool use_book;
  std::vector<std::unique_ptr<Arena>> arenas;
};

}  // namespace noughts
