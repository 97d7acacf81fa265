#include "flood.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace keymaze {

Flood::Flood(const Maze& maze, Doors doors)
    : columns_(maze.columns()),
      cells_(maze.find(Tile::Kind::start)),
      distance_(maze.cells(), -1),
      came_from_(maze.cells()) {
  cells_.reserve(maze.cells());
  for (const Position start : cells_) distance_[maze.offset(start)] = 0;
  for (std::size_t head = 0; head < cells_.size(); ++head) {
    const Position from = cells_[head];
    for (const Move move : kMoves) {
      const Position to = from + move;
      if (!maze.contains(to) || reaches(to) || maze[to].is_wall()) continue;
      if (doors == Doors::shut && maze[to].is_door()) continue;
      distance_[maze.offset(to)] = distance(from) + 1;
      came_from_[maze.offset(to)] = from;
      cells_.push_back(to);
    }
  }
}

bool Flood::touches(const Maze& maze, Position at) const {
  return std::ranges::any_of(
      kMoves, [&](Move move) { return maze.contains(at + move) && reaches(at + move); });
}

std::vector<Position> Flood::path_to(Position end) const {
  assert(reaches(end));
  std::vector<Position> path(distance(end) + 1, end);
  for (int index = distance(end); index > 0; --index) {
    path[index - 1] = came_from_[path[index].row * columns_ + path[index].column];
  }
  return path;
}

std::vector<Colour> collectable_keys(const Maze& maze) {
  Maze unlocked = maze;
  std::array<bool, kMaxColours> held{};
  for (bool opened = true; opened;) {
    const Flood flood(unlocked, Doors::shut);
    for (const Position at : flood.cells()) {
      if (maze[at].is_key()) held[index_of(maze[at].colour())] = true;
    }
    opened = false;
    for (Tile& tile : unlocked.tiles()) {
      if (!tile.is_door() || !held[index_of(tile.colour())]) continue;
      tile = Tile::floor();
      opened = true;
    }
  }
  std::vector<Colour> colours = maze.colours(Tile::Kind::key);
  std::erase_if(colours, [&](Colour colour) { return !held[index_of(colour)]; });
  return colours;
}

bool has_more_key_sets(const Maze& maze, std::size_t most) {
  if (std::size_t{1} << maze.colours(Tile::Kind::key).size() <= most) return false;
  const auto bit = [](Tile tile) { return std::uint32_t{1} << index_of(tile.colour()); };
  std::set<std::uint32_t> seen{0};
  for (std::vector<std::uint32_t> pending{0}; !pending.empty() && seen.size() <= most;) {
    const std::uint32_t held = pending.back();
    pending.pop_back();
    // A key that is not yet held stops the flood as a door does, and is then picked up.
    Maze so_far = maze;
    for (Tile& tile : so_far.tiles()) {
      if (tile.has_colour()) tile = (held & bit(tile)) != 0 ? Tile::floor() : Tile::wall();
    }
    const Flood flood(so_far, Doors::shut);
    for (const Position key : maze.find(Tile::Kind::key)) {
      const std::uint32_t more = held | bit(maze[key]);
      if (flood.touches(maze, key) && seen.insert(more).second) pending.push_back(more);
    }
  }
  return seen.size() > most;
}

int open_neighbours(const Maze& maze, Position at) {
  return static_cast<int>(std::ranges::count_if(
      kMoves, [&](Move move) { return maze.contains(at + move) && !maze[at + move].is_wall(); }));
}

}  // namespace keymaze
