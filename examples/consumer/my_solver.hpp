#pragma once

#include <keymaze/maze.hpp>

/// The fewest steps to an exit.
keymaze::Answer escape(const keymaze::Maze& maze);
