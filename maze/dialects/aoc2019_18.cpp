// Advent of Code 2019 day 18, "Many-Worlds Interpretation": one bare grid a file.
#include "case_scanner.hpp"
#include "dialects/plain_answer.hpp"
#include "keymaze/transform.hpp"
#include "keymaze/writer.hpp"
#include "text.hpp"
#include "title.hpp"

namespace keymaze {
namespace {

// Every letter is a tile here, so a row of mostly letters and no start may as well be a title.
bool opens_case(std::string_view line) {
  if (line.find('@') != std::string_view::npos) return true;
  return !is_title(line) &&
         (is_row(aoc2019_18(), line) || text::without_blanks(line).starts_with("##"));
}

bool is_all_wall(std::string_view line) {
  return text::without_blanks(line).find_first_not_of('#') == std::string::npos;
}

bool read_case(CaseScanner& scanner, Maze& maze) {
  if (!scanner.advance()) {
    if (scanner.case_line() == 0) scanner.fail(0, "there is no maze in the input");
    return false;
  }
  scanner.begin_case();
  bool after_wall = false;
  std::int64_t previous_line = 0;
  int adjacent_rows = 0;
  do {
    // Blank lines mean nothing, so two walled grids would otherwise read as one with two walkers.
    const bool after_gap = scanner.line_number() > previous_line + 1;
    const bool wall = is_all_wall(scanner.line());
    if (after_gap && after_wall && wall && adjacent_rows > 0 && scanner.starts_seen() > 0) {
      scanner.fail(0, "a second grid begins here, but an aoc2019-18 file holds one");
    }
    scanner.add_row(0, scanner.line().size());
    if (!after_gap && previous_line != 0) ++adjacent_rows;
    previous_line = scanner.line_number();
    after_wall = wall;
  } while (scanner.advance());
  scanner.finish_rows(maze);
  return true;
}

std::string write_case(const Maze& maze) { return write_grid(aoc2019_18(), maze); }

bool read_part2(CaseScanner& scanner, Maze& maze) {
  if (!read_case(scanner, maze)) return false;
  if (scanner.starts_seen() == kMaxWalkers) return true;  // as in the statement's later examples
  try {
    maze = split_into_four(maze);
  } catch (const std::invalid_argument& cause) {
    scanner.fail_case(cause.what());
  }
  return true;
}

std::string write_part2(const Maze& maze) {
  return write_case(joined_into_one(maze).value_or(maze));
}

}  // namespace

const Dialect& aoc2019_18() {
  static const Dialect dialect{
      .name = "aoc2019-18",
      .goal = Goal::collect_keys,
      .symbols = {.keys = "abcdefghijklmnopqrstuvwxyz"},
      .limits = {.min_side = 3,
                 .walled = true,
                 .four_walkers = true,
                 .pairing = Pairing::at_most_one,
                 .puzzle_side = 81},
      .layout = {.one_case = true},
      .opens_case = opens_case,
      .read_case = read_case,
      .write_case = write_case,
      .write_answer = write_plain_answer,
  };
  return dialect;
}

const Dialect& aoc2019_18_part2() {
  static const Dialect dialect = [] {
    Dialect part2 = aoc2019_18();
    part2.limits.split_start = true;
    part2.read_case = read_part2;
    part2.write_case = write_part2;
    return part2;
  }();
  return dialect;
}

}  // namespace keymaze
