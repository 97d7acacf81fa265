// Mazes and answers as text, in exactly the layout that a judge uses.
#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "keymaze/dialect.hpp"

namespace keymaze {

/// The grid alone, one string a row.
std::vector<std::string> write_rows(const Dialect& dialect, const Maze& maze);

/// The grid alone, with a newline after each row.
std::string write_grid(const Dialect& dialect, const Maze& maze);

/// A whole input file.
std::string write_input(const Dialect& dialect, std::span<const Maze> mazes);

/// A whole output file.
std::string write_answers(const Dialect& dialect, std::span<const Answer> answers);

/// The answer for which `write_answer` gives exactly this line, if there is one.
std::optional<Answer> parse_answer(const Dialect& dialect, std::string_view line);

/// For test failures and debugging: `#` wall, `@` start, `^` exit, colours from `a`.
std::ostream& operator<<(std::ostream& out, const Maze& maze);

}  // namespace keymaze
