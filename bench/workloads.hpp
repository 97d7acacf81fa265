// The kinds of maze on which the search for an exit is timed.
#pragma once

#include <functional>
#include <random>
#include <span>
#include <string_view>

#include "keymaze/dialect.hpp"

namespace keymaze::bench {

using Random = std::mt19937;

struct Workload {
  std::string_view name;
  const Dialect& (*dialect)();
  /// Enough that the branch predictor cannot memorise them.
  int mazes = 0;
  Maze (*draw)(Random& random) = nullptr;
  bool in_mean = true;
  bool solvable = true;

  /// The next maze that is solvable, or for an unsolvable workload the next that is not.
  Maze next(Random& random) const;
  /// The same mazes in every run.
  Batch batch() const;
};

/// The nine that count in the geometric mean, then a few that do not.
std::span<const Workload> workloads();

/// So many mazes that have a way out, the same in every run.
Batch solvable_batch(int mazes, const std::function<Maze(Random&)>& draw);

// Mazes of any side with four colours, to show how time and memory grow.
Maze guarded_exit(int side, Random& random);
Maze perfect_maze(int side, Random& random);
Maze serpentine(int side, Random& random);

/// An open room with `keys` keys, shared evenly among the colours, whose exit needs every colour.
Maze vault_of(int side, int colours, int keys, Random& random);
/// Takes walls out of a perfect maze.
Maze with_loops_added(Maze maze, int loops, Random& random);

}  // namespace keymaze::bench
