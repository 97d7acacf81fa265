// Prepares a Python source: checks its syntax and finds the interpreter itself.
#include <fmt/core.h>

#include "embedded/check_syntax_python.hpp"
#include "embedded/leetcode_python.hpp"
#include "languages/build.hpp"
#include "lines.hpp"

namespace keymaze::judge {
namespace {

constexpr int kSyntaxErrorStatus = 65;  // As in drivers/check_syntax.py.

}  // namespace

Build build_python(const Source& source, const Limits& /*limits*/) {
  const ScratchFolder& folder = *source.build_folder;
  const Words python = tool_from("PYTHON", "python3");
  const std::string checker = folder.write("check_syntax.py", embedded::check_syntax_python);
  const Outcome check = run_tool(joined(python, {checker, source.path}), source);
  if (check.code == kSyntaxErrorStatus) throw CompileError(check.errors);
  const std::vector<std::string_view> lines = lines_of(check.output);
  if (!check.succeeded() || lines.size() < 2) {
    throw SetupError(fmt::format("{} does not work:\n{}", python.front(), complaint_of(check)));
  }

  // `python3` may be a shim that takes longer than a whole run, so the checker names what is
  // behind.
  Words argv(lines.end() - 2, lines.end());
  if (source.is_leetcode_class) {
    argv.push_back(folder.write("leetcode_driver.py", embedded::leetcode_python));
  }
  argv.push_back(absolute(source.path));
  // A fixed hash seed makes the order of a set, and so a failure, repeat.
  return {
      .plain = {.command = {.argv = argv, .environment = {"PYTHONHASHSEED=0", "ONLINE_JUDGE=1"}},
                .speed = kPythonSpeed,
                .source = {source.path, source.path.filename()},
                .build_folder = source.build_folder}};
}

}  // namespace keymaze::judge
