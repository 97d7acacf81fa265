// Chooses the state space that fits the maze, searches it, and spells the hops out as a route.
#include "collect/collector.hpp"

#include <algorithm>

#include "collect/a_star.hpp"
#include "collect/graph_space.hpp"
#include "collect/tree_space.hpp"

namespace keymaze {

struct Collector::Workspace {
  explicit Workspace(collect::Budget budget) : search(budget) {}

  /// Nothing if some key cannot be collected.
  collect::StateSpace* choose_space(Strategy strategy) {
    if (strategy == Strategy::automatic && trees.build(grid)) {
      return tree_space.prepare(grid, trees) ? &tree_space : nullptr;
    }
    flood.prepare(grid);
    return graph_space.prepare(grid, flood) ? &graph_space : nullptr;
  }

  Route trace_route(const collect::StateSpace& space) {
    Route route;
    flood.prepare(grid);
    std::vector<int> cells(grid.starts().begin(), grid.starts().end());
    const std::vector<collect::State> path = search.path();
    for (auto from = path.begin(), to = from + 1; to != path.end(); ++from, ++to) {
      const auto* const site = std::ranges::mismatch(from->sites, to->sites).in2;
      const auto walker = static_cast<int>(site - to->sites.begin());
      flood.trace(walker, cells[walker], space.cell_of(*site), from->keys, route);
      cells[walker] = space.cell_of(*site);
    }
    return route;
  }

  collect::Grid grid;
  collect::Flood flood;
  collect::KeyTrees trees;
  collect::TreeSpace tree_space;
  collect::GraphSpace graph_space;
  collect::AStar search;
};

Collector::Collector() = default;
Collector::Collector(collect::Budget budget) : budget_(budget) {}
Collector::~Collector() = default;
Collector::Collector(Collector&&) noexcept = default;
Collector& Collector::operator=(Collector&&) noexcept = default;

Solution Collector::solve(const Maze& maze, const SolveOptions& options) {
  if (!workspace_) workspace_ = std::make_unique<Workspace>(budget_);
  Solution solution{.work = {.strategy = Strategy::key_graph}};
  workspace_->grid.load(maze);
  collect::StateSpace* const space = workspace_->choose_space(options.strategy);
  if (space == nullptr) return solution;

  collect::AStar& search = workspace_->search;
  solution.steps = search.run(*space, workspace_->grid.keys(), maze.deadline());
  if (options.route && solution.steps) solution.route = workspace_->trace_route(*space);
  if (options.count_work) {
    solution.work.states_expanded = search.states_expanded();
    solution.work.states_reached = search.states_reached();
  }
  return solution;
}

}  // namespace keymaze
