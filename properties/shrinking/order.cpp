#include "shrinking/order.hpp"

#include <algorithm>

#include "keymaze/enumerate.hpp"
#include "keymaze/shrink.hpp"

namespace keymaze {

Bulk Bulk::of(std::span<const Maze> mazes) {
  Bulk bulk{.cases = static_cast<int>(mazes.size())};
  for (const Maze& maze : mazes) {
    bulk.cells += maze.cells();
    bulk.items += std::ranges::count_if(maze.tiles(), is_item);
    bulk.floor += maze.count(Tile::Kind::floor);
  }
  return bulk;
}

bool is_simpler(const Maze& one, const Maze& other) {
  if (one.cells() != other.cells()) return one.cells() < other.cells();
  if (const auto order = Bulk::of({&one, 1}) <=> Bulk::of({&other, 1}); order != 0)
    return order < 0;
  if (one.rows() != other.rows()) return one.rows() < other.rows();
  // The layout counts before the colours, so that recolouring never undoes a move.
  const auto [here, there] =
      std::ranges::mismatch(one.tiles(), other.tiles(), {}, &Tile::kind, &Tile::kind);
  if (here != one.tiles().end()) return reads_before(*here, *there);
  return std::ranges::lexicographical_compare(one.tiles(), other.tiles(), reads_before);
}

}  // namespace keymaze
