// Short sentences on a failure, named or not: how the output is wrong, and what small changes to
// the maze make the failure come and go.
#pragma once

#include <string>
#include <vector>

#include "hunt.hpp"

namespace keymaze {

std::vector<std::string> observe(const Examiner& examiner, const Finding& finding);

/// How an output that is not one well-formed line a case differs from the right one.
std::string point_at_difference(std::string_view expected, std::string_view actual);

}  // namespace keymaze
