// Runs the schedule's mazes, in batches and on several threads, until one fails.
#pragma once

#include <optional>

#include "examiner.hpp"

namespace keymaze {

/// An input on which the subject was seen to fail.
struct Finding {
  Batch input;
  Marked marked;
};

struct HuntResult {
  std::optional<Finding> finding;
  Coverage coverage;  ///< Up to the finding.
  bool gave_up_a_batch = false;
};

/// The batches depend on the seed alone, and the earliest failing one wins, so the number of jobs
/// does not change the result.
HuntResult hunt(const Examiner& examiner, const CheckOptions& options);

}  // namespace keymaze
