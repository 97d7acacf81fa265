// The solver's interface, on mazes small enough to solve by eye.
#include "keymaze/solver.hpp"

#include <gtest/gtest.h>

#include "keymaze/reader.hpp"

namespace keymaze {
namespace {

TEST(Solver, GoesBackOverTheStart) {
  const Maze maze = sketch(keytask(), "b*BX");
  const Solution solution = Solver().solve(maze, {.route = true});
  EXPECT_EQ(solution.steps, 4);
  EXPECT_EQ(spell(solution.route, maze), "LRRR");
}

}  // namespace
}  // namespace keymaze
