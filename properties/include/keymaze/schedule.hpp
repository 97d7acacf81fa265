// Which maze comes when in a run: families in turn, the smallest first, then the extreme of each
// family, then a mix of sizes. Case `index` depends on the seed alone, so any thread or machine
// can make any part of a run.
#pragma once

#include <cstdint>

#include "keymaze/families.hpp"

namespace keymaze {

class Schedule {
 public:
  /// No families means `default_families(dialect)`.
  Schedule(const Dialect& dialect, Families families, std::uint64_t seed);

  Maze maze(std::int64_t index) const;
  const Family& family(std::int64_t index) const;

  /// Whether the case is its family's largest and hardest. These come in waves, the first early.
  bool is_extreme(std::int64_t index) const;

 private:
  std::int64_t first_extreme() const;
  int side(std::int64_t index, Random& random) const;

  const Dialect* dialect_;
  Families families_;
  std::uint64_t seed_;
};

}  // namespace keymaze
