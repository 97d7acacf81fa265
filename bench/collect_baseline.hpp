// The usual first solution of a collect-all-keys puzzle, as the yardstick for the fast one.
#pragma once

#include "keymaze/maze.hpp"

namespace keymaze::bench {

/// Dijkstra's algorithm over (walkers, keys), with a flood fill from each walker to its next keys.
Answer collect_by_flooding(const Maze& maze);

}  // namespace keymaze::bench
