#include "my_solver.hpp"

#include <gtest/gtest.h>
#include <keymaze/gtest.hpp>
#include <keymaze/keymaze.hpp>
#include <keymaze/rapidcheck.hpp>

// One test for each property.
KEYMAZE_TEST_SOLVER(MySolver, keymaze::keytask(), escape);

// The whole harness. On a failure the report shows the smallest maze and names the mistake.
TEST(MySolver, AgreesWithKeymaze) {
  const keymaze::Report report = keymaze::check(keymaze::keytask(), escape, {.cases = 2'000});
  EXPECT_TRUE(report.passed()) << report;
}

// A property of your own, on keymaze's generators.
TEST(MySolver, IgnoresABorderUnderADeadline) {
  EXPECT_TRUE(rc::check([] {
    const keymaze::Maze maze = *keymaze::gen::maze(keymaze::hdu1429());
    RC_ASSERT(escape(keymaze::walled(maze)) == escape(maze));
  }));
}
