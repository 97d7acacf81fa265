#pragma once

#include "keymaze/search.hpp"

namespace keymaze {

/// Whether the search gets this maze wrong, or never finishes it.
inline bool catches(const Maze& maze, Answer right, pitfalls::Search& search) {
  const pitfalls::Outcome outcome = search.solve(maze);
  return outcome.ran_away || outcome.steps != right;
}

}  // namespace keymaze
