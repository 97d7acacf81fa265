// Small mazes with which to question a subject. They are the same for every seed, so that a
// diagnosis does not depend on how the failure was found.
#pragma once

#include <cstddef>
#include <functional>

#include "keymaze/dialect.hpp"

namespace keymaze {

/// Up to `count` small mazes of the default families for which `wanted` is true. A program that
/// takes one maze a run gets a quarter of them.
Batch probes(const Dialect& dialect, std::size_t count,
             const std::function<bool(const Maze&)>& wanted);

}  // namespace keymaze
