// Somebody else's program as a Subject: built, run under limits, and its output read. Linux only.
// The limits stop accidents; this is not a security sandbox. See docs/programs.md.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "keymaze/dialect.hpp"
#include "keymaze/subject.hpp"

namespace keymaze::judge {

/// The program does not compile. `what()` is the compiler's output, which may not be UTF-8.
class CompileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Something that is not the program's fault, such as a missing file or compiler. `Subject::run`
/// throws it too, when the machine can no longer start a process.
class SetupError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Limits {
  /// For one run. Without it, the limit follows the language and the size of the mazes.
  std::optional<double> seconds;
  int memory_mib = 512;
  bool sanitize = true;
};

struct Program {
  std::unique_ptr<Subject> subject;
  /// The ASan and UBSan build of a C or C++ source, or null. Its only ending that says anything
  /// about the program is `undefined_behavior`.
  std::unique_ptr<Subject> sanitized;
  /// Sentences for the user on how the program was built.
  std::vector<std::string> notes;
};

/// Builds a C, C++, Python or Java file in a scratch folder. Throws CompileError or SetupError.
Program from_source(const std::filesystem::path& file, const Dialect& dialect,
                    const Limits& limits);

/// A command that runs in the current folder, with no shell. Throws SetupError.
Program from_command(std::vector<std::string> argv, const Dialect& dialect, const Limits& limits);

/// From now on SIGINT, SIGTERM, SIGHUP and SIGQUIT kill every running program, remove the scratch
/// folders and end this process by the same signal. A run that is cut short never returns.
void clean_up_on_signals();

}  // namespace keymaze::judge
