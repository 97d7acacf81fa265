#include "saved_failures.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "keymaze/assumptions.hpp"
#include "keymaze/files.hpp"
#include "keymaze/validate.hpp"
#include "keymaze/writer.hpp"

namespace keymaze {
namespace {

namespace fs = std::filesystem;

std::string prefix_for(const Dialect& dialect) {
  return fmt::format("{}{}-", dialect.name, dialect.limits.split_start ? ".part2" : "");
}

/// Throws std::runtime_error with the reason when the file must not be used.
Batch load(const Dialect& dialect, const fs::path& path, const CheckOptions& options) {
  std::ifstream file = open_file(path);
  MazeReader reader(file, {.name = path.string(), .dialect = &dialect});
  const bool keep_to_puzzle = std::ranges::all_of(options.families, &Family::puzzle_like);
  Batch input;
  for (Maze maze; reader.read(maze); input.push_back(maze)) {
    const auto unfit = [&](std::string_view cause) {
      return InputError(path.string(), {.line = reader.case_line()}, cause);
    };
    if (const auto fault = broken_limit(dialect, maze)) throw unfit(*fault);
    if (keep_to_puzzle && !keeps_assumptions(dialect, maze)) {
      throw unfit("the puzzle's real inputs are never like this");
    }
  }
  return input;
}

}  // namespace

fs::path save_failure(const Dialect& dialect, const Batch& input, const fs::path& folder) {
  const std::string text = write_input(dialect, input);
  fs::path path = folder / fmt::format("{}{}.in", prefix_for(dialect), fingerprint(text).substr(8));
  write_file(path, text);
  return path;
}

std::vector<Batch> load_failures(const Dialect& dialect, const CheckOptions& options,
                                 std::vector<std::string>& notes) {
  if (!options.out) return {};
  std::set<std::pair<std::uintmax_t, fs::path>> by_size;
  std::error_code no_folder_yet;
  for (const fs::directory_entry& entry : fs::directory_iterator(*options.out, no_folder_yet)) {
    const fs::path& path = entry.path();
    if (path.extension() == ".in" && path.filename().string().starts_with(prefix_for(dialect))) {
      std::error_code unknown_size;
      by_size.emplace(entry.file_size(unknown_size), path);
    }
  }
  std::vector<Batch> saved;
  for (const auto& [size, path] : by_size) {
    try {
      if (Batch input = load(dialect, path, options); !input.empty())
        saved.push_back(std::move(input));
    } catch (const std::runtime_error& error) {
      notes.push_back(fmt::format("a saved failure was left out: {}", error.what()));
    }
  }
  return saved;
}

}  // namespace keymaze
