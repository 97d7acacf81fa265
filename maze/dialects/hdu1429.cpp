// HDU Online Judge 1429: cases `n m T` to the end of the file; reach the exit in fewer than T
// steps.
#include <array>

#include <fmt/core.h>

#include "case_scanner.hpp"
#include "dialects/plain_answer.hpp"
#include "keymaze/writer.hpp"

namespace keymaze {
namespace {

bool opens_case(std::string_view line) { return is_header(line, 3); }

bool read_case(CaseScanner& scanner, Maze& maze) {
  if (!scanner.advance()) return false;
  scanner.begin_case();
  std::array header{Field{"the row count n"}, Field{"the column count m"}, Field{"the deadline T"}};
  scanner.read_header(header);
  const auto& [rows, columns, deadline] = header;
  scanner.read_grid(rows, columns, maze);
  maze.set_deadline(deadline.value);
  return true;
}

std::string write_case(const Maze& maze) {
  return fmt::format("{} {} {}\n{}", maze.rows(), maze.columns(), maze.deadline().value(),
                     write_grid(hdu1429(), maze));
}

}  // namespace

const Dialect& hdu1429() {
  static const Dialect dialect{
      .name = "hdu1429",
      .goal = Goal::reach_exit,
      .has_deadline = true,
      .symbols = {.wall = '*', .start = '@', .exit = '^', .keys = "abcdefghij"},
      .limits = {.min_side = 2, .max_side = 20, .one_exit = true},
      .layout = {.between_cases = "\n"},
      .opens_case = opens_case,
      .read_case = read_case,
      .write_case = write_case,
      .write_answer = write_plain_answer,
  };
  return dialect;
}

}  // namespace keymaze
