// Runs the schedule's mazes, in batches and on several threads, until one fails.
#pragma once

#include "keymaze/schedule.hpp"
#include "run_batch.hpp"

namespace keymaze {

/// When no new batch starts.
struct StopTimes {
  Clock::time_point budget = Clock::time_point::max();
  /// The schedule's opening and its long file may go on past the budget, until this time.
  Clock::time_point cap = Clock::time_point::min();
};

/// Which mazes do not get the whole time limit.
enum class BriefRuns : std::uint8_t {
  none,
  early,         ///< The light ones of the schedule's opening, so that a hang shows soon.
  other_shapes,  ///< Those unlike a puzzle's real inputs, on which a failure will be excused.
};

/// A maze depends on the seed alone, and the earliest failing batch wins, so the number of jobs
/// does not change the result. After a brief run, the finding may be `only_suspected`.
SearchResult find_first_failure(const DifferentialTester& tester, const Schedule& schedule,
                                const CheckOptions& options, StopTimes stop, BriefRuns brief);

}  // namespace keymaze
