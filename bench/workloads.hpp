// The kinds of maze on which the search for an exit is timed.
#pragma once

#include <random>
#include <span>
#include <string_view>

#include "keymaze/dialect.hpp"

namespace keymaze::bench {

using Random = std::mt19937;

struct Workload {
  std::string_view name;
  const Dialect& (*dialect)();
  /// Enough that the processor cannot learn their branches by heart.
  int mazes = 0;
  Maze (*draw)(Random& random) = nullptr;
  bool in_mean = true;
  bool solvable = true;

  /// The next maze that is solvable, or for an unsolvable workload the next that is not.
  Maze next(Random& random) const;
  /// The same mazes in every run.
  Batch batch() const;
};

/// The nine of the mean, then a few that stand apart.
std::span<const Workload> workloads();

// Mazes of any side with four colours, to show how time and memory grow.
Maze guarded_exit(int side, Random& random);
Maze perfect_maze(int side, Random& random);
Maze serpentine(int side, Random& random);

}  // namespace keymaze::bench
