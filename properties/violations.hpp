// The two comparisons that most properties end in.
#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "keymaze/properties.hpp"

namespace keymaze {

inline std::string answer_text(Answer answer) {
  return answer ? std::to_string(*answer) : "no answer";
}

inline Violation unless_equal(Answer wanted, Answer got, std::string_view when) {
  if (wanted == got) return std::nullopt;
  return fmt::format("{}: {} instead of {}", when, answer_text(got), answer_text(wanted));
}

inline Violation route_violation(const Solution& solution, const Maze& maze) {
  if (!solution.steps) return std::nullopt;
  if (std::ssize(solution.route) != *solution.steps) {
    return fmt::format("the route has {} steps, not {}", solution.route.size(), *solution.steps);
  }
  return replay_fault(solution.route, maze);
}

}  // namespace keymaze
