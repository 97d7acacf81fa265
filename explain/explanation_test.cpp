// Holds what an explanation claims to the reference solver, on every witness and on random mazes.
#include "explanation.hpp"

#include <random>

#include <gmock/gmock.h>

#include "keymaze/reference.hpp"
#include "keymaze/writer.hpp"

namespace keymaze::explain {
namespace {

Maze random_maze(const Dialect& dialect, std::mt19937& random) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  const int rows = 1 + below(4);
  Maze maze(rows, 2 + below(3), dialect.goal);
  for (Tile& tile : maze.tiles()) {
    const Colour colour = nth_colour(below(3));
    const Tile goal = dialect.goal == Goal::reach_exit ? Tile::exit() : Tile::floor();
    const std::array tiles{
        Tile::floor(),     Tile::floor(),      Tile::wall(),       Tile::key(colour),
        Tile::key(colour), Tile::door(colour), Tile::door(colour), goal};
    tile = tiles.at(below(tiles.size()));
  }
  for (int left = dialect.limits.four_walkers ? 2 : 1; left > 0; --left) {
    maze.tiles()[below(maze.cells())] = Tile::start();
  }
  if (dialect.has_deadline) maze.set_deadline(1 + below(6));
  return maze;
}

bool same_node(const Node& one, const Node& other) {
  return one.state == other.state && one.parent == other.parent && one.step == other.step;
}

/// The parting is found by watching moves. This finds it again from the finished queues.
void expect_parting_where_the_queues_differ(const Trace& right, const Comparison& comparison) {
  const Trace& wrong = comparison.wrong;
  const auto alike =
      std::ranges::mismatch(right.nodes, wrong.nodes, same_node).in1 - right.nodes.begin();
  const bool same_run = alike == right.size() && alike == wrong.size() &&
                        right.ending == wrong.ending && right.expanded == wrong.expanded;
  ASSERT_EQ(comparison.parting.has_value(), !same_run);
  if (comparison.parting && wrong.leftovers == 0) {
    EXPECT_EQ(comparison.parting->queued, alike);
  }
}

TEST(Explanation, AgreesWithTheReferenceOnRandomMazes) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const Dialect& dialect = *all_dialects()[round % all_dialects().size()];
    const Request request{&dialect, {random_maze(dialect, random)}};
    Maze maze = request.cases.back();
    SCOPED_TRACE(write_input(dialect, request.cases));
    const Explanation explanation = work_out(request);
    ASSERT_EQ(explanation.answer, reference::solve(maze));
    EXPECT_EQ(explanation.obstacle.empty(), explanation.answer.has_value());

    maze.set_deadline(std::nullopt);
    ASSERT_EQ(explanation.walk ? explanation.walk->steps() : Answer(), reference::solve(maze));
    if (const auto& walk = explanation.walk) {
      EXPECT_EQ(replay_fault(walk->route_to(walk->expanded), maze), std::nullopt);
    }
  }
}

TEST(Explanation, FindsTheFirstDifferenceOfEveryPitfallInEveryForm) {
  std::mt19937 random(2);
  int parted = 0;
  int rounds = 0;
  for (const pitfalls::Pitfall& pitfall : pitfalls::catalogue()) {
    const std::vector<pitfalls::Form> forms = pitfall.forms();
    for (int round = 0; round < 200; ++round, ++rounds) {
      const Dialect& dialect = *all_dialects()[round % all_dialects().size()];
      const Request request{&dialect,
                            {random_maze(dialect, random), random_maze(dialect, random)},
                            &pitfall,
                            forms[random() % forms.size()]};
      SCOPED_TRACE(std::string(pitfall.name) + testing::PrintToString(request.cases));
      const Explanation explanation = work_out(request);
      const Comparison& comparison = explanation.mistake.value().comparison;
      expect_parting_where_the_queues_differ(explanation.search, comparison);
      parted += comparison.parting ? 1 : 0;

      const auto program = pitfall.make(request.form);
      program->solve(request.cases.front());
      EXPECT_EQ(comparison.wrong.steps(), program->solve(request.cases.back()).steps);
    }
  }
  EXPECT_GT(parted, rounds / 10);
  EXPECT_LT(parted, rounds * 9 / 10);
}

TEST(Explanation, ShowsEveryWitnessPartingAndFailing) {
  for (const pitfalls::Pitfall& pitfall : pitfalls::catalogue()) {
    for (const Dialect* dialect : all_dialects()) {
      if (!pitfall.applies_to(*dialect)) continue;
      SCOPED_TRACE(std::string(pitfall.name) + ' ' + std::string(dialect->name));
      const Request request{dialect, pitfall.witness(*dialect), &pitfall};
      const Mistake mistake = work_out(request).mistake.value();
      EXPECT_TRUE(mistake.contrast.disputed);
      EXPECT_NE(mistake.contrast.right, mistake.contrast.wrong);
      EXPECT_THAT(mistake.outcome.front(), testing::StartsWith("The wrong search"));
    }
  }
}

TEST(Explanation, RefusesARequestWithoutAMaze) {
  EXPECT_THROW(work_out({.dialect = &keytask()}), std::invalid_argument);
}

}  // namespace
}  // namespace keymaze::explain
