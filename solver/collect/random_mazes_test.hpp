// Seeded mazes for the tests of this folder. They grow as trees, and are then spoilt to order.
#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "keymaze/maze.hpp"

namespace keymaze::collect {

struct Shape {
  int side = 6;  ///< The most rows and columns.
  int walkers = 1;
  int colours = 4;
  bool hubs = false;  ///< An open block around each start.
  int holes = 0;      ///< Walls knocked out afterwards.
  int doors = 3;      ///< Each can be opened in time.
  int strays = 0;     ///< Keys, doors and exits dropped anywhere.
};

class RandomMazes {
 public:
  explicit RandomMazes(unsigned seed) : random_(seed) {}

  Maze next(const Shape& shape) {
    maze_ = Maze(shape.side - below(2), shape.side - below(2), Goal::collect_keys, Tile::wall());
    grown_.clear();
    std::vector<Position> tips;
    for (int walker = 0; walker < shape.walkers; ++walker) plant(shape.hubs, tips);
    grow(tips);
    place_keys_and_doors(shape);
    for (int hole = 0; hole < shape.holes; ++hole) {
      if (Tile& tile = maze_[anywhere()]; tile.is_wall()) tile = Tile::floor();
    }
    for (int stray = 0; stray < shape.strays; ++stray) {
      const Colour colour = colour_number(below(shape.colours + 1));
      const std::array tiles{Tile::key(colour), Tile::key(colour), Tile::door(colour),
                             Tile::door(colour), Tile::exit()};
      if (Tile& tile = maze_[anywhere()]; !tile.is_start()) tile = tiles[below(tiles.size())];
    }
    return maze_;
  }

 private:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  Position anywhere() { return {below(maze_.rows()), below(maze_.columns())}; }
  bool is_open(Position at) const { return maze_.contains(at) && !maze_[at].is_wall(); }
  Colour colour_number(int number) const {
    return nth_colour((first_colour_ + 7 * number) % kMaxColours);
  }

  void plant(bool hub, std::vector<Position>& tips) {
    const Position start = anywhere();
    for (const Position at : maze_.positions()) {
      const int reach = std::max(std::abs(at.row - start.row), std::abs(at.column - start.column));
      if (reach > (hub ? 1 : 0) || maze_[at].is_start()) continue;
      maze_[at] = reach == 0 ? Tile::start() : Tile::floor();
      tips.push_back(at);
    }
  }

  /// Opens cells that touch just one open cell, so no loop arises.
  void grow(std::vector<Position> tips) {
    while (!tips.empty()) {
      if (below(3) == 0) std::swap(tips[below(tips.size())], tips.back());
      const Position at = tips.back();
      tips.pop_back();
      if (!is_open(at)) {
        const auto touches = [&](Move move) { return is_open(at + move); };
        if (std::ranges::count_if(kMoves, touches) != 1) continue;
        maze_[at] = Tile::floor();
        grown_.push_back(at);
      }
      for (int turn = 0, first = below(4); turn < 4; ++turn) {
        const Position to = at + kMoves[(first + turn) % 4];
        if (maze_.contains(to) && !is_open(to)) tips.push_back(to);
      }
    }
  }

  /// A door on a cell that grew after its key cannot stand in that key's way.
  void place_keys_and_doors(const Shape& shape) {
    first_colour_ = below(kMaxColours);
    if (grown_.empty()) return;
    std::vector<int> ages;
    for (int number = 0; number < shape.colours; ++number) {
      ages.push_back(below(grown_.size()));
      maze_[grown_[ages.back()]] = Tile::key(colour_number(number));
    }
    for (int door = 0; door < shape.doors; ++door) {
      const int age = ages[below(ages.size())];
      Tile& tile = maze_[grown_[age + below(grown_.size() - age)]];
      if (tile.is_floor()) tile = Tile::door(maze_[grown_[age]].colour());
    }
  }

  std::mt19937 random_;
  Maze maze_;
  std::vector<Position> grown_;
  int first_colour_ = 0;
};

}  // namespace keymaze::collect
