// Structure-aware fuzzing: any bytes at all are a maze, and a small change to the bytes is a small
// change to the maze.
#pragma once

#include <cstdint>
#include <span>

#include "keymaze/dialect.hpp"

namespace keymaze {

/// Byte 0 is the width, byte 1 the deadline (0: too long to matter), and each further byte a cell:
/// one of the dialect's own symbols stands for itself, so that corpora can be read. The maze has
/// the dialect's goal, colours and number of walkers, but may break its other limits.
Maze maze_from_bytes(const Dialect& dialect, std::span<const std::uint8_t> bytes);

/// The same, mended to keep every official limit. Nothing where that cannot be done.
std::optional<Maze> official_maze_from_bytes(const Dialect& dialect,
                                             std::span<const std::uint8_t> bytes);

}  // namespace keymaze
