#include "languages/build.hpp"

#include <cstdlib>
#include <sstream>

#include <fmt/core.h>
#include <unistd.h>

namespace keymaze::judge {
namespace {

constexpr Allowance kToolAllowance{
    .seconds = 120, .memory_bytes = 4096 * kMiB, .output_bytes = 16 * kMiB};

}  // namespace

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Words tool_from(const char* variable, const char* usual) {
  const char* value = std::getenv(variable);
  if (value == nullptr) return {usual};
  if (access(value, X_OK) == 0) return {value};  // A path, perhaps with spaces.
  Words words;
  std::istringstream stream(value);
  for (std::string word; stream >> word;) words.push_back(word);
  return words.empty() ? Words{usual} : words;
}

Outcome run_tool(const Words& argv, const Source& source) {
  const Command command{.argv = argv,
                        .environment = {"TMPDIR=" + source.build_folder->path().string()}};
  Outcome outcome = run_process(command, "", kToolAllowance);
  if (outcome.ending == Ending::exited || outcome.ending == Ending::signalled) return outcome;
  throw CompileError(fmt::format("{}{} was stopped: it may use {} s and {} MiB\n", outcome.errors,
                                 argv.front(), kToolAllowance.seconds,
                                 kToolAllowance.memory_bytes / kMiB));
}

std::string complaint_of(const Outcome& outcome) {
  const std::string text = outcome.output + outcome.errors;
  return text.empty() ? "the compiler failed without a message\n" : text;
}

}  // namespace keymaze::judge
