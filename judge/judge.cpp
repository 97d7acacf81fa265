// Makes a Program of a source file or a command.
#include "keymaze/judge.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>

#include <fmt/core.h>

#include "keymaze/files.hpp"
#include "languages/build.hpp"
#include "lines.hpp"
#include "program_subject.hpp"
#include "system/descriptor.hpp"

namespace keymaze::judge {
namespace {

using Builder = Build (*)(const Source&, const Limits&);

Builder builder_for(const std::filesystem::path& file) {
  std::string extension = file.extension();
  if (extension == ".C") return build_cpp;
  for (char& symbol : extension) {
    symbol = static_cast<char>(std::tolower(static_cast<unsigned char>(symbol)));
  }
  if (extension == ".c") return build_c;
  if (extension == ".py" || extension == ".py3") return build_python;
  if (extension == ".java") return build_java;
  constexpr std::array kCpp{".cpp", ".cc", ".cxx", ".c++", ".cp"};
  if (std::ranges::find(kCpp, extension) != kCpp.end()) return build_cpp;
  throw SetupError(fmt::format(
      "{}: not a .c, .cpp, .py or .java file; give any other program as a command after --",
      file.string()));
}

std::string read_source(const std::filesystem::path& file) try {
  std::string text = read_file(file);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
} catch (const FileError& error) {
  throw SetupError(error.what());
}

bool is_leetcode_class(const Dialect& dialect, std::string_view text) {
  return dialect.name == leetcode864().name && contains(text, "shortestPathAllKeys") &&
         (contains(text, "class Solution") || contains(text, "struct Solution"));
}

/// Many Advent of Code programs take the name of their input file.
bool wants_file_argument(const Dialect& dialect, std::string_view text) {
  return dialect.layout.one_case && (contains(text, "argv[1]") || contains(text, "args[0]"));
}

/// In `python3 typo.py` the interpreter would start and fail, which would look like a crash.
void require_script(const std::string& argument) {
  constexpr std::array kScripts{".py", ".jar", ".java", ".js", ".rb", ".pl", ".sh", ".lua", ".php"};
  const std::filesystem::path file = argument;
  const bool is_script = std::ranges::find(kScripts, file.extension().string()) != kScripts.end();
  std::error_code ignored;
  if (is_script && !argument.starts_with('-') && !exists(file, ignored)) {
    fail_to("read " + argument, ENOENT);
  }
}

/// Starts the command and stops it at once, so that a failure to start is an error here.
void require_startable(const Command& command) {
  const Descriptor nothing = make_memory_file("");
  const int stream = nothing.number();
  const Child trial([&] { return spawn(command, {stream, stream, stream}); });
}

}  // namespace

Program from_source(const std::filesystem::path& file, const Dialect& dialect,
                    const Limits& limits) {
  Source source{.path = file, .text = read_source(file)};
  const Builder builder = builder_for(file);
  source.is_leetcode_class = is_leetcode_class(dialect, source.text);
  source.build_folder = std::make_shared<ScratchFolder>();
  Build build = builder(source, limits);
  if (wants_file_argument(dialect, source.text)) {
    build.plain.command.argv.emplace_back("input.txt");
    if (build.sanitized) build.sanitized->command.argv.emplace_back("input.txt");
  }
  Command trial = build.plain.command;
  trial.folder = source.build_folder->path();
  require_startable(trial);

  Program program{.notes = std::move(build.notes)};
  program.subject = std::make_unique<ProgramSubject>(std::move(build.plain), dialect, limits);
  if (build.sanitized) {
    program.sanitized =
        std::make_unique<SanitizedSubject>(std::move(*build.sanitized), dialect, limits);
  }
  return program;
}

Program from_command(std::vector<std::string> argv, const Dialect& dialect, const Limits& limits) {
  if (argv.empty()) throw SetupError("the command is empty");
  if (argv.size() > 1) require_script(argv[argv.size() > 2 && argv[1] == "-jar" ? 2 : 1]);
  Executable executable{.command = {.argv = std::move(argv)}};
  require_startable(executable.command);
  return {.subject = std::make_unique<ProgramSubject>(std::move(executable), dialect, limits)};
}

}  // namespace keymaze::judge
