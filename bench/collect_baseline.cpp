#include "collect_baseline.hpp"

#include <array>
#include <queue>
#include <set>
#include <vector>

#include "keymaze/transform.hpp"

namespace keymaze::bench {
namespace {

struct State {
  std::uint32_t keys = 0;
  std::array<int, kMaxWalkers> cells{};

  friend auto operator<=>(const State&, const State&) = default;
};

std::uint32_t bit(Tile tile) { return 1U << index_of(tile.colour()); }

class Search {
 public:
  explicit Search(const Maze& maze) : maze_(walled(maze)) {}

  Answer run() {
    State start;
    int walkers = 0;
    std::uint32_t all_keys = 0;
    for (int cell = 0; cell < maze_.cells(); ++cell) {
      const Tile tile = maze_.tiles()[cell];
      if (tile.is_start()) start.cells[walkers++] = cell;
      if (tile.is_key()) all_keys |= bit(tile);
    }
    std::set<State> done;
    for (open_.emplace(0, start); !open_.empty();) {
      const auto [steps, state] = open_.top();
      open_.pop();
      if (state.keys == all_keys) return steps;
      if (!done.insert(state).second) continue;
      for (int walker = 0; walker < walkers; ++walker) flood(state, steps, walker);
    }
    return std::nullopt;
  }

 private:
  using Entry = std::pair<int, State>;

  void flood(const State& state, int steps, int walker) {
    const std::span<const Tile> tiles = maze_.tiles();
    const int width = maze_.columns();
    steps_to_.assign(tiles.size(), -1);
    queue_.assign(1, state.cells[walker]);
    steps_to_[queue_.front()] = steps;
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      const int from = queue_[head];
      for (const int to : {from + 1, from - 1, from + width, from - width}) {
        const Tile tile = tiles[to];
        if (tile == Tile::wall() || steps_to_[to] >= 0) continue;
        steps_to_[to] = steps_to_[from] + 1;
        if (!tile.has_colour() || (state.keys & bit(tile)) != 0) {
          queue_.push_back(to);
        } else if (tile.is_key()) {
          State next = state;
          next.keys |= bit(tile);
          next.cells[walker] = to;
          open_.emplace(steps_to_[to], next);
        }
      }
    }
  }

  Maze maze_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::vector<int> steps_to_;
  std::vector<int> queue_;
};

}  // namespace

Answer collect_by_flooding(const Maze& maze) { return Search(maze).run(); }

}  // namespace keymaze::bench
