// A dialect is all that one problem statement says: its tiles, the layout of its input, the text of
// its answers and its limits. It is plain data. Take a built-in one, load one from a file with
// <keymaze/dialect_file.hpp>, or build one in code:
//
//     const Dialect lab{.name = "lab", .symbols = {.start = 'S', .exit = 'T', .keys = "ab"},
//                       .limits = {.max_side = 30}, .layout = {.counted = true}};
#pragma once

#include <memory>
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
  std::string_view keys;   ///< In colour order.
  std::string_view doors;  ///< In the same order. If empty, a door is its key in upper case.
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
  bool needs_exit = false;  ///< At least one. `one_exit` implies it.
  bool square = false;
  std::optional<int> max_cases;  ///< In one file.
  /// The judge's limits for one file.
  std::optional<double> seconds;
  std::optional<int> memory_mib;
};

/// How one maze is written.
enum class CaseFormat : std::uint8_t { header_and_rows, json_array, bare_grid };

/// How cases make up a file. The texts between, after and at the end are whole lines.
struct Layout {
  bool one_case = false;
  std::string_view between_cases;
  std::string_view terminator;
  std::string_view after_case;
  bool counted = false;  ///< The first line is the number of cases.
  CaseFormat format = CaseFormat::header_and_rows;
  /// A pattern with `{rows}` and `{columns}`, or `{side}`, and perhaps `{deadline}`. If it is
  /// empty, the header is those numbers in that order.
  std::string_view header;
};

/// The line that answers a case. `{case}` stands for the case's number, from 1.
struct AnswerText {
  std::string_view steps = "{steps}";
  std::string_view none = "-1";
  /// No judge reads the output: a person picks the number out of whatever is printed.
  bool free_form = false;
};

struct Dialect {
  std::string_view name;
  std::vector<std::string_view> aliases;
  Goal goal = Goal::reach_exit;
  bool has_deadline = false;
  Symbols symbols;
  Limits limits;
  Layout layout;

  // Prefer the functions of <keymaze/writer.hpp> and <keymaze/reader.hpp>, which work for every
  // dialect. These four are set only in built-in dialects, and in a copy they still use the
  // original's symbols. For a text that the fields cannot describe, set your own `write_case` or
  // `write_answer`, and the writer will call it.
  bool (*opens_case)(std::string_view line) = nullptr;
  bool (*read_case)(CaseScanner& scanner, Maze& maze) = nullptr;
  std::string (*write_case)(const Maze& maze) = nullptr;
  std::string (*write_answer)(Answer answer) = nullptr;

  AnswerText answers;
  /// The built-in dialect that this is, or was copied from.
  const Dialect& (*original)() = nullptr;
  /// Owns the texts that the fields view, unless they are literals. Copies share it.
  std::shared_ptr<const void> storage;

  int colour_count() const { return static_cast<int>(symbols.keys.size()); }
  char symbol_of(Tile tile) const;
  std::optional<Tile> tile_of(char symbol) const;

  /// The most cases that one file may hold.
  int most_cases() const;
  /// Whether the statement gives no limits, only real inputs of one shape.
  bool is_puzzle() const { return limits.puzzle_side.has_value(); }
};

const Dialect& hdu1429();
const Dialect& keytask();
const Dialect& leetcode864();
const Dialect& aoc2019_18();
/// `--part 2`: reading splits the start into four, and writing joins them again.
const Dialect& aoc2019_18_part2();
const Dialect& boj1194();

/// The same puzzle with its start split into four walkers; nothing if it has no such part.
std::optional<Dialect> part_two(const Dialect& dialect);

/// The built-in dialects. New ones are added at the end.
std::span<const Dialect* const> all_dialects();

/// By name or alias; null when there is none.
const Dialect* find_dialect(std::string_view name);

}  // namespace keymaze
