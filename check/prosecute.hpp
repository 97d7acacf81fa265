// From a finding to a failure that is fit to show: small, repeatable, and confirmed by the
// reference. This is where a right program is protected from being accused.
#pragma once

#include "hunt.hpp"

namespace keymaze {

struct Charge {
  Verdict verdict = Verdict::flaky;
  Failure failure;
};

/// Throws std::logic_error if the reference contradicts the fast solver: that is our fault.
Charge prosecute(const Examiner& examiner, Finding finding, const CheckOptions& options);

}  // namespace keymaze
