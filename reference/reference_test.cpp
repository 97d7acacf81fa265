// Nothing checks the reference but these mazes, each small enough to solve by eye.
#include "keymaze/reference.hpp"

#include <gtest/gtest.h>

#include "keymaze/reader.hpp"

namespace keymaze::reference {
namespace {

Answer key_task(std::string_view rows) { return solve(sketch(keytask(), rows)); }
Answer collect(std::string_view rows) { return solve(sketch(aoc2019_18(), rows)); }

TEST(Reference, WalksInEachDirection) {
  for (const char* rows : {"*.X", "X.*", "*/./X", "X/./*"}) EXPECT_EQ(key_task(rows), 2) << rows;
}

TEST(Reference, StopsAtWallsAndEdges) {
  EXPECT_EQ(key_task("*#X"), std::nullopt);
  EXPECT_EQ(key_task("#*/X#"), std::nullopt);
  EXPECT_EQ(key_task("*#X/..."), 4);
}

TEST(Reference, ADoorNeedsItsOwnKey) {
  EXPECT_EQ(key_task("*BX"), std::nullopt);
  EXPECT_EQ(key_task("*yBX"), std::nullopt);
  EXPECT_EQ(key_task("*bBX"), 3);
}

TEST(Reference, KeysAreKeptAndMayRepeat) {
  EXPECT_EQ(key_task("*bBBX"), 4);
  EXPECT_EQ(key_task("*bbX"), 3);
}

TEST(Reference, GoesBackOverTheStart) { EXPECT_EQ(key_task("b*BX"), 4); }

TEST(Reference, TakesTheNearestExit) {
  EXPECT_EQ(key_task("X..*.X"), 2);
  EXPECT_EQ(key_task("*"), std::nullopt);
}

TEST(Reference, MustArriveBeforeTheDeadline) {
  EXPECT_EQ(solve(sketch(hdu1429(), "@.^", 3)), 2);
  EXPECT_EQ(solve(sketch(hdu1429(), "@.^", 2)), std::nullopt);
}

TEST(Reference, CollectsEveryColourOnce) {
  EXPECT_EQ(collect("b..@a"), 5);
  EXPECT_EQ(collect("a..@a"), 1);
  EXPECT_EQ(collect("@Aa"), std::nullopt);
  EXPECT_EQ(collect("@.A"), 0);
}

TEST(Reference, WalkersShareKeysAndMoveOneAtATime) { EXPECT_EQ(collect("@Ab#a.@"), 4); }

TEST(Reference, FindsTheRoute) {
  const Maze maze = sketch(aoc2019_18(), "@A#a/#b#@");
  EXPECT_EQ(spell(find_route(maze).value(), maze), "1U0R0D");
}

TEST(Reference, ExploresEveryState) {
  const std::map<State, int> steps_to = explore(sketch(keytask(), "b*BX"));
  EXPECT_EQ(steps_to.size(), 5U);
  EXPECT_EQ(steps_to.at({{{0, 1}}, {}}), 0);
  EXPECT_EQ(steps_to.at({{{0, 1}}, {nth_colour(0)}}), 2);
}

TEST(Reference, RefusesPastItsBudget) {
  const Maze maze = sketch(keytask(), "*...#X");
  EXPECT_EQ(solve(maze, 4), std::nullopt);
  EXPECT_THROW(solve(maze, 3), TooManyStates);
}

}  // namespace
}  // namespace keymaze::reference
