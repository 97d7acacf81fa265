#include "keymaze/route.hpp"

#include <gtest/gtest.h>

#include "keymaze/reader.hpp"

namespace keymaze {
namespace {

Route moves(std::string_view letters) {
  Route route;
  for (const char letter : letters)
    route.push_back({kMoves[std::string_view("UDLR").find(letter)]});
  return route;
}

TEST(Replay, AcceptsARouteThatFetchesTheKeyFirst) {
  EXPECT_EQ(replay_fault(moves("LRRR"), sketch(keytask(), "b*BX")), std::nullopt);
}

TEST(Replay, NamesTheFirstIllegalStep) {
  const Maze maze = sketch(keytask(), "b*BX/.#..");
  EXPECT_EQ(replay_fault(moves("RR"), maze), "step 1 enters a door without its key");
  EXPECT_EQ(replay_fault(moves("LL"), maze), "step 2 leaves the grid");
  EXPECT_EQ(replay_fault(moves("LDR"), maze), "step 3 enters a wall");
  EXPECT_EQ(replay_fault({{Move::left, 1}}, maze), "step 1 moves walker 1, who does not exist");
  EXPECT_EQ(replay_fault({{Move::left, -1}}, maze), "step 1 moves walker -1, who does not exist");
}

TEST(Replay, RequiresTheGoal) {
  EXPECT_EQ(replay_fault(moves("LRR"), sketch(keytask(), "b*BX")),
            "the route does not end on an exit");
  EXPECT_EQ(replay_fault(moves("L"), sketch(leetcode864(), "a@b")), "the route misses a key");
  EXPECT_EQ(replay_fault(moves("LRR"), sketch(leetcode864(), "a@b")), std::nullopt);
}

TEST(Replay, ArrivingAtTheDeadlineIsTooLate) {
  EXPECT_EQ(replay_fault(moves("RR"), sketch(hdu1429(), "@.^", 3)), std::nullopt);
  EXPECT_EQ(replay_fault(moves("RR"), sketch(hdu1429(), "@.^", 2)),
            "it ends at step 2, not before the deadline of 2");
}

TEST(Replay, WalkersShareKeys) {
  const Maze maze = sketch(aoc2019_18(), "@Ab#a@");
  const Route route{{Move::left, 1}, {Move::right, 0}, {Move::right, 0}};
  EXPECT_EQ(replay_fault(route, maze), std::nullopt);
  EXPECT_EQ(spell(route, maze), "1L0R0R");
  EXPECT_EQ(landings(route, maze), (std::vector<Position>{{0, 4}, {0, 1}, {0, 2}}));
}

TEST(Route, OneWalkerIsNotNumbered) {
  EXPECT_EQ(spell(moves("UDLR"), sketch(keytask(), "*X")), "UDLR");
}

}  // namespace
}  // namespace keymaze
