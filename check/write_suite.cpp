// The folder's `.keymaze-suite` lists each file that was written there, as a fingerprint and a name
// a line. That is how our own files are told from the user's.
#include <map>
#include <sstream>

#include <fmt/core.h>

#include "keymaze/files.hpp"
#include "keymaze/test_data.hpp"
#include "keymaze/writer.hpp"

namespace keymaze {
namespace {

namespace fs = std::filesystem;
using TextByName = std::map<std::string, std::string>;

bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

TextByName read_fingerprints(const fs::path& list) {
  TextByName fingerprints;
  std::istringstream lines(is_taken(list) ? read_file(list) : "");
  for (std::string print, name; lines >> print >> name;) fingerprints[name] = print;
  return fingerprints;
}

}  // namespace

void write_suite(const Dialect& dialect, const std::vector<SuiteFile>& suite,
                 const fs::path& folder) {
  TextByName files;
  for (const SuiteFile& file : suite) {
    files[file.name + ".in"] = write_input(dialect, file.mazes);
    files[file.name + ".ans"] = write_answers(dialect, file.answers);
  }

  const fs::path list = folder / ".keymaze-suite";
  TextByName fingerprints = read_fingerprints(list);
  for (const auto& [name, text] : files) {
    if (is_taken(folder / name)) {
      const std::string present = read_file(folder / name);
      if (present != text && fingerprint(present) != fingerprints[name]) {
        throw FileError(
            fmt::format("{} is not as keymaze wrote it, so nothing was written; move it or choose "
                        "another folder",
                        (folder / name).string()));
      }
    }
    fingerprints[name] = fingerprint(text);
  }

  for (const auto& [name, text] : files) write_file(folder / name, text);
  std::string lines;
  for (const auto& [name, print] : fingerprints) lines += fmt::format("{} {}\n", print, name);
  write_file(list, lines);
}

}  // namespace keymaze
