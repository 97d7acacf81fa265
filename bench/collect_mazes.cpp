// The proportions below are those of real inputs.
#include "collect_mazes.hpp"

#include <algorithm>
#include <random>
#include <vector>

namespace keymaze::bench {
namespace {

constexpr int kCentre = 40;
constexpr int kSide = 2 * kCentre + 1;
constexpr int kDeadEndKeys = 15;
constexpr int kChainKeys = 6;  ///< In a row on the way to the deepest key.
constexpr int kChainSpacing = 16;
constexpr int kBlockingDoors = 11;  ///< The other doors have no key behind them.

/// The cells from one cell back to the centre's block.
using Path = std::vector<Position>;

class Builder {
 public:
  explicit Builder(unsigned seed) : random_(seed) {}

  Maze build() {
    for (const int row : {kCentre - 1, kCentre + 1}) {
      for (const int column : {kCentre - 1, kCentre + 1}) carve({row, column});
    }
    for (const Move move : kMoves) maze_[Position{kCentre, kCentre} + move] = Tile::floor();
    maze_[{kCentre, kCentre}] = Tile::start();
    place_keys();
    place_doors();
    return maze_;
  }

 private:
  /// The standard distributions differ between libraries, and the mazes must not.
  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  template <class T>
  T take_any(std::vector<T>& items) {
    std::swap(items[below(items.size())], items.back());
    T item = std::move(items.back());
    items.pop_back();
    return item;
  }

  /// A depth-first walk that fills the quarter of the maze in which `room` lies.
  void carve(Position room) {
    maze_[room] = Tile::floor();
    bool is_dead_end = true;
    for (std::vector<Move> moves(kMoves.begin(), kMoves.end()); !moves.empty();) {
      const Move move = take_any(moves);
      const Position gap = room + move;
      if (maze_.on_edge(gap) || gap.row == kCentre || gap.column == kCentre) continue;
      if (!maze_[gap + move].is_wall()) continue;
      is_dead_end = false;
      maze_[gap] = Tile::floor();
      trail_.insert(trail_.end(), {gap, gap + move});
      carve(gap + move);
      trail_.resize(trail_.size() - 2);
    }
    if (is_dead_end) dead_ends_.emplace_back(trail_.rbegin(), trail_.rend());
  }

  /// Puts the next key this many steps back along a path, if that is bare floor.
  void try_key(Path path, int steps_back) {
    if (steps_back >= std::ssize(path) || !maze_[path[steps_back]].is_floor()) return;
    maze_[path[steps_back]] = Tile::key(nth_colour(static_cast<int>(keys_.size())));
    keys_.emplace_back(path.begin() + steps_back, path.end());
  }

  void place_keys() {
    while (keys_.size() < kDeadEndKeys) try_key(take_any(dead_ends_), 0);
    const Path deepest = std::ranges::max(keys_, {}, &Path::size);
    for (int link = 1; link <= kChainKeys; ++link) try_key(deepest, link * kChainSpacing);
    while (keys_.size() < kMaxColours) {
      const Path& path = keys_[below(kDeadEndKeys)];
      try_key(path, below(path.size()));
    }
  }

  void place_doors() {
    std::vector<Colour> colours = maze_.colours(Tile::Kind::key);
    for (int placed = 0; placed < kMaxColours; ++placed) {
      const Tile door = Tile::door(take_any(colours));
      while (!try_door(door, placed < kBlockingDoors)) {
      }
    }
  }

  bool try_door(Tile door, bool blocking) {
    const Path& path = blocking ? keys_[below(keys_.size())] : dead_ends_[below(dead_ends_.size())];
    Tile& tile = maze_[path[blocking ? below(path.size()) : 1]];
    if (!tile.is_floor()) return false;
    tile = door;
    if (is_solvable()) return true;
    tile = Tile::floor();
    return false;
  }

  bool is_solvable() const {
    std::vector<bool> held(kMaxColours);
    const auto is_shut = [&](Position at) {
      return maze_[at].is_door() && !held[index_of(maze_[at].colour())];
    };
    for (int round = 0; round < kMaxColours; ++round) {
      for (int key = 0; key < kMaxColours; ++key) {
        held[key] = held[key] || std::ranges::none_of(keys_[key], is_shut);
      }
    }
    return std::ranges::count(held, true) == kMaxColours;
  }

  std::mt19937 random_;
  Maze maze_{kSide, kSide, Goal::collect_keys, Tile::wall()};
  Path trail_;
  std::vector<Path> dead_ends_;  ///< Those without a key.
  std::vector<Path> keys_;       ///< By colour.
};

}  // namespace

Maze puzzle_shaped_maze(unsigned seed) { return Builder(seed).build(); }

}  // namespace keymaze::bench
