#include "keymaze/real_shape.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <set>
#include <tuple>
#include <utility>

#include "families/drawings.hpp"
#include "keymaze/assumptions.hpp"
#include "keymaze/transform.hpp"

namespace keymaze {
namespace {

bool has_open_block(const Maze& maze, Position start) {
  int floor = 0;
  for (const Position offset : Positions(3, 3)) {
    const Position at{start.row - 1 + offset.row, start.column - 1 + offset.column};
    if (maze.contains(at) && maze[at].is_floor()) ++floor;
  }
  return floor == 8;
}

/// The open cell that lies farthest in this direction. Among equals, it is floor on a crossing of
/// the lattice, where a real input may have a junction.
Position outermost_cell(const Maze& maze, Move direction) {
  const Position step = Position{} + direction;
  std::pair best{std::tuple(std::numeric_limits<int>::min(), false, false), Position{}};
  for (const Position at : maze.positions()) {
    if (maze[at].is_wall()) continue;
    const std::tuple merit(at.row * step.row + at.column * step.column,
                           at.row % 2 == 1 && at.column % 2 == 1, maze[at].is_floor());
    if (merit > best.first) best = {merit, at};
  }
  return best.second;
}

bool has_room_beyond(const Maze& maze, Position at, Move direction) {
  return maze.contains(at + direction + direction);
}

}  // namespace

Maze with_corridors_to_edges(Maze maze) {
  for (const Move direction : kMoves) {
    for (Position at = outermost_cell(maze, direction); has_room_beyond(maze, at, direction);) {
      at = at + direction;
      maze[at] = Tile::floor();
    }
  }
  return maze;
}

RealShape RealShape::of(const Dialect& dialect, const Maze& maze) {
  const Maze whole = joined_into_one(maze).value_or(maze);
  const Position start = whole.find(Tile::Kind::start).at(0);
  const std::vector<Colour> keys = maze.colours(Tile::Kind::key);
  std::set<std::pair<bool, bool>> quarters;
  for (const Position key : maze.find(Tile::Kind::key)) {
    quarters.emplace(key.row < start.row, key.column < start.column);
  }
  const std::optional<int> side = dialect.limits.puzzle_side;
  return {.full_size = maze.rows() == side && maze.columns() == side,
          .centred = 2 * start.row + 1 == maze.rows() && 2 * start.column + 1 == maze.columns(),
          .open_block = has_open_block(whole, start),
          .every_colour = std::ssize(keys) == dialect.colour_count(),
          .every_door = keys == maze.colours(Tile::Kind::door),
          .every_quarter = quarters.size() == 4,
          .reaches_edges = std::ranges::none_of(kMoves, [&](Move direction) {
            return has_room_beyond(maze, outermost_cell(maze, direction), direction);
          })};
}

bool RealShape::covers(const RealShape& other) const {
  return full_size >= other.full_size && centred >= other.centred &&
         open_block >= other.open_block && every_colour >= other.every_colour &&
         every_door >= other.every_door && every_quarter >= other.every_quarter &&
         reaches_edges >= other.reaches_edges;
}

bool is_real_shaped(const Dialect& dialect, const Maze& maze) {
  return RealShape::of(dialect, maze).covers({}) && keeps_assumptions(dialect, maze);
}

Maze real_shaped_maze(const Dialect& dialect, Random& random, int dug_side) {
  const int side = dialect.limits.puzzle_side.value();
  Draft draft{.dialect = dialect,
              .random = random,
              .side = std::clamp(dug_side, kSmallestDugSide, side) - 2,
              .widest = side - 2,
              .extreme = true};
  std::optional<Maze> dug;
  while (!dug) dug = draw::puzzle(draft);

  std::array palette = all_colours();
  random.shuffle(std::span(palette).first(dialect.colour_count()));
  const int margin = (side - dug->rows()) / 2;
  const Maze maze =
      with_corridors_to_edges(window(recoloured(*dug, palette), {-margin, -margin}, side, side));
  return dialect.limits.split_start ? split_into_four(maze) : maze;
}

}  // namespace keymaze
