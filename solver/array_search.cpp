// Breadth-first search over (cell, key mask).
#include "array_search.hpp"

#include <algorithm>
#include <array>

namespace keymaze {

bool ArraySearch::fits(const Maze& maze) {
  return maze.count(Tile::Kind::start) == 1 &&
         std::int64_t{maze.cells()} << maze.colours(Tile::Kind::key).size() <= 1 << 25;
}

Solution ArraySearch::solve(const Maze& maze, const SolveOptions& options) {
  std::array<std::uint32_t, kMaxColours> bit{};
  std::uint32_t key_sets = 1;
  for (const Colour colour : maze.colours(Tile::Kind::key)) {
    bit[index_of(colour)] = key_sets;
    key_sets *= 2;
  }
  seen_.assign(key_sets * maze.cells(), false);
  queue_.assign(1, {.at = maze.find(Tile::Kind::start).front()});
  seen_[maze.offset(queue_.front().at)] = true;

  Solution solution{.work = {.strategy = Strategy::array}};
  for (int head = 0; head < std::ssize(queue_); ++head) {
    const Visit from = queue_[head];
    if (maze.deadline() && from.steps >= *maze.deadline()) break;
    if (maze.goal() == Goal::reach_exit ? maze[from.at].is_exit() : from.keys == key_sets - 1) {
      solution.steps = from.steps;
      for (int index = head; options.route && index > 0; index = queue_[index].parent) {
        solution.route.push_back({.move = queue_[index].move});
      }
      std::ranges::reverse(solution.route);
      break;
    }
    ++solution.work.states_expanded;
    for (const Move move : kMoves) {
      const Position to = from.at + move;
      if (!maze.contains(to)) continue;
      const Tile tile = maze[to];
      if (tile.is_wall() || (tile.is_door() && !(from.keys & bit[index_of(tile.colour())])))
        continue;
      const std::uint32_t keys = from.keys | (tile.is_key() ? bit[index_of(tile.colour())] : 0);
      if (seen_[keys * maze.cells() + maze.offset(to)]) continue;
      seen_[keys * maze.cells() + maze.offset(to)] = true;
      queue_.push_back({to, keys, head, move, from.steps + 1});
    }
  }
  if (options.count_work) solution.work.states_reached = std::ranges::count(seen_, true);
  return solution;
}

}  // namespace keymaze
