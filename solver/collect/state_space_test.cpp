// A bound that is slightly too high spoils few answers, so the bounds and hops are tested directly.
#include "collect/state_space.hpp"

#include <set>
#include <string>

#include <gtest/gtest.h>

#include "collect/graph_space.hpp"
#include "collect/random_mazes_test.hpp"
#include "collect/tree_space.hpp"
#include "keymaze/reader.hpp"
#include "keymaze/writer.hpp"

namespace keymaze::collect {
namespace {

Maze sketched(std::string_view rows) { return sketch(aoc2019_18(), rows); }

class SpaceTest : public testing::Test {
 protected:
  bool is_tree(const Maze& maze) {
    grid_.load(maze);
    return trees_.build(grid_);
  }

  StateSpace* tree(const Maze& maze) {
    return is_tree(maze) && tree_.prepare(grid_, trees_) ? &tree_ : nullptr;
  }

  StateSpace* graph(const Maze& maze) {
    grid_.load(maze);
    flood_.prepare(grid_);
    return graph_.prepare(grid_, flood_) ? &graph_ : nullptr;
  }

  static int first_bound(const StateSpace* space) { return space->bound(space->start()); }

  /// The colours of the first hops, as letters.
  static std::string first_hops(StateSpace* space) {
    std::vector<Hop> hops;
    space->find_hops(space->start(), hops);
    std::multiset<char> letters;
    for (const Hop& hop : hops) letters.insert(static_cast<char>('a' + hop.colour));
    return {letters.begin(), letters.end()};
  }

  /// Checks every hop along one way to the goal. Returns how many that was.
  int expect_consistent(StateSpace* space, const Maze& maze) {
    if (space == nullptr) return 0;
    int checked = 0;
    State state = space->start();
    while (state.keys != grid_.keys()) {
      std::vector<Hop> hops;
      space->find_hops(state, hops);
      std::ranges::shuffle(hops, random_);
      const State from = state;
      for (const Hop& hop : hops) {
        state = from;
        state.keys |= only(hop.colour);
        state.sites[hop.walker] = hop.site;
        EXPECT_LE(space->bound(from), hop.steps + space->bound(state)) << maze;
        ++checked;
      }
      if (state.keys == from.keys) return ADD_FAILURE() << "no new key" << maze, checked;
    }
    EXPECT_EQ(space->bound(state), 0) << maze;
    return checked;
  }

  RandomMazes mazes_{2};

 private:
  std::mt19937 random_{3};
  Grid grid_;
  Flood flood_;
  KeyTrees trees_;
  TreeSpace tree_;
  GraphSpace graph_;
};

TEST_F(SpaceTest, RecognisesTrees) {
  for (const char* rows :
       {"@", "a.@.b", "@a#b@", "AA@a", "a#..#/@#..#", "a@#a", "...a/.@.#/...b"}) {
    EXPECT_TRUE(is_tree(sketched(rows))) << rows;
  }
  for (const char* rows : {"@.@", "a@a", "@./..", "@../#../#..", "..a/.@./...", "..../.@../...#",
                           "...../.@.#./....."}) {
    EXPECT_FALSE(is_tree(sketched(rows))) << rows;
  }
}

TEST_F(SpaceTest, TheTreeBoundCountsEveryCrossing) {
  EXPECT_EQ(first_bound(tree(sketched("a..@.b"))), 7);
  EXPECT_EQ(first_bound(tree(sketched("a..@Ab"))), 8);
  EXPECT_EQ(first_bound(tree(sketched("fEdCbA@aBcDe"))), 1 + 3 + 5 + 7 + 9 + 11);
  EXPECT_EQ(first_bound(tree(sketched("a.@b#@.Ac"))), 4 + 3);
}

TEST_F(SpaceTest, ATreeWalkerNeverPassesAKeyThatItMustFetchAnyway) {
  EXPECT_EQ(first_hops(tree(sketched("@...b/#a###"))), "a");
  EXPECT_EQ(first_hops(tree(sketched("a...@.b"))), "b");
  EXPECT_EQ(first_hops(tree(sketched("a###c/..@../b###d"))).size(), 2);
}

TEST_F(SpaceTest, TheGraphBoundSpansTheColours) {
  EXPECT_EQ(first_bound(graph(sketched("a..@.b"))), 2 + 5);
  EXPECT_EQ(first_bound(graph(sketched("a.@b#@.Ac"))), 4 + 3);
  EXPECT_EQ(first_bound(graph(sketched("a.@..@...b"))), 2 + 4);
  EXPECT_EQ(first_bound(graph(sketched("@a......ab"))), 9);
}

// In a tree without doors the tree bound is the answer, and a plain spanning tree falls well short.
TEST_F(SpaceTest, TollsBringTheGraphBoundCloseToTheAnswer) {
  for (int index = 0; index < 20; ++index) {
    const Maze maze = mazes_.next({.side = 25, .colours = 20, .doors = 0});
    const int answer = first_bound(tree(maze));
    const int bound = first_bound(graph(maze));
    EXPECT_LE(bound, answer) << maze;
    EXPECT_GE(100 * bound, 97 * answer) << maze;
  }
}

TEST_F(SpaceTest, AGraphWalkerSkipsKeysThatLieBehindOthers) {
  EXPECT_EQ(first_hops(graph(sketched("@a./..b/c.."))), "ac");
  EXPECT_EQ(first_hops(graph(sketched("@.a/.#./..b/###"))), "a");
  EXPECT_EQ(first_hops(graph(sketched("@aB/..b"))), "a");
  EXPECT_EQ(first_hops(graph(sketched("@Ba/..b"))), "b");
}

TEST_F(SpaceTest, BoundsAreConsistent) {
  int on_trees = 0;
  int on_graphs = 0;
  for (int index = 0; index < 300 && !HasFailure(); ++index) {
    Shape shape{.side = 14, .walkers = 1 + index % 4, .colours = 16, .hubs = index % 3 == 0};
    shape.doors = index % 30;
    Maze maze = mazes_.next(shape);
    on_trees += expect_consistent(tree(maze), maze);
    shape.holes = index % 20;
    shape.strays = index % 7;
    maze = mazes_.next(shape);
    on_graphs += expect_consistent(graph(maze), maze);
  }
  EXPECT_GT(on_trees, 1000);
  EXPECT_GT(on_graphs, 1000);
}

}  // namespace
}  // namespace keymaze::collect
