#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "diagnosis/rules.hpp"
#include "diagnosis/sized_mazes.hpp"
#include "keymaze/transform.hpp"

namespace keymaze {
namespace {

/// Two steps to the right in a square, so that mixing up rows and columns does no harm.
constexpr const char* kStraightAhead = "###/@.^/###";

std::optional<Observation> constant_error(Experimenter& experimenter) {
  std::optional<std::int64_t> error;
  for (const std::string_view sketch : {kStraightAhead, "@^/##", "@...^/#####/#####/#####/#####"}) {
    const std::optional<Trial> trial = experimenter.run(experimenter.walled_maze(sketch));
    if (!trial || trial->verdict != Verdict::wrong_answer || !trial->given) return std::nullopt;
    const std::int64_t excess = std::int64_t{*trial->given} - trial->right.value();
    if (error.value_or(excess) != excess) return std::nullopt;
    error = excess;
  }
  return Observation{
      fmt::format("In plain corridors of three lengths it is too {} by {} each time.",
                  *error > 0 ? "long" : "short", std::abs(*error)),
      "Count steps, not cells: the start is at distance 0, and the step onto the "
      "goal counts."};
}

std::optional<Observation> constant_count(Experimenter& experimenter) {
  const auto near = experimenter.run(experimenter.walled_maze(kStraightAhead));
  const auto far = experimenter.run(experimenter.walled_maze("@...^/#####/#####/#####/#####"));
  if (!near || !far || near->verdict != Verdict::wrong_answer || !near->given || far->passed() ||
      !far->gave(near->given))
    return std::nullopt;
  return Observation{fmt::format("Its count does not grow with the route: in plain corridors of {} "
                                 "and {} steps it answers {} both times.",
                                 near->right.value(), far->right.value(), *near->given),
                     "Keep the distance in each entry of the queue, as its parent's plus one."};
}

std::optional<Observation> missing_direction(Experimenter& experimenter) {
  const std::optional<Maze> ahead = experimenter.walled_maze(kStraightAhead);
  if (!ahead) return std::nullopt;
  constexpr std::array<std::pair<int, std::string_view>, 4> kWays{
      {{0, "right"}, {1, "left"}, {4, "down"}, {5, "up"}}};
  std::vector<std::string_view> failing;
  int passing = 0;
  for (const auto& [orientation, way] : kWays) {
    if (experimenter.fails(oriented(*ahead, orientation))) failing.push_back(way);
    if (experimenter.passes(oriented(*ahead, orientation))) ++passing;
  }
  if (failing.empty() || passing == 0) return std::nullopt;
  return Observation{
      fmt::format(
          "It fails in a straight corridor that leads {}, and passes it turned another way.",
          fmt::join(failing, " or ")),
      "Check the four pairs of offsets, and that rows and columns keep their places throughout."};
}

std::optional<Observation> only_squares(Experimenter& experimenter) {
  const Dialect& dialect = experimenter.dialect();
  if (!experimenter.passes(experimenter.walled_maze(kStraightAhead))) return std::nullopt;
  const int side = std::max(dialect.limits.min_side, 3);
  for (const bool wide : {true, false}) {
    const int rows = wide ? side : side + 3;
    const int columns = wide ? side + 3 : side;
    const auto passes_square = [&](int across) {
      return experimenter.passes(maze_of_size(dialect, across, across, '#'));
    };
    if (!experimenter.fails(maze_of_size(dialect, rows, columns, '#')) || !passes_square(side) ||
        !passes_square(side + 3))
      continue;
    return Observation{
        fmt::format("It fails a plain maze of {0} rows and {1} columns, and passes {0} x {0} and "
                    "{1} x {1}.",
                    rows, columns),
        "Look for a loop, a bound or an index that has the rows where the columns belong."};
  }
  return std::nullopt;
}

std::optional<Observation> unused_edge(Experimenter& experimenter) {
  const Dialect& dialect = experimenter.dialect();
  const std::optional<Maze> along_the_top = fair_maze(dialect, "#@.^#/#####/#####/#####/#####");
  if (!along_the_top || dialect.limits.walled) return std::nullopt;
  constexpr std::array<std::pair<int, std::string_view>, 4> kEdges{
      {{0, "first row"}, {2, "last row"}, {4, "first column"}, {6, "last column"}}};
  std::vector<std::string_view> unused;
  for (const auto& [orientation, edge] : kEdges) {
    const Maze maze = oriented(*along_the_top, orientation);
    const std::optional<Trial> trial = experimenter.run(maze);
    if (trial && trial->gave(std::nullopt) && experimenter.passes(walled(maze)))
      unused.push_back(edge);
  }
  if (unused.empty()) return std::nullopt;
  return Observation{
      fmt::format("It finds no way along the {}, but does once a wall is put around the maze.",
                  fmt::join(unused, " or the ")),
      "The bounds are too tight: rows run from 0 to rows - 1, and columns from 0 to columns - 1."};
}

std::optional<Observation> never_runs_out_of_states(Experimenter& experimenter) {
  if (!experimenter.passes(experimenter.walled_maze("@..^"))) return std::nullopt;
  const std::optional<Trial> closed = experimenter.run(experimenter.walled_maze("@..#^"));
  if (!closed || !is_runaway(closed->verdict)) return std::nullopt;
  return Observation{fmt::format("It never runs out of states, even in three cells: {}.",
                                 experimenter.tell(*closed)),
                     std::string(kExpandEachStateOnce)};
}

std::optional<Observation> no_way_out(Experimenter& experimenter) {
  if (!experimenter.passes(experimenter.walled_maze(kStraightAhead))) return std::nullopt;
  const std::optional<Trial> cut_off = experimenter.run(experimenter.walled_maze("###/@#^/###"));
  if (!cut_off || cut_off->passed() || is_runaway(cut_off->verdict)) return std::nullopt;
  if (cut_off->gave(2)) {
    return Observation{fmt::format("It walks through a wall: {}.", experimenter.tell(*cut_off)),
                       "Refuse a step onto a wall."};
  }
  return Observation{
      fmt::format("It fails where there is plainly no way: {}.", experimenter.tell(*cut_off)),
      "Print the statement's answer for \"no way\" when the search runs out of states."};
}

std::optional<Observation> counts_other_branches(Experimenter& experimenter) {
  if (!experimenter.passes(experimenter.walled_maze("@...^"))) return std::nullopt;
  for (const std::string_view sketch : {"...@...^", "^...@..."}) {
    const std::optional<Trial> trial = experimenter.run(experimenter.walled_maze(sketch));
    if (!trial || trial->verdict != Verdict::wrong_answer || trial->given <= trial->right) continue;
    return Observation{
        fmt::format("An empty dead end adds to its count: {}.", experimenter.tell(*trial)),
        "Keep the distance in each entry of the queue, as its parent's plus one."};
  }
  return std::nullopt;
}

std::optional<Observation> farther_exit(Experimenter& experimenter) {
  if (experimenter.dialect().goal != Goal::reach_exit) return std::nullopt;
  std::optional<Trial> trial;
  for (const std::string_view sketch : {"^...@.^", "^.@...^"}) {
    trial = experimenter.run(experimenter.walled_maze(sketch));
    if (!trial || !trial->gave(4)) return std::nullopt;
  }
  return Observation{fmt::format("Of two exits it takes the farther, on whichever side: {}.",
                                 experimenter.tell(*trial)),
                     "Stop at the first exit that the search reaches, or keep the least distance."};
}

std::optional<Observation> ignored_deadline(Experimenter& experimenter) {
  const std::optional<Trial> late = experimenter.run(experimenter.walled_maze("@.....^ 2"));
  if (late && late->gave(6)) {
    return Observation{"It ignores the deadline: with T = 2 it reports a route of 6 steps.",
                       "The escape must take strictly fewer than T steps."};
  }
  const std::optional<Trial> just = experimenter.run(experimenter.walled_maze("@.....^ 7"));
  if (just && just->gave(std::nullopt) &&
      experimenter.passes(experimenter.walled_maze("@.....^ 12"))) {
    return Observation{
        "It gives up early: it misses a route of 6 steps with T = 7, not with T = 12.",
        "A route of T - 1 steps is in time."};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Observation> never_finds_the_goal(Experimenter& experimenter,
                                                const Finding& finding) {
  constexpr std::string_view kCheckTheEnds =
      "Check that the start is found, that the search moves on from it, and that the test for the "
      "goal can come true. A tile is a character, never a number.";
  const Comparison& failure = finding.comparison;
  const Maze& shown = finding.input.front();
  if (failure.hit_a_limit()) {
    // This rests on the failure itself: a brief run proves nothing of a program that never ends.
    const bool plainest = failure.expected.front() == 1 && failure.reply.answers.empty() &&
                          shown.cells() - shown.count(Tile::Kind::wall) <= 3;
    if (!plainest) return std::nullopt;
    return Observation{"It does not finish even when the goal is next to the start.",
                       std::string(kCheckTheEnds)};
  }
  const auto far = experimenter.run(experimenter.walled_maze("@..^/####/####/####"));
  if (!far || far->verdict != Verdict::wrong_answer) return std::nullopt;
  const auto near = experimenter.run(experimenter.walled_maze("^@../####/####/####"));
  if (!near || near->passed() || !near->gave(far->given)) return std::nullopt;
  // A table that is too small for these may still hold the smallest maze.
  if (experimenter.passes(fair_maze(experimenter.dialect(), "@^"))) return std::nullopt;
  return Observation{
      fmt::format("In a straight corridor it gives the same answer whether the goal is near or "
                  "far: {}.",
                  experimenter.tell(*far)),
      std::string(kCheckTheEnds)};
}

std::optional<Observation> rule_of_movement(Experimenter& experimenter) {
  for (const auto experiment :
       {constant_error, constant_count, missing_direction, unused_edge, only_squares, no_way_out,
        never_runs_out_of_states, counts_other_branches, farther_exit, ignored_deadline}) {
    if (std::optional<Observation> found = experiment(experimenter)) return found;
  }
  return std::nullopt;
}

}  // namespace keymaze
