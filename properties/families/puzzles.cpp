// Families in the shape of the real inputs of Advent of Code 2019 day 18.
#include <algorithm>

#include "families/drawings.hpp"
#include "flood.hpp"
#include "keymaze/transform.hpp"

namespace keymaze::draw {
namespace {

Maze four_quarters(Draft& draft, int quarter) {
  Maze maze(2 * quarter + 1, 2 * quarter + 1, draft.dialect.goal, Tile::wall());
  for (const Position corner : Positions(2, 2)) {
    const Maze part = draft.lattice(quarter, quarter);
    for (const Position at : part.positions()) {
      maze[{corner.row * (quarter + 1) + at.row, corner.column * (quarter + 1) + at.column}] =
          part[at];
    }
  }
  return maze;
}

void fill_dead_ends(Maze& maze) {
  const std::vector<Position> cells = Flood(maze, Doors::open).cells();
  for (auto at = cells.rbegin(); at != cells.rend(); ++at) {
    if (maze[*at].is_floor() && open_neighbours(maze, *at) == 1) maze[*at] = Tile::wall();
  }
}

}  // namespace

// The locks form a chain with a few loose keys. That keeps the key sets few enough for a plain
// search in a slow language, and for the reference.
std::optional<Maze> puzzle(Draft& draft) {
  const int quarter = std::max((draft.side - 3) / 2 | 1, 3);  // odd, as a lattice needs
  Maze maze = four_quarters(draft, quarter);
  const Position centre{maze.rows() / 2, maze.columns() / 2};

  // Starts fill the block while the rest is laid, so that nothing else lands there.
  const auto fill_block = [&](Tile tile) {
    for (const Position at : Positions(3, 3)) {
      maze[{centre.row - 1 + at.row, centre.column - 1 + at.column}] = tile;
    }
  };
  fill_block(Tile::start());
  maze[Flood(maze, Doors::open).cells().back()] = Tile::exit();
  const int loose = draft.random.between(0, 2);
  const int most = draft.colours() - loose;
  const int chained = draft.add_lock_chain(
      maze, draft.extreme ? most : draft.random.between(1, std::min(most, draft.side / 2)));
  if (draft.extreme && chained < most) return std::nullopt;
  for (int colour = chained; colour < chained + loose; ++colour) {
    draft.scatter(maze, Tile::key(nth_colour(colour)));
  }
  fill_block(Tile::floor());
  maze[centre] = Tile::start();
  return maze;
}

std::optional<Maze> four_walkers(Draft& draft) {
  // A plain search meets the product of the four walkers' positions, so unless the subject is known
  // to be made for part 2, the maze is small and has no idle corridors.
  const bool keep_small = !draft.dialect.limits.split_start;
  if (keep_small) {
    draft.side = 7;
    draft.extreme = false;
  }
  const std::optional<Maze> whole = puzzle(draft);
  if (!whole) return std::nullopt;
  Maze maze = split_into_four(*whole);
  if (keep_small) fill_dead_ends(maze);
  return maze;
}

}  // namespace keymaze::draw
