#include "keymaze/report.hpp"

#include <algorithm>

#include "keymaze/writer.hpp"

namespace keymaze {

void Coverage::add(const Maze& maze, Answer answer, std::string_view family, bool extreme) {
  ++cases;
  ++by_family[family];
  if (answer) ++solvable;
  if (extreme) ++extremes;
  most_rows = std::max(most_rows, maze.rows());
  most_columns = std::max(most_columns, maze.columns());
  most_colours = std::max(most_colours, static_cast<int>(maze.colours(Tile::Kind::key).size()));
  longest_route = std::max(longest_route, answer.value_or(0));
}

void Coverage::add(const Coverage& other) {
  cases += other.cases;
  for (const auto& [family, count] : other.by_family) by_family[family] += count;
  solvable += other.solvable;
  extremes += other.extremes;
  most_rows = std::max(most_rows, other.most_rows);
  most_columns = std::max(most_columns, other.most_columns);
  most_colours = std::max(most_colours, other.most_colours);
  longest_route = std::max(longest_route, other.longest_route);
}

std::string Report::input_text() const { return write_input(*dialect, failure.value().input); }

std::string Report::expected_text() const {
  return write_answers(*dialect, failure.value().expected);
}

std::string Report::actual_text() const {
  const Reply& reply = failure.value().reply;
  return reply.output ? *reply.output : write_answers(*dialect, reply.answers);
}

}  // namespace keymaze
