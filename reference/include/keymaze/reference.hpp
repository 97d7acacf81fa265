// The naive solver that every other one is held to.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <vector>

#include "keymaze/maze.hpp"

namespace keymaze::reference {

/// Twice what any maze within the hdu1429, keytask or leetcode864 limits can need; about 0.7 GB.
inline constexpr std::size_t kStateBudget = 1'000'000;

/// All that decides what can happen next.
struct State {
  std::vector<Position> walkers;
  std::set<Colour> keys;

  friend auto operator<=>(const State&, const State&) = default;
};

/// Throws TooManyStates on meeting more than `budget` states.
Answer solve(const Maze& maze, std::size_t budget = kStateBudget);

/// Every state that can be reached, whatever the goal and deadline, with the fewest steps to it.
std::map<State, int> explore(const Maze& maze, std::size_t budget = kStateBudget);

}  // namespace keymaze::reference
