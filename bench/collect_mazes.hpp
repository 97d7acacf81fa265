// Mazes in the shape of the inputs of Advent of Code 2019 day 18.
#pragma once

#include "keymaze/maze.hpp"

namespace keymaze::bench {

/// 81 x 81 and solvable: four trees of winding corridors that meet in an open block round the
/// start, with one key and one door of each of 26 colours.
Maze puzzle_shaped_maze(unsigned seed);

}  // namespace keymaze::bench
