// This solver is slow on purpose. A state is the walkers' positions and a set of keys, kept in
// ordered containers; there are no bit masks, no pruning and no code in common with the fast
// solver. It can be trusted because it is the rules of the game written down, followed by a
// breadth-first search of every state. Never tune it.
#include "keymaze/reference.hpp"

#include <algorithm>
#include <queue>
#include <string>

namespace keymaze::reference {
namespace {

std::vector<State> successors(const Maze& maze, const State& state) {
  std::vector<State> result;
  for (std::size_t walker = 0; walker < state.walkers.size(); ++walker) {
    for (const Move move : kMoves) {
      const Position to = state.walkers[walker] + move;
      if (!maze.contains(to)) continue;
      const Tile tile = maze[to];
      if (tile.is_wall()) continue;
      if (tile.is_door() && !state.keys.contains(tile.colour())) continue;

      State next = state;
      next.walkers[walker] = to;
      if (tile.is_key()) next.keys.insert(tile.colour());
      result.push_back(std::move(next));
    }
  }
  return result;
}

/// Fills `steps_to` in order of distance. Returns the steps to the first state that is `wanted`.
Answer search(const Maze& maze, std::size_t budget, std::map<State, int>& steps_to,
              const auto& wanted) {
  const State start{.walkers = maze.find(Tile::Kind::start), .keys = {}};
  std::queue<State> queue({start});
  steps_to[start] = 0;
  for (; !queue.empty(); queue.pop()) {
    const State& state = queue.front();
    const int steps = steps_to.at(state);
    if (wanted(state)) return steps;
    for (const State& next : successors(maze, state)) {
      if (steps_to.contains(next)) continue;
      steps_to[next] = steps + 1;
      queue.push(next);
    }
    if (steps_to.size() > budget) {
      throw TooManyStates("the maze has more than " + std::to_string(budget) +
                          " states, which is the reference solver's budget");
    }
  }
  return std::nullopt;
}

}  // namespace

Answer solve(const Maze& maze, std::size_t budget) {
  const std::vector<Colour> all_keys = maze.colours(Tile::Kind::key);
  const auto is_goal = [&](const State& state) {
    if (maze.goal() == Goal::collect_keys) return std::ranges::equal(state.keys, all_keys);
    return maze[state.walkers.front()].is_exit();
  };
  std::map<State, int> steps_to;
  const Answer steps = search(maze, budget, steps_to, is_goal);
  const bool too_late = steps && maze.deadline() && *steps >= *maze.deadline();
  return too_late ? std::nullopt : steps;
}

std::map<State, int> explore(const Maze& maze, std::size_t budget) {
  std::map<State, int> steps_to;
  search(maze, budget, steps_to, [](const State&) { return false; });
  return steps_to;
}

}  // namespace keymaze::reference
