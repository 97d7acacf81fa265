#include "keymaze/schedule.hpp"

#include <algorithm>

namespace keymaze {

Schedule::Schedule(const Dialect& dialect, Families families, std::uint64_t seed)
    : dialect_(&dialect),
      families_(families.empty() ? default_families(dialect) : std::move(families)),
      seed_(seed) {}

const Family& Schedule::family(std::int64_t index) const {
  return *families_[index % std::ssize(families_)];
}

// A program that takes one maze a run gets through far fewer of them in its first second.
std::int64_t Schedule::first_extreme() const { return dialect_->layout.one_case ? 64 : 256; }

bool Schedule::is_extreme(std::int64_t index) const {
  constexpr std::int64_t kCasesBetweenWaves = 6'000;
  return index >= first_extreme() &&
         (index - first_extreme()) % kCasesBetweenWaves < std::ssize(families_);
}

int Schedule::side(std::int64_t index, Random& random) const {
  if (index < first_extreme()) return 4 + static_cast<int>(5 * index / first_extreme());
  const int full = full_side(*dialect_);
  if (is_extreme(index)) return full;
  // A maze costs its area times its key sets, and few mistakes need a large one.
  const int roll = random.below(1000);
  const int largest = roll < 850 ? 8 : roll < 995 ? 16 : full;
  return std::min(random.between(largest / 2, largest), full - 1);
}

Maze Schedule::maze(std::int64_t index) const {
  Random random(seed_, static_cast<std::uint64_t>(index));
  const int across = side(index, random);
  return generate(*dialect_, family(index), across, random);
}

}  // namespace keymaze
