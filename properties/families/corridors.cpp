// Families drawn on branching corridors.
#include <algorithm>

#include "families/drawings.hpp"
#include "flood.hpp"
#include "keymaze/transform.hpp"

namespace keymaze::draw {
namespace {

int chain_length(Draft& draft) {
  return draft.extreme ? draft.colours()
                       : draft.random.between(1, std::min(draft.colours(), draft.side));
}

/// The floor cells between the start and the exit, in order.
std::vector<Position> floor_on_the_way(const Maze& maze) {
  std::vector<Position> way = Flood(maze, Doors::open).path_to(maze.find(Tile::Kind::exit).at(0));
  std::erase_if(way, [&](Position at) { return !maze[at].is_floor(); });
  return way;
}

}  // namespace

std::optional<Maze> lock_chain(Draft& draft) {
  Maze maze = draft.tree();
  if (!draft.add_start_and_exit(maze)) return std::nullopt;
  if (draft.add_lock_chain(maze, chain_length(draft)) == 0) return std::nullopt;
  return maze;
}

std::optional<Maze> every_colour(Draft& draft) {
  // Below this size the chain hardly ever fits.
  draft.side = std::clamp(3 + draft.colours() * 2 / 3, draft.side, draft.widest);
  Maze maze = draft.tree();
  if (!draft.add_start_and_exit(maze)) return std::nullopt;
  if (draft.add_lock_chain(maze, draft.colours()) < draft.colours()) return std::nullopt;
  return maze;
}

std::optional<Maze> duplicate_keys(Draft& draft) {
  Random& random = draft.random;
  Maze maze = draft.tree();
  if (!draft.add_start_and_exit(maze)) return std::nullopt;
  const std::vector<Position> way = floor_on_the_way(maze);
  if (way.size() < 2) return std::nullopt;
  const int first = random.below(std::ssize(way) - 1);
  const int second = random.between(first + 1, static_cast<int>(way.size()) - 1);
  maze[way[first]] = maze[way[second]] = Tile::key(nth_colour(0));
  for (const Position at : std::span(way).subspan(first)) {
    if (maze[at].is_floor() && random.chance(30)) maze[at] = Tile::door(nth_colour(0));
  }
  return maze;
}

std::optional<Maze> decoys(Draft& draft) {
  Maze maze = draft.tree();
  if (!draft.add_start_and_exit(maze)) return std::nullopt;
  const int used = draft.add_lock_chain(maze, draft.random.between(0, 2));
  draft.add_loops(maze, 20);
  if (!draft.scatter(maze, Tile::key(nth_colour(used)))) return std::nullopt;
  if (!draft.scatter(maze, Tile::door(nth_colour(used + 1)))) return std::nullopt;
  return maze;
}

std::optional<Maze> perfect(Draft& draft) {
  const Maze room = draft.blank(Tile::wall());
  const bool bordered = std::min(room.rows(), room.columns()) > 4 && draft.random.chance(50);
  Maze maze = bordered ? walled(draft.lattice(room.rows() - 2, room.columns() - 2))
                       : draft.lattice(room.rows(), room.columns());
  if (!draft.add_start_and_exit(maze)) return std::nullopt;
  draft.add_lock_chain(maze, draft.random.between(0, chain_length(draft)));
  return maze;
}

std::optional<Maze> loops(Draft& draft) {
  Random& random = draft.random;
  Maze maze = draft.tree();
  if (!draft.add_start_and_exit(maze)) return std::nullopt;
  const int colours = draft.loose_colours();
  const int chained = draft.add_lock_chain(maze, random.between(0, colours));

  // Doors in the walls: worth a detour for the key only sometimes.
  std::vector<Position> dividers = maze.find(Tile::Kind::wall);
  std::erase_if(dividers, [&](Position at) { return open_neighbours(maze, at) < 2; });
  if (dividers.empty()) return std::nullopt;
  maze[random.pick(dividers)] = Tile::floor();
  for (int colour = chained; colour < colours; ++colour) {
    draft.scatter(maze, Tile::key(nth_colour(colour)));
    for (int doors = draft.allows_duplicates() ? random.between(1, 3) : 1; doors > 0; --doors) {
      const Position at = random.pick(dividers);
      if (maze[at].is_wall()) maze[at] = Tile::door(nth_colour(colour));
    }
  }
  draft.add_loops(maze, random.between(0, 15));
  return maze;
}

std::optional<Maze> scattered_keys(Draft& draft) {
  Maze maze = draft.tree();
  if (!draft.add_start_and_exit(maze)) return std::nullopt;
  const int colours = std::min(draft.loose_colours() + 1, draft.colours());
  std::vector<Position> way = floor_on_the_way(maze);
  if (std::ssize(way) < colours) return std::nullopt;
  for (int colour = 0; colour < colours; ++colour) {
    maze[way[way.size() - 1 - colour]] = Tile::door(nth_colour(colour));
  }

  std::vector<Position> free = Flood(maze, Doors::shut).cells();
  free.erase(free.begin());
  if (std::ssize(free) < colours) return std::nullopt;
  if (draft.random.chance(50)) free.resize(std::min<std::size_t>(free.size(), 2 * colours));
  draft.random.shuffle(free);
  const int spares = draft.allows_duplicates() ? draft.random.between(0, colours) : 0;
  for (int index = 0; index < colours + spares && index < std::ssize(free); ++index) {
    maze[free[index]] = Tile::key(nth_colour(index % colours));
  }
  return maze;
}

std::optional<Maze> deadline(Draft& draft) {
  draft.tight_deadline = true;
  return draft.random.chance(50) ? perfect(draft) : loops(draft);
}

}  // namespace keymaze::draw
