#include "my_solver.hpp"

#include <set>
#include <utility>
#include <vector>

using keymaze::Position;
using keymaze::Tile;

keymaze::Answer escape(const keymaze::Maze& maze) {
  using State = std::pair<Position, unsigned>;
  std::vector<State> frontier{{maze.find(Tile::Kind::start).front(), 0}};
  std::set<State> seen{frontier.front()};
  for (int steps = 1; !frontier.empty() && steps < maze.deadline().value_or(steps + 1); ++steps) {
    for (const auto& [from, keys] : std::exchange(frontier, {})) {
      for (const keymaze::Move move : keymaze::kMoves) {
        const Position to = from + move;
        if (!maze.contains(to) || maze[to].is_wall()) continue;
        if (maze[to].is_exit()) return steps;
        const unsigned bit = maze[to].has_colour() ? 1U << index_of(maze[to].colour()) : 0;
        if (maze[to].is_door() && (keys & bit) == 0) continue;
        if (seen.emplace(to, keys | bit).second) frontier.emplace_back(to, keys | bit);
      }
    }
  }
  return std::nullopt;
}
