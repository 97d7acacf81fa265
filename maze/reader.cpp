#include "keymaze/reader.hpp"

#include <sstream>

#include "case_scanner.hpp"

namespace keymaze {

MazeReader::MazeReader(std::istream& input, ReadOptions options)
    : scanner_(std::make_unique<CaseScanner>(input, std::move(options))) {}

MazeReader::~MazeReader() = default;

const Dialect& MazeReader::dialect() const { return scanner_->dialect(); }

bool MazeReader::read(Maze& maze) { return dialect().read_case(*scanner_, maze); }

std::int64_t MazeReader::case_line() const { return scanner_->case_line(); }

Batch read_mazes(const Dialect& dialect, std::string_view text) {
  std::istringstream input{std::string(text)};
  MazeReader reader(input, {.dialect = &dialect});
  Batch mazes;
  for (Maze maze; reader.read(maze);) mazes.push_back(maze);
  return mazes;
}

}  // namespace keymaze
