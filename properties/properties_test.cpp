// The fast solver under RapidCheck: every property, on every dialect, in every way that it can be
// forced to search. RC_PARAMS="seed=7 max_success=10000" makes a different or a longer run.
#include "keymaze/properties.hpp"

#include <cstdlib>
#include <map>
#include <unordered_set>

#include <gtest/gtest.h>

#include "keymaze/pitfalls.hpp"
#include "keymaze/rapidcheck.hpp"
#include "keymaze/reader.hpp"
#include "keymaze/schedule.hpp"

namespace keymaze {
namespace {

// RapidCheck draws its own seed unless its environment variable gives one.
[[maybe_unused]] const int seeded = setenv("RC_PARAMS", "seed=1 max_success=100", /*replace=*/0);

rc::Gen<Maze> any_maze(const Dialect& dialect) {
  Families families = families_for(dialect);
  // Its 26 colours would make the reference most of the running time; `check` covers it.
  if (dialect.limits.puzzle_side) std::erase(families, find_family("every-colour"));
  return gen::maze(dialect, families, 10);
}

/// A RapidCheck failure, with its shrunk maze, is printed on stderr.
bool holds_for_all(const rc::Gen<Maze>& mazes,
                   const std::function<Violation(const Maze&, Random&)>& violation_of) {
  return rc::check([&] {
    const Maze maze = *mazes;
    Random random(
        *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
    if (const Violation violation = violation_of(maze, random)) RC_FAIL(*violation);
  });
}

class FastSolver : public testing::TestWithParam<Property> {};

TEST_P(FastSolver, Satisfies) {
  const std::vector<SolveOptions> ways = every_way_to_solve();
  for (const Dialect* dialect : all_dialects()) {
    EXPECT_TRUE(holds_for_all(any_maze(*dialect), [&](const Maze& maze, Random& random) {
      const Violation unforced = GetParam().check(fast_solver(), maze, random);
      return unforced ? unforced : GetParam().check(fast_solver(random.pick(ways)), maze, random);
    })) << dialect->name;
  }
}

INSTANTIATE_TEST_SUITE_P(Property, FastSolver,
                         testing::ValuesIn(all_properties().begin(), all_properties().end()),
                         [](const auto& test) { return std::string(test.param.name); });

TEST(EveryWay, MatchesTheReferenceInOneReusedWorkspace) {
  Solver solver;
  for (const Dialect* dialect : all_dialects()) {
    EXPECT_TRUE(holds_for_all(any_maze(*dialect), [&](const Maze& maze, Random&) {
      return any_way_differs(solver, maze);
    })) << dialect->name;
  }
}

TEST(EveryWay, MatchesTheReferenceAtWordAndVectorEdgesPastTheOfficialLimits) {
  static Dialect wide = keytask();
  wide.limits.max_side = 260;
  Solver solver;
  EXPECT_TRUE(
      holds_for_all(gen::maze(wide, {find_family("word-edges")}, 8),
                    [&](const Maze& maze, Random&) { return any_way_differs(solver, maze); }));
}

TEST(Dialects, WriteThenReadIsTheIdentity) {
  for (const Dialect* dialect :
       {&hdu1429(), &keytask(), &leetcode864(), &aoc2019_18(), &aoc2019_18_part2()}) {
    EXPECT_TRUE(holds_for_all(gen::maze(*dialect, families_for(*dialect)),
                              [&](const Maze& maze, Random&) -> Violation {
                                const Batch written(dialect->layout.one_case ? 1 : 2, maze);
                                if (read_mazes(*dialect, write_input(*dialect, written)) == written)
                                  return std::nullopt;
                                return "it was read as another maze";
                              }))
        << dialect->name;
  }
}

TEST(RapidCheckGenerator, ShrinksAsAMaze) {
  const auto has_door = [](const Maze& maze) { return maze.count(Tile::Kind::door) > 0; };
  const rc::Shrinkable<Maze> drawn =
      gen::maze(keytask(), {find_family("lock-chain")})(rc::Random(3), 100);
  EXPECT_EQ(rc::shrinkable::findLocalMin(drawn, has_door).first, sketch(keytask(), "*B"));
}

// A property that cannot fail proves nothing. Each is shown to catch a wrong solver.

MakeSolver solver_from(const std::function<std::unique_ptr<pitfalls::Search>()>& make) {
  return [make] {
    return [search = std::shared_ptr<pitfalls::Search>(make())](const Maze& maze) {
      Solution solution{.steps = search->solve(maze).steps};
      if (solution.steps) solution.route = search->route_to(search->expanded());
      std::unordered_set<pitfalls::State, pitfalls::StateHash> distinct;
      for (const pitfalls::Node& node : search->nodes()) distinct.insert(node.state);
      solution.work = {.states_expanded = static_cast<std::int64_t>(search->expanded()),
                       .states_reached = std::ssize(distinct)};
      return solution;
    };
  };
}

MakeSolver pitfall(std::string_view name) {
  return solver_from([name] { return pitfalls::find(name)->make({}); });
}

/// Takes one kind of tile for wall, where `is_refused` says so.
MakeSolver refusing(bool (*is_refused)(const Maze&, Tile)) {
  return [is_refused] {
    return [is_refused](const Maze& maze) {
      Maze seen = maze;
      std::ranges::replace_if(
          seen.tiles(), [&](Tile tile) { return is_refused(maze, tile); }, Tile::wall());
      return Solver().solve(seen);
    };
  };
}

bool is_caught(const Property& property, const MakeSolver& solver) {
  const Schedule schedule(keytask(), {}, 1);
  Random random(1);
  for (int index = 0; index < 3'000; ++index) {
    if (!schedule.is_extreme(index) && property.check(solver, schedule.maze(index), random))
      return true;
  }
  return false;
}

TEST(Properties, EachCatchesAWrongSolver) {
  const std::map<std::string_view, MakeSolver> wrong_solvers{
      {"matches_reference", pitfall("door-revisit")},
      {"route_replays", pitfall("no-bounds-check")},
      {"expands_no_state_twice", solver_from(pitfalls::make_wasteful_search)},
      {"ignores_orientation", pitfall("key-leak")},
      {"ignores_colour_names",
       refusing([](const Maze&, Tile tile) { return tile == Tile::door(nth_colour(3)); })},
      {"ignores_a_border", pitfall("no-bounds-check")},
      {"easier_is_never_longer", pitfall("duplicate-key")},
      {"idle_key_is_never_shorter", refusing([](const Maze& maze, Tile tile) {
         return tile.is_key() && std::ranges::count(maze.tiles(), Tile::door(tile.colour())) == 0;
       })},
      {"forgets_earlier_mazes", pitfall("state-leak")},
  };
  for (const Property& property : all_properties())
    EXPECT_TRUE(is_caught(property, wrong_solvers.at(property.name))) << property.name;
}

}  // namespace
}  // namespace keymaze
