// Holds both of the collector's methods to the reference, and to each other where it is too slow.
#include "collect/collector.hpp"

#include <gmock/gmock.h>

#include "collect/random_mazes_test.hpp"
#include "keymaze/reader.hpp"
#include "keymaze/reference.hpp"
#include "keymaze/writer.hpp"

namespace keymaze::collect {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Maze drawn(std::string_view rows, Deadline deadline = {}) {
  return sketch(aoc2019_18(), rows, deadline);
}

class CollectorTest : public testing::Test {
 protected:
  /// Returns the most states that either method reached.
  std::int64_t expect_answer(const Maze& maze, Answer expected) {
    std::int64_t reached = 0;
    for (const Strategy strategy : {Strategy::automatic, Strategy::key_graph}) {
      const Solution found =
          collector_.solve(maze, {.strategy = strategy, .route = true, .count_work = true});
      EXPECT_EQ(found.steps, expected) << name_of(strategy) << maze;
      EXPECT_EQ(std::ssize(found.route), expected.value_or(0)) << maze;
      if (found.steps) {
        EXPECT_EQ(replay_fault(found.route, maze), std::nullopt) << maze;
      }
      EXPECT_EQ(found.work.strategy, Strategy::key_graph);
      EXPECT_LE(found.work.states_expanded, found.work.states_reached) << maze;
      reached = std::max(reached, found.work.states_reached);
    }
    return reached;
  }

  void hold_to_reference(const Shape& shape, int count) {
    int solved = 0;
    for (int index = 0; index < count && !HasFailure(); ++index) {
      const Maze maze = mazes_.next(shape);
      const Answer expected = reference::solve(maze);
      expect_answer(maze, expected);
      solved += static_cast<int>(expected > 0);
    }
    EXPECT_GT(solved, count / 4);
  }

  void hold_to_each_other(const Shape& shape, int count) {
    for (int index = 0; index < count && !HasFailure(); ++index) {
      const Maze maze = mazes_.next(shape);
      expect_answer(maze, collector_.solve(maze, {.strategy = Strategy::key_graph}).steps);
    }
  }

  Work work(const Maze& maze, Strategy strategy) {
    return collector_.solve(maze, {.strategy = strategy, .count_work = true}).work;
  }

  Collector collector_;
  RandomMazes mazes_{1};
};

TEST_F(CollectorTest, SolvesMazesThatCanBeCheckedByEye) {
  expect_answer(drawn("@"), 0);
  expect_answer(drawn("@.A"), 0);
  expect_answer(drawn("z.@a"), 4);
  expect_answer(drawn("bA@..a"), 8);
  expect_answer(drawn("a..@.a"), 2);
  expect_answer(drawn("a@#@Ab"), 3);
  expect_answer(drawn("@Bb/.#./..."), 6);
  expect_answer(drawn("@..../.###./@###a"), 6);
}

TEST_F(CollectorTest, AKeyOutOfReachMeansNoAnswer) {
  for (const char* rows : {"@#a", "@Aa", "@Ba", "aB@Ab", "@.#a/..##", "@.Aa/..##", "b@#a"}) {
    expect_answer(drawn(rows), std::nullopt);
  }
  expect_answer(drawn("a@#a"), 1);
}

TEST_F(CollectorTest, TheDeadlineIsStrict) {
  expect_answer(drawn("bA@..a", 9), 8);
  expect_answer(drawn("bA@..a", 8), std::nullopt);
  expect_answer(drawn("bA@..a", std::int64_t{1} << 40), 8);
  expect_answer(drawn("@", 1), 0);
  expect_answer(drawn("@", 0), std::nullopt);
}

TEST_F(CollectorTest, MatchesTheReferenceOnTrees) {
  hold_to_reference({.side = 7, .colours = 5, .doors = 6}, 300);
  hold_to_reference({.side = 8, .colours = 5, .hubs = true, .doors = 5}, 200);
  hold_to_reference({.side = 5, .walkers = 2, .doors = 4}, 150);
  hold_to_reference({.side = 4, .walkers = 4, .colours = 3}, 60);
}

TEST_F(CollectorTest, MatchesTheReferenceWithLoops) {
  hold_to_reference({.side = 7, .colours = 5, .hubs = true, .holes = 3, .doors = 6}, 200);
  hold_to_reference({.side = 5, .colours = 5, .holes = 30, .doors = 5}, 200);
  hold_to_reference({.side = 4, .walkers = 2, .holes = 4}, 100);
  hold_to_reference({.side = 3, .walkers = 4, .colours = 3, .holes = 3}, 40);
}

TEST_F(CollectorTest, MatchesTheReferenceWithDuplicatesAndKeylessDoors) {
  hold_to_reference({.side = 6, .strays = 2}, 300);
  hold_to_reference({.side = 6, .holes = 8, .strays = 12}, 300);
  hold_to_reference({.side = 4, .walkers = 3, .colours = 3, .strays = 4}, 80);
}

TEST_F(CollectorTest, MatchesTheReferenceWithEnoughColoursForTolls) {
  hold_to_reference({.side = 6, .colours = 14, .holes = 5}, 15);
}

TEST_F(CollectorTest, MatchesTheReferenceWithTooManyLandmarksForAGraph) {
  hold_to_reference({.side = 24, .colours = 3, .holes = 300, .strays = 450}, 40);
  hold_to_reference({.side = 30, .colours = 5, .holes = 40, .doors = 1500}, 10);
}

TEST_F(CollectorTest, TheMethodsAgreeOnLargerTrees) {
  hold_to_each_other({.side = 11, .colours = 9, .hubs = true, .doors = 9}, 500);
  hold_to_each_other({.side = 13, .walkers = 3, .colours = 12, .doors = 14}, 200);
  hold_to_each_other({.side = 16, .walkers = 2, .colours = 12, .hubs = true, .doors = 12}, 100);
  hold_to_each_other({.side = 21, .colours = 26, .hubs = true, .doors = 40}, 20);
}

TEST_F(CollectorTest, CrossesOneCorridorManyTimes) {
  const Maze maze = drawn("jIhGfEdCbA@aBcDeFgHi");
  expect_answer(maze, reference::solve(maze));
}

TEST_F(CollectorTest, TakesTheLargestGrid) {
  Maze maze(kMaxSide, kMaxSide, Goal::collect_keys);
  maze[{0, 0}] = Tile::start();
  maze[{kMaxSide - 1, kMaxSide - 1}] = Tile::key(nth_colour(25));
  expect_answer(maze, 2 * (kMaxSide - 1));
}

TEST_F(CollectorTest, ReachesNoMoreStatesThanThereAre) {
  for (int index = 0; index < 100; ++index) {
    const Maze maze = mazes_.next({.side = 4, .walkers = 1 + index % 2, .holes = 4, .strays = 2});
    EXPECT_LE(expect_answer(maze, reference::solve(maze)), std::ssize(reference::explore(maze)));
  }
}

TEST_F(CollectorTest, OnlyTheTreeMethodSkipsKeysOnTheWay) {
  const Work tree = work(drawn("@abc"), Strategy::automatic);
  EXPECT_EQ(tree.states_expanded, 1);
  EXPECT_EQ(tree.states_reached, 2);
  const Work graph = work(drawn("@abc"), Strategy::key_graph);
  EXPECT_EQ(graph.states_expanded, 3);
  EXPECT_EQ(graph.states_reached, 4);
}

TEST_F(CollectorTest, GivesNoRouteOrCountsUnlessAsked) {
  const Solution found = collector_.solve(drawn("@a"), {});
  EXPECT_THAT(found.route, testing::IsEmpty());
  EXPECT_EQ(found.work.states_reached, 0);
}

TEST_F(CollectorTest, AnOpenRoomWithEveryColourTakesFewStates) {
  for (int index = 0; index < 5; ++index) {
    const Maze maze = mazes_.next({.side = 30, .colours = 26, .holes = 5000, .doors = 0});
    EXPECT_LT(work(maze, Strategy::automatic).states_reached, 20'000) << maze;
  }
}

TEST(Collector, RefusesPastTheBudgetAndWorksAfterwards) {
  const SolveOptions general{.strategy = Strategy::key_graph};
  Collector few_states({.states = 3});
  EXPECT_THAT([&] { few_states.solve(drawn("@abc"), general); },
              ThrowsMessage<TooManyStates>(HasSubstr("more than 3 states")));
  EXPECT_EQ(few_states.solve(drawn("@ab"), general).steps, 2);

  Collector little_effort({.effort = 20});
  EXPECT_THAT([&] { little_effort.solve(drawn("@....................a"), general); },
              ThrowsMessage<TooManyStates>(HasSubstr("more than 20 cells and edges")));
  EXPECT_EQ(little_effort.solve(drawn("@a"), general).steps, 1);
}

TEST_F(CollectorTest, CanBeMoved) {
  expect_answer(drawn("a@b"), 3);
  Collector other = std::move(collector_);
  collector_ = std::move(other);
  expect_answer(drawn("a@.b"), 4);
}

}  // namespace
}  // namespace keymaze::collect
