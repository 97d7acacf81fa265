// The forms in which `check` reports: the terminal, JSON, JUnit XML and the page.
#pragma once

#include <string>
#include <vector>

#include "commands.hpp"
#include "keymaze/report.hpp"

namespace keymaze::cli {

/// A whole run of `check`.
struct CheckRun {
  std::string subject;
  /// One for each dialect that was checked. Only the last can have failed.
  std::vector<Report> reports;
  std::string compiler_output;
  std::string repeat_command;
};

std::string terminal_report(const CheckRun& run, bool colour);
std::string json_report(const CheckRun& run);
std::string junit_report(const CheckRun& run);
/// The last report must have a failure.
std::string html_report(const CheckRun& run);

/// The words as a POSIX shell must be given them.
std::string shell_line(const std::vector<std::string>& words);

}  // namespace keymaze::cli
