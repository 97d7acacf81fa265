#include "keymaze/validate.hpp"

#include <sstream>

#include <gtest/gtest.h>

namespace keymaze {
namespace {

std::string verdict_on(const std::string& text, const Dialect* dialect = nullptr) {
  try {
    std::istringstream input(text);
    return std::to_string(validate(input, {.name = "f", .dialect = dialect}).cases) + " valid";
  } catch (const InputError& error) {
    const std::string message = error.what();
    return message.substr(0, message.find('\n'));
  }
}

std::string fault_in(const Dialect& dialect, std::string_view rows, Deadline deadline = {}) {
  return broken_limit(dialect, sketch(dialect, rows, deadline)).value_or("none");
}

TEST(Validate, AcceptsTheOfficialLayout) {
  EXPECT_EQ(verdict_on("2 2 1\n@^\n**\n\n2 2 1\n@^\n**\n"), "2 valid");
  EXPECT_EQ(verdict_on("0 0\n"), "0 valid");
  EXPECT_EQ(verdict_on("[\"@aA\"]\n"), "1 valid");
  EXPECT_EQ(verdict_on("###\n#@#\n###\n"), "1 valid");
  // The odd first case puts a blank line at the start of each chunk that is read.
  std::string long_file = "1 3\n*.X\n\n";
  for (int count = 0; count < 3'000; ++count) long_file += "1 2\n*X\n\n";
  EXPECT_EQ(verdict_on(long_file + "0 0\n"), "3001 valid");
}

TEST(Validate, RefusesWhatTheReaderForgives) {
  EXPECT_EQ(verdict_on("1 1\r\n*\r\n"),
            "f:1:4: the line ends with CR; lines must end with LF alone");
  EXPECT_EQ(verdict_on("\xEF\xBB\xBF"
                       "0 0\n"),
            "f:1:1: there is a byte order mark");
  EXPECT_EQ(verdict_on(std::string("\xFF\xFE"
                                   "0\0 \0"
                                   "0\0",
                                   8)),
            "f:1:1: the file is UTF-16");
  EXPECT_EQ(verdict_on("1 1\n* \n\n0 0\n"),
            "f:2:2: there is white space that the layout does not have");
  EXPECT_EQ(verdict_on("1 1\n*\n0 0\n"), "f:3:1: a blank line is missing");
  EXPECT_EQ(verdict_on("1 1\n*\n"), "f:3:1: a blank line is missing");
  EXPECT_EQ(verdict_on("1 1\n\n*\n\n0 0\n"), "f:2:1: a blank line too many");
  EXPECT_EQ(verdict_on("1 1\n*\n\n"), "f:4:1: the closing '0 0' is missing");
  EXPECT_EQ(verdict_on(std::string("\xFE\xFF\0000\0 \0000", 8)), "f:1:1: the file is UTF-16");
  EXPECT_EQ(verdict_on("[\"@aA\"];\n"), "f:1:8: the official layout has no ';' here");
  EXPECT_EQ(verdict_on("0 0"), "f:1:4: no newline ends the file");
  EXPECT_EQ(verdict_on("0 0\n\n"), "f:2:1: the file goes on after its last case");
  EXPECT_EQ(verdict_on("Sample\n0 0\n"), "f:1:1: the official layout has no 'S' here");
  EXPECT_EQ(verdict_on("01 1\n*\n\n0 0\n"), "f:1:1: the official layout has no '0' here");
  EXPECT_EQ(verdict_on("[\n\"@aA\"]\n"), "f:1:2: the line ends early");
  EXPECT_EQ(verdict_on("", &hdu1429()), "f:1:1: there is no maze in the input");
}

TEST(Validate, NamesTheCaseThatBreaksALimit) {
  EXPECT_EQ(verdict_on("2 2 1\n@^\n**\n\n2 2 0\n@^\n**\n"),
            "f:5:1: the deadline T must be positive");
}

TEST(Limits, OfHdu1429) {
  EXPECT_EQ(fault_in(hdu1429(), "@^", 9), "the maze is 1 x 2; each side must be 2 to 20");
  EXPECT_EQ(fault_in(hdu1429(), "@./..", 9), "the maze has 0 exits; it must have one");
  EXPECT_EQ(fault_in(hdu1429(), "@^/^.", 9), "the maze has 2 exits; it must have one");
  EXPECT_EQ(fault_in(hdu1429(), "@^/.."), "the maze has no deadline");
}

TEST(Limits, OfKeyTask) {
  EXPECT_EQ(fault_in(keytask(), "*" + std::string(99, 'b')), "none");
  EXPECT_EQ(fault_in(keytask(), "*" + std::string(100, 'b')),
            "the maze is 1 x 101; each side must be 1 to 100");
  EXPECT_EQ(fault_in(keytask(), "****"), "the maze has 4 starts; it must have one");
  EXPECT_EQ(fault_in(keytask(), "*", 9), "the dialect has no deadline");
  EXPECT_EQ(broken_limit(keytask(), sketch(hdu1429(), "@e")), "there are only 4 colours");
  EXPECT_EQ(broken_limit(keytask(), sketch(leetcode864(), "@")),
            "the maze has another dialect's goal");
}

TEST(Limits, OfLeetCode) {
  EXPECT_EQ(fault_in(leetcode864(), "@aAbB"), "none");
  EXPECT_EQ(fault_in(leetcode864(), "@"), "the maze has no key");
  EXPECT_EQ(fault_in(leetcode864(), "@a"),
            "colour a has 1 keys and 0 doors; it must have exactly one of each");
  EXPECT_EQ(fault_in(leetcode864(), "@bB"),
            "the keys must be the first letters, but b is used and a is not");
  Maze with_exit = sketch(leetcode864(), "@aA.");
  with_exit[{0, 3}] = Tile::exit();
  EXPECT_EQ(broken_limit(leetcode864(), with_exit), "the dialect has no exits");
}

TEST(Limits, OfAdventOfCode) {
  EXPECT_TRUE(
      is_official(aoc2019_18_part2(), sketch(aoc2019_18(), "#####/#@#@#/#####/#@#@#/#####")));
  EXPECT_EQ(fault_in(aoc2019_18(), "###/#@./###"), "the border is open at row 2, column 3");
  EXPECT_EQ(fault_in(aoc2019_18(), "####/#@@#/####"),
            "the maze has 2 starts; it must have one or four");
  EXPECT_EQ(fault_in(aoc2019_18(), "#####/#@ZZ#/#####"),
            "colour z has 0 keys and 2 doors; it must have at most one of each");
  EXPECT_EQ(fault_in(aoc2019_18(), "#####/#@zz#/#####"),
            "colour z has 2 keys and 0 doors; it must have at most one of each");
  EXPECT_EQ(fault_in(aoc2019_18(), "####/#@@#/#@@#/####"), "none");
  EXPECT_EQ(fault_in(aoc2019_18_part2(), "####/#@@#/#@@#/####"),
            "the four starts do not stand at the corners of a 3 x 3 block");
}

}  // namespace
}  // namespace keymaze
