// Holds the reference and every way of the fast solver to the answers recorded for one corpus file.
#include <filesystem>
#include <iostream>

#include "keymaze/files.hpp"
#include "keymaze/properties.hpp"
#include "keymaze/reader.hpp"
#include "keymaze/reference.hpp"
#include "keymaze/writer.hpp"

namespace keymaze {
namespace {

void check_file(std::filesystem::path path) {
  std::ifstream input = open_file(path);
  MazeReader reader(input, {.name = path.string(),
                            .dialect = find_dialect(path.parent_path().filename().string())});
  Solver solver;
  std::vector<Answer> answers;
  for (Maze maze; reader.read(maze);) {
    if (const Violation violation = any_way_differs(solver, maze)) {
      throw InputError(path.string(), {.line = reader.case_line()}, *violation);
    }
    answers.push_back(reference::solve(maze));
  }
  const std::string found = write_answers(reader.dialect(), answers);
  if (answers.empty() || found != read_file(path.replace_extension(".ans"))) {
    throw std::runtime_error(path.string() + " differs from the solvers' answers:\n" + found);
  }
}

}  // namespace
}  // namespace keymaze

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::invalid_argument("usage: corpus_case DIALECT/NAME.in");
    keymaze::check_file(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
