// Holds mazes and files to a statement's official limits and layout.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

#include "keymaze/reader.hpp"

namespace keymaze {

/// The first official limit that the maze breaks, if any.
std::optional<std::string> broken_limit(const Dialect& dialect, const Maze& maze);

inline bool is_official(const Dialect& dialect, const Maze& maze) {
  return !broken_limit(dialect, maze);
}

struct ValidFile {
  const Dialect* dialect = nullptr;
  std::int64_t cases = 0;
};

/// A file is valid when its mazes keep the limits and its bytes are those that `write_input`
/// gives for them. Throws InputError at the first fault.
ValidFile validate(std::istream& input, const ReadOptions& options);

}  // namespace keymaze
