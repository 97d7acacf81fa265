// Holds each strategy of the fast solver, on each instruction set, to the reference.
#include <memory>

#include <fmt/format.h>

#include "keymaze/properties.hpp"
#include "keymaze/reference.hpp"
#include "violations.hpp"

namespace keymaze {
namespace {

/// Every second instruction set is asked for a route.
Violation try_each_way(Solver& solver, const Maze& maze, Answer wanted, bool first_has_route) {
  static const std::vector<SolveOptions> ways = every_way_to_solve();
  bool is_usable = false;
  for (SolveOptions way : ways) {
    if (way.instruction_set == 0) is_usable = applies(way.strategy, maze);
    if (!is_usable) continue;
    way.route = first_has_route == (way.instruction_set % 2 == 0);
    const Solution solution = solver.solve(maze, way);
    Violation violation = unless_equal(wanted, solution.steps, "against the reference");
    if (!violation && way.route) violation = route_violation(solution, maze);
    if (violation) {
      return fmt::format("{} on {}, {}", name_of(way.strategy),
                         instruction_sets()[way.instruction_set], *violation);
    }
  }
  return std::nullopt;
}

}  // namespace

MakeSolver fast_solver(SolveOptions options) {
  options.route = options.count_work = true;
  return [options] {
    return [options, solver = std::make_shared<Solver>()](const Maze& maze) {
      SolveOptions usable = options;
      if (!applies(options.strategy, maze)) usable.strategy = Strategy::automatic;
      return solver->solve(maze, usable);
    };
  };
}

std::vector<SolveOptions> every_way_to_solve() {
  std::vector<SolveOptions> ways;
  for (const Strategy strategy : all_strategies()) {
    for (int set = 0; set < std::ssize(instruction_sets()); ++set) {
      ways.push_back({.strategy = strategy, .instruction_set = set});
    }
  }
  return ways;
}

Violation any_way_differs(Solver& solver, const Maze& maze) {
  const Answer wanted = reference::solve(maze);
  const Violation violation = try_each_way(solver, maze, wanted, false);
  return violation ? violation : try_each_way(solver, maze, wanted, true);
}

Violation any_way_differs(Solver& solver, const Maze& maze, Answer wanted) {
  return try_each_way(solver, maze, wanted, maze.count(Tile::Kind::floor) % 2 == 0);
}

}  // namespace keymaze
