#include "flood.hpp"

#include <algorithm>
#include <array>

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

int open_neighbours(const Maze& maze, Position at) {
  return static_cast<int>(std::ranges::count_if(
      kMoves, [&](Move move) { return maze.contains(at + move) && !maze[at + move].is_wall(); }));
}

}  // namespace keymaze
