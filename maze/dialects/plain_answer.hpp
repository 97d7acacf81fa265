#pragma once

#include <string>

#include "keymaze/maze.hpp"

namespace keymaze {

/// The steps, or -1: how most statements want the answer.
inline std::string write_plain_answer(Answer answer) { return std::to_string(answer.value_or(-1)); }

}  // namespace keymaze
