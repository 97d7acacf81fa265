// Mazes shaped like a puzzle's real inputs. A puzzle states no limits, so a program that is right
// on its real inputs is right, and only a maze like them can be held against it.
#pragma once

// Internal: <keymaze/keymaze.hpp> has what is meant for users.

#include "keymaze/dialect.hpp"
#include "keymaze/random.hpp"

namespace keymaze {

/// What all real inputs have in common, beyond the `Assumptions` that every generated maze keeps.
struct RealShape {
  bool full_size = true;      ///< Both sides are the dialect's `puzzle_side`.
  bool centred = true;        ///< The start is in the middle.
  bool open_block = true;     ///< The eight cells round the start are floor.
  bool every_colour = true;   ///< There is a key of every colour.
  bool every_door = true;     ///< Every key has a door.
  bool every_quarter = true;  ///< Each of the four quarters round the start holds a key.
  bool reaches_edges = true;  ///< Corridors come up to the outer wall on all four sides.

  static RealShape of(const Dialect& dialect, const Maze& maze);

  /// Whether everything that holds in `other` holds here too.
  bool covers(const RealShape& other) const;
};

bool is_real_shaped(const Dialect& dialect, const Maze& maze);

/// With a straight dead end towards each side of a walled maze that its corridors do not reach. The
/// answer stays the same.
Maze with_corridors_to_edges(Maze maze);

/// The least `dug_side` that has room for 26 keys and doors.
inline constexpr int kSmallestDugSide = 25;

/// A real-shaped maze for a dialect that has a `puzzle_side`, split in four if the dialect says so.
/// Only about `dug_side` x `dug_side` cells in the middle hold a maze, and at most 256 sets of
/// keys can be held, so even a slow program solves it quickly.
Maze real_shaped_maze(const Dialect& dialect, Random& random, int dug_side = kSmallestDugSide);

}  // namespace keymaze
