#include "keymaze/properties.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <memory>

#include <fmt/core.h>

#include "keymaze/reference.hpp"
#include "keymaze/transform.hpp"

namespace keymaze {
namespace {

std::string show(Answer answer) { return answer ? std::to_string(*answer) : "no answer"; }

/// No answer is longer than any.
int length(Answer answer) { return answer.value_or(std::numeric_limits<int>::max()); }

Violation unless_equal(Answer wanted, Answer got, std::string_view when) {
  if (wanted == got) return std::nullopt;
  return fmt::format("{}: {} instead of {}", when, show(got), show(wanted));
}

Violation route_violation(const Solution& solution, const Maze& maze) {
  if (!solution.steps) return std::nullopt;
  if (std::ssize(solution.route) != *solution.steps) {
    return fmt::format("the route has {} steps, not {}", solution.route.size(), *solution.steps);
  }
  return replay_fault(solution.route, maze);
}

Violation matches_reference(const MakeSolver& make, const Maze& maze, Random& /*random*/) {
  return unless_equal(reference::solve(maze), make()(maze).steps, "against the reference");
}

Violation route_replays(const MakeSolver& make, const Maze& maze, Random& /*random*/) {
  return route_violation(make()(maze), maze);
}

Violation expands_no_state_twice(const MakeSolver& make, const Maze& maze, Random& /*random*/) {
  const Work work = make()(maze).work;
  const std::int64_t states = std::ssize(reference::explore(maze));
  if (work.states_expanded <= work.states_reached && work.states_reached <= states)
    return std::nullopt;
  return fmt::format("{} expansions of {} states, in a maze that has {}", work.states_expanded,
                     work.states_reached, states);
}

Violation ignores_orientation(const MakeSolver& make, const Maze& maze, Random& random) {
  const Maze turned = oriented(maze, random.between(1, kOrientations - 1));
  return unless_equal(make()(maze).steps, make()(turned).steps, "rotated or mirrored");
}

Violation ignores_colour_names(const MakeSolver& make, const Maze& maze, Random& random) {
  std::array palette = all_colours();
  random.shuffle(palette);
  return unless_equal(make()(maze).steps, make()(recoloured(maze, palette)).steps, "recoloured");
}

Violation ignores_a_border(const MakeSolver& make, const Maze& maze, Random& /*random*/) {
  return unless_equal(make()(maze).steps, make()(walled(maze)).steps, "with a wall around it");
}

/// What may replace a tile without making the maze harder.
Tile easier_tile(const Maze& maze, Tile tile, Random& random) {
  if (tile.is_wall() || tile.is_door()) return Tile::floor();
  if (!tile.is_floor()) return tile;
  if (maze.goal() == Goal::reach_exit && random.chance(30)) return Tile::exit();
  // Where every colour must be collected, only one more copy of a key is sure to help.
  const std::vector<Colour> colours =
      maze.colours(maze.goal() == Goal::reach_exit ? Tile::Kind::door : Tile::Kind::key);
  return colours.empty() ? tile : Tile::key(random.pick(colours));
}

Violation easier_is_never_longer(const MakeSolver& make, const Maze& maze, Random& random) {
  Maze easier = maze;
  Tile& tile = easier.tiles()[random.below(maze.cells())];
  tile = easier_tile(maze, tile, random);
  const Answer before = make()(maze).steps;
  const Answer after = make()(easier).steps;
  if (length(after) <= length(before)) return std::nullopt;
  return fmt::format("with a wall or door less, or a key or exit more: {} became {}", show(before),
                     show(after));
}

Violation idle_key_is_never_shorter(const MakeSolver& make, const Maze& maze, Random& random) {
  const Colour last = nth_colour(kMaxColours - 1);
  const std::vector<Position> floor = maze.find(Tile::Kind::floor);
  const auto is_last = [&](Tile tile) { return tile.has_colour() && tile.colour() == last; };
  if (floor.empty() || std::ranges::any_of(maze.tiles(), is_last)) return std::nullopt;
  Maze with_key = maze;
  with_key[random.pick(floor)] = Tile::key(last);
  const Answer before = make()(maze).steps;
  const Answer after = make()(with_key).steps;
  // A key with no door is one more errand under `collect_keys`, and mere floor otherwise.
  if (maze.goal() == Goal::collect_keys && length(after) > length(before)) return std::nullopt;
  return unless_equal(before, after, "with a key that opens nothing");
}

Violation forgets_earlier_mazes(const MakeSolver& make, const Maze& maze, Random& random) {
  const Solve reused = make();
  reused(walled(maze));
  reused(oriented(maze, random.below(kOrientations)));
  return unless_equal(make()(maze).steps, reused(maze).steps, "after other mazes");
}

}  // namespace

std::span<const Property> all_properties() {
  static constexpr std::array kProperties{
      Property{"matches_reference", matches_reference},
      Property{"route_replays", route_replays},
      Property{"expands_no_state_twice", expands_no_state_twice},
      Property{"ignores_orientation", ignores_orientation},
      Property{"ignores_colour_names", ignores_colour_names},
      Property{"ignores_a_border", ignores_a_border},
      Property{"easier_is_never_longer", easier_is_never_longer},
      Property{"idle_key_is_never_shorter", idle_key_is_never_shorter},
      Property{"forgets_earlier_mazes", forgets_earlier_mazes},
  };
  return kProperties;
}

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
  static const std::vector<SolveOptions> ways = every_way_to_solve();
  const Answer wanted = reference::solve(maze);
  for (SolveOptions way : ways) {
    if (!applies(way.strategy, maze)) continue;
    for (const bool route : {false, true}) {
      way.route = route;
      const Solution solution = solver.solve(maze, way);
      Violation violation = unless_equal(wanted, solution.steps, "against the reference");
      if (!violation && route) violation = route_violation(solution, maze);
      if (violation) {
        return fmt::format("{} on {}, {}", name_of(way.strategy),
                           instruction_sets()[way.instruction_set], *violation);
      }
    }
  }
  return std::nullopt;
}

}  // namespace keymaze
