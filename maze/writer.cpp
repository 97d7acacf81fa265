#include "keymaze/writer.hpp"

#include <charconv>
#include <ostream>

namespace keymaze {

std::vector<std::string> write_rows(const Dialect& dialect, const Maze& maze) {
  std::vector<std::string> rows(maze.rows(), std::string(maze.columns(), ' '));
  for (const Position at : maze.positions()) rows[at.row][at.column] = dialect.symbol_of(maze[at]);
  return rows;
}

std::string write_grid(const Dialect& dialect, const Maze& maze) {
  std::string text;
  for (const std::string& row : write_rows(dialect, maze)) text.append(row).push_back('\n');
  return text;
}

std::string write_input(const Dialect& dialect, std::span<const Maze> mazes) {
  assert(!dialect.layout.one_case || mazes.size() == 1);
  std::string text;
  for (const Maze& maze : mazes) {
    if (!text.empty()) text += dialect.layout.between_cases;
    text += dialect.write_case(maze);
  }
  return text.append(dialect.layout.terminator);
}

std::string write_answers(const Dialect& dialect, std::span<const Answer> answers) {
  std::string text;
  for (const Answer answer : answers) text.append(dialect.write_answer(answer)).push_back('\n');
  return text;
}

std::optional<Answer> parse_answer(const Dialect& dialect, std::string_view line) {
  if (line == dialect.write_answer(std::nullopt)) return Answer{};
  const std::size_t number = line.find_first_of("-0123456789");
  if (number == std::string_view::npos) return std::nullopt;
  int steps = 0;
  std::from_chars(line.data() + number, line.data() + line.size(), steps);
  if (line != dialect.write_answer(steps)) return std::nullopt;
  return Answer{steps};
}

std::ostream& operator<<(std::ostream& out, const Maze& maze) {
  const Dialect every_tile{.symbols = {.exit = '^', .keys = "abcdefghijklmnopqrstuvwxyz"}};
  out << maze.rows() << " x " << maze.columns();
  if (maze.goal() == Goal::collect_keys) out << ", collect the keys";
  if (maze.deadline()) out << ", T = " << *maze.deadline();
  return out << '\n' << write_grid(every_tile, maze);
}

}  // namespace keymaze
