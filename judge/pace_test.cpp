// The arithmetic of time limits. Nothing here reads a clock.
#include "pace.hpp"

#include "support_test.hpp"

namespace keymaze::judge {
namespace {

constexpr std::size_t kUnlimited = std::numeric_limits<std::size_t>::max();

Batch room(int side, int keys) {
  Maze maze(side, side, Goal::reach_exit);
  maze[{0, 0}] = Tile::start();
  for (int key = 0; key < keys; ++key) maze[{1, key}] = Tile::key(nth_colour(key));
  return {maze};
}

TEST(Pace, TheLimitGrowsWithTheStatesUpToACap) {
  const Pace pace(kPythonSpeed, std::nullopt);
  EXPECT_NEAR(pace.limit(room(2, 0), Patience::full), 3, 0.1);
  EXPECT_GT(pace.limit(room(20, 10), Patience::full), 40);
  EXPECT_NEAR(pace.limit(room(81, 26), Patience::full), 63, 0.1);
}

TEST(Pace, AFixedLimitHoldsForEveryMazeAndPatience) {
  const Pace pace(kPythonSpeed, 0.05);
  EXPECT_EQ(pace.limit(room(20, 10), Patience::full), 0.05);
  EXPECT_EQ(pace.limit(room(2, 0), Patience::brief), 0.05);
}

TEST(Pace, BothPatiencesFollowTheStartUp) {
  Pace pace(kUnknownSpeed, std::nullopt);
  pace.record(1, 3);
  EXPECT_GT(pace.limit(room(2, 0), Patience::brief), 6);
  EXPECT_GT(pace.limit(room(2, 0), Patience::full), 15);
  pace.record(1, 0.001);
  EXPECT_NEAR(pace.limit(room(2, 0), Patience::brief), 0.1, 0.01);
  EXPECT_NEAR(pace.limit(room(2, 0), Patience::full), 2, 0.1);
}

TEST(Pace, OnlyASlowProgramGetsSmallerBatches) {
  Pace pace(kPythonSpeed, std::nullopt);
  pace.record(1, 0.02);
  pace.record(2, 0.02);
  EXPECT_EQ(pace.comfortable_batch(), kUnlimited);
  pace.record(8, 0.8);
  EXPECT_EQ(pace.comfortable_batch(), 10U);
  pace.record(500, 0.05);
  EXPECT_EQ(pace.comfortable_batch(), kUnlimited);
}

TEST(Pace, BatchesStayWellWithinAFixedLimit) {
  Pace pace(kNativeSpeed, 0.25);
  pace.record(32, 0.25);
  EXPECT_EQ(pace.comfortable_batch(), 16U);
}

}  // namespace
}  // namespace keymaze::judge
