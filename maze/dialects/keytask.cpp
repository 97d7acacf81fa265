// "Key Task", CERC 2007: cases `R C` up to `0 0`; reach any exit.
#include <array>

#include <fmt/core.h>

#include "case_scanner.hpp"
#include "keymaze/writer.hpp"
#include "text.hpp"

namespace keymaze {
namespace {

bool opens_case(std::string_view line) { return is_header(line, 2); }

bool read_case(CaseScanner& scanner, Maze& maze) {
  if (!scanner.advance()) return false;
  scanner.begin_case();
  std::array header{Field{"the row count R"}, Field{"the column count C"}};
  scanner.read_header(header);
  const auto& [rows, columns] = header;
  if (rows.value == 0 && columns.value == 0) {
    if (scanner.advance()) {
      scanner.fail(text::skip_blanks(scanner.line()), "there is text after the closing '0 0'");
    }
    return false;
  }
  scanner.read_grid(rows, columns, maze);
  return true;
}

std::string write_case(const Maze& maze) {
  return fmt::format("{} {}\n{}\n", maze.rows(), maze.columns(), write_grid(keytask(), maze));
}

std::string write_answer(Answer answer) {
  if (!answer) return "The poor student is trapped!";
  return fmt::format("Escape possible in {} steps.", *answer);
}

}  // namespace

const Dialect& keytask() {
  static const Dialect dialect{
      .name = "keytask",
      .aliases = {"hdu1885", "cerc07k"},
      .goal = Goal::reach_exit,
      .symbols = {.start = '*', .exit = 'X', .keys = "byrg"},
      .limits = {.max_side = 100},
      .layout = {.terminator = "0 0\n"},
      .opens_case = opens_case,
      .read_case = read_case,
      .write_case = write_case,
      .write_answer = write_answer,
  };
  return dialect;
}

}  // namespace keymaze
