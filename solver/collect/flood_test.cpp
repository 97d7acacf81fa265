// What a flood sees, on grids small enough to check by eye.
#include "collect/flood.hpp"

#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "keymaze/reader.hpp"

namespace keymaze::collect {
namespace {

class FloodTest : public testing::Test {
 protected:
  /// Each key or door that is seen from the starts, with its distance.
  std::string reached(std::string_view rows, KeySet held) {
    grid_.load(sketch(aoc2019_18(), rows));
    flood_.prepare(grid_);
    std::string text;
    for (const Reached seen : flood_.run(grid_.starts(), held, ~held)) {
      const Tile tile = grid_[seen.cell];
      if (tile.is_start()) continue;
      text +=
          fmt::format("{:c}{}", (tile.is_key() ? 'a' : 'A') + index_of(tile.colour()), seen.steps);
    }
    return text;
  }

  Grid grid_;
  Flood flood_;
};

TEST_F(FloodTest, StopsAtShutDoors) {
  EXPECT_EQ(reached("@.A.b", 0), "A2");
  EXPECT_EQ(reached("@.A.b", only(0)), "A2b4");
}

TEST_F(FloodTest, OnlyWantedKeysHideWhatLiesBehindThem) {
  EXPECT_EQ(reached("@a./..b/c..", 0), "a1c2");
  EXPECT_EQ(reached("@a.b", only(0)), "a1b3");
}

TEST_F(FloodTest, EndsWhenNothingDirectIsLeft) {
  EXPECT_EQ(reached("@a..........b", 0), "a1");
  EXPECT_EQ(flood_.cells_marked(), 3);
}

TEST_F(FloodTest, MeasuresFromTheNearestSource) { EXPECT_EQ(reached("@...a.@", 0), "a2"); }

}  // namespace
}  // namespace keymaze::collect
