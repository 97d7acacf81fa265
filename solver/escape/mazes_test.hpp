// Mazes for the tests of this folder.
#pragma once

#include <string_view>

#include "keymaze/reader.hpp"

namespace keymaze::fast {

/// In the symbols of keytask: `*` start, `X` exit, and the colours `b y r g`.
inline Maze drawn(std::string_view rows, Deadline deadline = {}) {
  Maze maze = sketch(keytask(), rows);
  maze.set_deadline(deadline);
  return maze;
}

/// The maze in the top left corner of a larger one.
inline Maze enlarged(const Maze& maze, int rows, int columns, Tile fill = Tile::wall()) {
  Maze larger(rows, columns, maze.goal(), fill);
  for (const Position at : maze.positions()) larger[at] = maze[at];
  return larger;
}

/// One row: the start, a key of each colour, a door of each, and the exit.
inline Maze lock_row(int colours) {
  Maze maze(1, 2 * colours + 2, Goal::reach_exit);
  maze[{0, 0}] = Tile::start();
  for (int index = 0; index < colours; ++index) {
    maze[{0, 1 + index}] = Tile::key(nth_colour(index));
    maze[{0, 1 + colours + index}] = Tile::door(nth_colour(index));
  }
  maze[{0, 2 * colours + 1}] = Tile::exit();
  return maze;
}

}  // namespace keymaze::fast
