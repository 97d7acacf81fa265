// Which strategy is chosen, and which may be forced, on both sides of each threshold.
#include <gtest/gtest.h>

#include "escape/mazes_test.hpp"
#include "keymaze/solver.hpp"

namespace keymaze::fast {
namespace {

/// The strategy that finds this answer, and a route for it.
std::string_view choice(const Maze& maze, Answer expected) {
  const Solution solution = Solver().solve(maze, {.route = true});
  EXPECT_EQ(solution.steps, expected);
  EXPECT_EQ(std::ssize(solution.route), expected.value_or(0));
  EXPECT_EQ(replay_fault(solution.route, maze).has_value(), !expected);
  return name_of(solution.work.strategy);
}

/// Fills floor with this tile, from the last cell backwards.
Maze with_more(Maze maze, Tile tile, int count) {
  for (int cell = maze.cells() - 1; count > 0; --cell) {
    if (!maze.tiles()[cell].is_floor()) continue;
    maze.tiles()[cell] = tile;
    --count;
  }
  return maze;
}

/// An open room whose exit needs every colour; it has 2 * colours + 1 landmarks.
Maze vault(int colours, int rows, int columns) {
  const Maze row = lock_row(colours);
  Maze maze = enlarged(enlarged(row, 2, row.columns() + 1), rows, columns, Tile::floor());
  maze[{1, 0}] = Tile::floor();
  return maze;
}

const Tile kKey = Tile::key(nth_colour(0));
const Tile kDoor = Tile::door(nth_colour(0));

TEST(Dispatcher, TakesOneWordUpTo64Cells) {
  EXPECT_EQ(choice(enlarged(lock_row(1), 8, 8), 3), "word");
  EXPECT_EQ(choice(enlarged(lock_row(1), 5, 13), 3), "corridors");
  EXPECT_EQ(choice(enlarged(lock_row(1), 1, 63), 3), "word");
  EXPECT_EQ(choice(enlarged(lock_row(1), 1, 64), 3), "corridors");
}

TEST(Bounds, WaitForALaterKeyOnceTheDeadlineHasStoppedTheFlood) {
  // From b the only way leads so far from the exit that it is given up before y is found.
  std::string rows = "#X.Y#################/b##y................./.###################.";
  for (int row = 3; row < 39; ++row) rows += "/.#.................#.";  // a room, so it is not thin
  Maze maze = drawn(rows + "/.###################./*....................", 80);
  maze[{5, 4}] = Tile::door(nth_colour(0));
  for (int set = 0; set < std::ssize(instruction_sets()); ++set) {
    EXPECT_EQ(Solver().solve(maze, {.instruction_set = set}).steps, 79);
  }
}

TEST(Dispatcher, TakesOneWordUpTo12Keys) {
  EXPECT_EQ(choice(with_more(vault(1, 8, 8), kKey, 11), 3), "word");
  EXPECT_EQ(choice(with_more(vault(1, 8, 8), kKey, 12), 3), "bitboard");
}

TEST(Dispatcher, CallsAMazeThinAtOneLoopIn64Cells) {
  const auto two_loops_in = [](int cells) {
    Maze maze = enlarged(enlarged(drawn("*.X/..."), 2, cells - 3, Tile::floor()), 2, 128);
    for (int column = 3; column < 128; ++column) maze[{1, column}] = Tile::wall();
    return maze;
  };
  EXPECT_EQ(choice(two_loops_in(128), 2), "corridors");
  EXPECT_EQ(choice(two_loops_in(127), 2), "bitboard");
}

TEST(Dispatcher, GivesSmallThinMazesOfManyColoursToLandmarks) {
  EXPECT_EQ(choice(enlarged(lock_row(4), 32, 32), 9), "landmarks");
  EXPECT_EQ(choice(enlarged(lock_row(3), 32, 32), 7), "corridors");
  EXPECT_EQ(choice(enlarged(lock_row(4), 33, 32), 9), "corridors");
  EXPECT_EQ(choice(enlarged(lock_row(4), 32, 33), 9), "corridors");
  Maze crowded = enlarged(lock_row(4), 32, 32);
  for (int column = 0; column < 32; ++column) crowded[{2, column}] = crowded[{4, column}] = kDoor;
  EXPECT_EQ(choice(crowded, 9), "corridors");
}

TEST(Dispatcher, WeighsLandmarksAgainstKeySets) {
  EXPECT_EQ(choice(with_more(vault(3, 32, 32), kDoor, 16 - 7), 7), "landmarks");
  EXPECT_EQ(choice(with_more(vault(3, 32, 32), kDoor, 17 - 7), 7), "bitboard");
  EXPECT_EQ(choice(with_more(vault(3, 33, 32), kDoor, 8 - 7), 7), "landmarks");
  EXPECT_EQ(choice(with_more(vault(3, 33, 32), kDoor, 9 - 7), 7), "bitboard");
  EXPECT_EQ(choice(with_more(vault(6, 20, 20), kKey, 63 - 13), 13), "landmarks");
  EXPECT_EQ(choice(with_more(vault(6, 20, 20), kKey, 64 - 13), 13), "bitboard");
}

TEST(Dispatcher, GivesALargeMazeWithAnUpperBoundToBitboard) {
  const auto with_way_round = [](int side) {
    Maze maze = vault(3, side, side);
    maze[{1, 7}] = Tile::floor();
    return maze;
  };
  EXPECT_EQ(choice(with_way_round(32), 7), "landmarks");
  EXPECT_EQ(choice(with_way_round(33), 7), "bitboard");
}

TEST(Dispatcher, LeavesOutLandmarksBeyondTheDeadline) {
  Maze maze = with_more(vault(3, 32, 32), kDoor, 20);
  maze.set_deadline(8);
  EXPECT_EQ(choice(maze, 7), "landmarks");
}

TEST(Dispatcher, FallsBackOnTheArray) {
  EXPECT_EQ(choice(vault(3, 128, 128), 7), "landmarks");
  EXPECT_EQ(choice(vault(3, 129, 128), 7), "array");
  EXPECT_EQ(choice(vault(3, 128, 129), 7), "array");
  EXPECT_EQ(choice(vault(12, 5, 30), 25), "landmarks");
  EXPECT_EQ(choice(vault(13, 5, 30), 27), "array");
  EXPECT_EQ(choice(enlarged(lock_row(6), 1024, 1024), 13), "corridors");
  EXPECT_EQ(choice(enlarged(lock_row(7), 1024, 1024), 15), "array");
}

/// The states that the search behind the answer reached, in a maze padded with wall.
std::int64_t reached(std::string_view rows, int side, Answer expected) {
  const Maze maze = enlarged(drawn(rows), 9, side);
  choice(maze, expected);
  return Solver().solve(maze, {.count_work = true}).work.states_reached;
}

TEST(Dispatcher, KeepsTheRouteThroughNoDoorUnlessItIsBeaten) {
  for (const int side : {20, 129}) {
    EXPECT_EQ(reached("*.X/...", side, 2), side == 20 ? 5 : 6);
    EXPECT_EQ(reached("*BX/.b.", side, 4), 5) << "the key costs as much as the door saves";
    EXPECT_EQ(reached("*BXb/..##", side, std::nullopt), 3) << "the key is out of reach";
    EXPECT_EQ(reached("*.#X/bB##/..##", side, std::nullopt), 5) << "no door leads to the exit";
    EXPECT_EQ(choice(enlarged(drawn("*bBX/...."), 9, side), 3), side == 20 ? "landmarks" : "array");
  }
}

}  // namespace
}  // namespace keymaze::fast
