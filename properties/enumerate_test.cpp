// Every small maze, in every way of solving, against the reference. KEYMAZE_CELLS=8 goes further.
#include "keymaze/enumerate.hpp"

#include <cstdlib>
#include <iostream>

#include <gtest/gtest.h>

#include "keymaze/properties.hpp"
#include "keymaze/writer.hpp"

namespace keymaze {
namespace {

int most_cells() {
  const char* const wanted = std::getenv("KEYMAZE_CELLS");
#ifdef NDEBUG
  return wanted != nullptr ? std::stoi(wanted) : 6;
#else
  return wanted != nullptr ? std::stoi(wanted) : 5;
#endif
}

/// By Burnside's lemma: of the two namings of the colours, one fixes every grid, and the other only
/// those with no key or door.
std::int64_t count_by_formula(int cells, Goal goal) {
  const int colourless = goal == Goal::reach_exit ? 3 : 2;
  std::int64_t all = 1;
  std::int64_t fixed = 1;
  int shapes = 1;
  for (int other = 1; other < cells; ++other) {
    all *= colourless + 4;
    fixed *= colourless;
    if (cells % other == 0) ++shapes;
  }
  return shapes * cells * (all + fixed) / 2;
}

void hold_all_to_the_reference(Goal goal) {
  Solver solver;
  for (int cells = 1; cells <= most_cells(); ++cells) {
    const std::int64_t count = for_each_maze(cells, 2, goal, [&](const Maze& maze) {
      const Violation violation = any_way_differs(solver, maze);
      EXPECT_EQ(violation, std::nullopt) << maze;
      return !violation;
    });
    std::cout << cells << " cells: " << count << " mazes" << std::endl;
    ASSERT_EQ(count, count_by_formula(cells, goal));
  }
}

TEST(Enumeration, EverySmallMazeWithExits) { hold_all_to_the_reference(Goal::reach_exit); }

TEST(Enumeration, EverySmallMazeOfKeysToCollect) { hold_all_to_the_reference(Goal::collect_keys); }

}  // namespace
}  // namespace keymaze
