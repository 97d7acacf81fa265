#include "last_words.hpp"

#include <algorithm>
#include <csignal>
#include <optional>
#include <span>

#include <fmt/core.h>

#include "lines.hpp"

namespace keymaze::judge {
namespace {

using Lines = std::span<const std::string_view>;

struct Exception {
  std::string_view message;
  std::string_view line_number;  ///< Of the innermost frame in the user's file.
};

/// From the last line that starts with `opening`; empty when none does.
Lines from_last(Lines lines, std::string_view opening) {
  for (std::size_t index = lines.size(); index-- > 0;) {
    if (lines[index].starts_with(opening)) return lines.subspan(index);
  }
  return {};
}

std::optional<Exception> python_exception(Lines lines, const SourceName& source) {
  const Lines trace = from_last(lines, "Traceback (most recent call last):");
  if (trace.empty()) return std::nullopt;
  const std::string frame = fmt::format("/{}\", line ", source.traced);
  Exception exception;
  for (const std::string_view line : trace.subspan(1)) {
    if (!line.starts_with(' ')) return Exception{line, exception.line_number};
    if (contains(line, frame)) exception.line_number = leading_digits(after(line, frame));
  }
  return std::nullopt;
}

std::optional<Exception> java_exception(Lines lines, const SourceName& source) {
  const Lines trace = from_last(lines, "Exception in thread \"");
  if (trace.empty()) return std::nullopt;
  const std::string frame = fmt::format("({}:", source.traced);
  Exception exception{after(trace.front(), "\" ")};
  const auto own = std::ranges::find_if(trace, [&](auto line) { return contains(line, frame); });
  if (own != trace.end()) exception.line_number = leading_digits(after(*own, frame));
  return exception;
}

std::optional<Exception> uncaught_exception(Lines lines, const SourceName& source) {
  const auto exception = python_exception(lines, source);
  return exception ? exception : java_exception(lines, source);
}

Lines last_lines(Lines lines) { return lines.last(std::min<std::size_t>(lines.size(), 2)); }

}  // namespace

std::vector<std::string> last_words(std::string_view errors, const SourceName& source) {
  const std::vector<std::string_view> lines = lines_of(errors);
  if (const auto exception = uncaught_exception(lines, source)) {
    const std::string message = excerpt(exception->message);
    if (exception->line_number.empty()) return {message};
    return {fmt::format("{}:{}: {}", source.shown, exception->line_number, message)};
  }
  std::vector<std::string> remarks;
  for (const std::string_view line : last_lines(lines)) {
    if (!line.empty()) remarks.push_back("On stderr: " + excerpt(line));
  }
  return remarks;
}

bool ran_out_of_memory(std::string_view errors) {
  const std::vector<std::string_view> lines = lines_of(errors);
  if (const auto exception = uncaught_exception(lines, {})) {
    return contains(exception->message.substr(0, exception->message.find(':')), "MemoryError");
  }
  return std::ranges::any_of(last_lines(lines), [](std::string_view line) {
    return contains(line, "std::bad_alloc") || contains(line, "java.lang.OutOfMemoryError");
  });
}

std::string describe_signal(int number) {
  switch (number) {
    case SIGSEGV:
      return "SIGSEGV, a bad memory access";
    case SIGBUS:
      return "SIGBUS, a bad memory access";
    case SIGABRT:
      return "SIGABRT: an abort, a failed assert, an uncaught exception or a damaged heap";
    case SIGFPE:
      return "SIGFPE, most likely a division by zero";
    case SIGILL:
      return "SIGILL, often a function that ends without returning its value";
    case SIGKILL:
      return "SIGKILL";
    default:
      return fmt::format("signal {}", number);
  }
}

}  // namespace keymaze::judge
