// A dialect is one problem statement's way of writing mazes and answers. Each is defined in one
// file under maze/dialects/.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "keymaze/maze.hpp"

namespace keymaze {

class CaseScanner;

struct Symbols {
  char wall = '#';
  char floor = '.';
  char start = '@';
  std::optional<char> exit;
  std::string_view keys;  ///< In colour order. A door is its key in upper case.
};

/// How many keys and doors the statement allows of each colour.
enum class Pairing : std::uint8_t {
  any,
  at_most_one,  ///< At most one key and one door.
  exactly_one,  ///< The first k colours, k >= 1, have one key and one door each.
};

/// What the statement promises about its mazes. `solve` does not rely on any of it.
struct Limits {
  int min_side = 1;
  int max_side = kMaxSide;
  bool walled = false;
  bool one_exit = false;
  bool four_walkers = false;  ///< Four walkers may stand in for the one.
  Pairing pairing = Pairing::any;
  /// For a puzzle, the side of its real inputs. Programs may rely on the shape of those too.
  std::optional<int> puzzle_side;
  /// The file shows one start, which stands for the four walkers of `split_into_four`.
  bool split_start = false;
};

/// How cases make up a file.
struct Layout {
  bool one_case = false;
  std::string_view between_cases;
  std::string_view terminator;
};

struct Dialect {
  std::string_view name;
  std::vector<std::string_view> aliases;
  Goal goal = Goal::reach_exit;
  bool has_deadline = false;
  Symbols symbols;
  Limits limits;
  Layout layout;

  /// Whether a file in this dialect could begin with this line.
  bool (*opens_case)(std::string_view line) = nullptr;
  /// Reads the next case into `maze`; false at the end of the input. Use MazeReader.
  bool (*read_case)(CaseScanner& scanner, Maze& maze) = nullptr;
  /// One case in the official layout. Use `write_input` for a whole file.
  std::string (*write_case)(const Maze& maze) = nullptr;
  /// The line that the judge expects, without its newline.
  std::string (*write_answer)(Answer answer) = nullptr;

  int colour_count() const { return static_cast<int>(symbols.keys.size()); }
  char symbol_of(Tile tile) const;
  std::optional<Tile> tile_of(char symbol) const;
};

const Dialect& hdu1429();
const Dialect& keytask();
const Dialect& leetcode864();
const Dialect& aoc2019_18();
/// `--part 2`: reading splits the start into four, and writing joins them again.
const Dialect& aoc2019_18_part2();

std::span<const Dialect* const> all_dialects();

/// By name or alias; null when there is none.
const Dialect* find_dialect(std::string_view name);

}  // namespace keymaze
