// The kernels that affect only speed, so that no wrong answer would give them away.
#include "escape/kernels.hpp"

#include <random>

#include <gtest/gtest.h>

#include "escape/bit_grid.hpp"

namespace keymaze::fast {
namespace {

constexpr int kRows = 11;
constexpr int kColumns = 150;

BitGrid empty_grid() {
  BitGrid grid;
  grid.reshape(kRows, kColumns);
  return grid;
}

BitGrid random_grid(int one_in) {
  std::mt19937 random(one_in);
  BitGrid grid = empty_grid();
  for (const Position at : Positions(kRows, kColumns)) {
    grid.flip(grid.bit_at(at), random() % one_in == 0);
  }
  return grid;
}

int open_neighbours(const BitGrid& grid, Position at) {
  int count = 0;
  for (const Move move : kMoves) count += int{grid.test(grid.bit_at(at + move))};
  return count;
}

TEST(Kernels, CountCellsAndPairs) {
  const BitGrid grid = random_grid(2);
  int cells = 0;
  int ends = 0;
  for (const Position at : Positions(kRows, kColumns)) {
    if (!grid.test(grid.bit_at(at))) continue;
    ++cells;
    ends += open_neighbours(grid, at);
  }
  for (const Kernels& kernels : available_kernels()) {
    const OpenCounts counts = kernels.count_open(grid.words(), grid.size(), grid.row_words());
    EXPECT_EQ(counts.cells, cells) << kernels.name;
    EXPECT_EQ(counts.pairs, ends / 2) << kernels.name;
  }
}

TEST(Kernels, TrimExactlyTheDeadEnds) {
  const BitGrid grid = random_grid(2);
  const BitGrid keep = random_grid(5);
  for (const Kernels& kernels : available_kernels()) {
    BitGrid trimmed = empty_grid();
    const int changed = kernels.trim_dead_ends(grid.words(), keep.words(), grid.size(),
                                               grid.row_words(), trimmed.words());
    for (const Position at : Positions(kRows, kColumns)) {
      const int bit = grid.bit_at(at);
      const bool stays = grid.test(bit) && (keep.test(bit) || open_neighbours(grid, at) >= 2);
      ASSERT_EQ(trimmed.test(bit), stays) << kernels.name;
    }
    int differing = 0;
    for (int at = 0; at < grid.size(); ++at)
      differing += int{grid.words()[at] != trimmed.words()[at]};
    EXPECT_EQ(changed, differing) << kernels.name;
  }
}

}  // namespace
}  // namespace keymaze::fast
