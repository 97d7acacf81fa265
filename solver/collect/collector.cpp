// Dijkstra's algorithm over (walkers, keys), where a move takes one walker to a new key.
#include "collect/collector.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace keymaze {
namespace {

constexpr std::size_t kStateBudget = 2'000'000;

struct State {
  std::uint32_t keys = 0;
  std::array<Position, kMaxWalkers> walkers{};
  friend auto operator<=>(const State&, const State&) = default;
};

struct Arrival {
  int steps = 0;
  State from;
  int walker = 0;
};

std::uint32_t bit(Tile tile) { return 1U << index_of(tile.colour()); }

}  // namespace

struct Collector::Workspace {
  std::vector<int> distance;
  std::vector<Position> queue;

  /// Fills `distance` from one walker and returns the new keys that it can reach first.
  std::vector<Position> flood(const Maze& maze, const State& state, int walker) {
    std::vector<Position> found;
    distance.assign(maze.cells(), -1);
    queue.assign(1, state.walkers[walker]);
    distance[maze.offset(queue[0])] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      for (const Move move : kMoves) {
        const Position to = queue[head] + move;
        if (!maze.contains(to) || maze[to].is_wall() || distance[maze.offset(to)] >= 0) continue;
        const bool is_new = maze[to].has_colour() && (state.keys & bit(maze[to])) == 0;
        if (is_new && maze[to].is_door()) continue;
        distance[maze.offset(to)] = distance[maze.offset(queue[head])] + 1;
        (is_new ? found : queue).push_back(to);
      }
    }
    return found;
  }

  Route trace(const Maze& maze, const std::map<State, Arrival>& best, State state) {
    Route route;
    for (; state.keys != 0; state = best.at(state).from) {
      const Arrival& arrival = best.at(state);
      const std::vector<Position> keys = flood(maze, arrival.from, arrival.walker);
      for (Position at = state.walkers[arrival.walker]; distance[maze.offset(at)] > 0;) {
        for (const Move move : kMoves) {
          const Position to = at + move;
          if (!maze.contains(to) || std::ranges::count(keys, to) > 0) continue;
          if (distance[maze.offset(to)] != distance[maze.offset(at)] - 1) continue;
          route.push_back({static_cast<Move>(static_cast<int>(move) ^ 1), arrival.walker});
          at = to;
          break;
        }
      }
    }
    std::ranges::reverse(route);
    return route;
  }
};

Collector::Collector() = default;
Collector::~Collector() = default;
Collector::Collector(Collector&&) noexcept = default;
Collector& Collector::operator=(Collector&&) noexcept = default;

Solution Collector::solve(const Maze& maze, const SolveOptions& options) {
  if (!workspace_) workspace_ = std::make_unique<Workspace>();
  State start;
  int walkers = 0;
  std::uint32_t all = 0;
  for (const Position at : maze.positions()) {
    if (maze[at].is_start()) start.walkers[walkers++] = at;
    if (maze[at].is_key()) all |= bit(maze[at]);
  }
  Solution solution{.work = {.strategy = Strategy::key_graph}};
  std::map<State, Arrival> best{{start, {}}};
  std::set<std::pair<int, State>> open{{0, start}};
  while (!open.empty()) {
    const auto [steps, state] = open.extract(open.begin()).value();
    if (maze.deadline() && steps >= *maze.deadline()) break;
    if (state.keys == all) {
      solution.steps = steps;
      if (options.route) solution.route = workspace_->trace(maze, best, state);
      break;
    }
    if (options.count_work) ++solution.work.states_expanded;
    for (int walker = 0; walker < walkers; ++walker) {
      for (const Position key : workspace_->flood(maze, state, walker)) {
        State next = state;
        next.walkers[walker] = key;
        next.keys |= bit(maze[key]);
        const Arrival arrival{steps + workspace_->distance[maze.offset(key)], state, walker};
        const auto [known, is_new] = best.try_emplace(next, arrival);
        if (!is_new && known->second.steps <= arrival.steps) continue;
        open.erase({known->second.steps, next});
        known->second = arrival;
        open.emplace(arrival.steps, next);
      }
    }
    if (best.size() > kStateBudget) throw TooManyStates("the maze is past the state budget");
  }
  if (options.count_work) solution.work.states_reached = std::ssize(best);
  return solution;
}

}  // namespace keymaze
