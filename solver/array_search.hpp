// Breadth-first search over (cell, key mask), with one byte a state.
#pragma once

#include <cstdint>
#include <vector>

#include "keymaze/solver.hpp"

namespace keymaze {

class ArraySearch {
 public:
  /// Whether the maze has one walker and few enough states.
  static bool fits(const Maze& maze);

  Solution solve(const Maze& maze, const SolveOptions& options);

 private:
  struct Visit {
    Position at;
    std::uint32_t keys = 0;
    int parent = 0;
    Move move = Move::up;
    int steps = 0;
  };

  std::vector<bool> seen_;
  std::vector<Visit> queue_;
};

}  // namespace keymaze
