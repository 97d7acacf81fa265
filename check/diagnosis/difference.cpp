#include <algorithm>

#include <fmt/core.h>

#include "diagnosis/observe.hpp"

namespace keymaze {
namespace {

/// Without what a judge forgives: trailing spaces, CRs and trailing blank lines.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

std::string compare_line(std::size_t number, std::string_view wanted, std::string_view got) {
  const std::size_t column = std::ranges::mismatch(wanted, got).in1 - wanted.begin();
  wanted.remove_prefix(column);
  got.remove_prefix(column);
  while (!wanted.empty() && !got.empty() && wanted.back() == got.back()) {
    wanted.remove_suffix(1);
    got.remove_suffix(1);
  }
  got = got.substr(0, 40);
  const std::string place = fmt::format("Line {}, column {}", number, column + 1);
  if (got.empty()) return fmt::format("{}: \"{}\" is missing.", place, wanted);
  if (wanted.empty()) return fmt::format("{}: \"{}\" should not be there.", place, got);
  return fmt::format("{}: \"{}\" should be \"{}\".", place, got, wanted);
}

}  // namespace

std::string point_at_difference(std::string_view expected, std::string_view actual) {
  const std::vector<std::string_view> wanted = lines_of(expected);
  const std::vector<std::string_view> got = lines_of(actual);
  if (got.empty()) return "It printed nothing.";
  const auto [right, wrong] = std::ranges::mismatch(wanted, got);
  if (wanted.size() == got.size() && right != wanted.end()) {
    return compare_line(right - wanted.begin() + 1, *right, *wrong);
  }
  const auto counted = [](std::size_t count, std::string_view noun) { return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"); };
  return fmt::format("It printed {} for {}; each case gets exactly one.", counted(got.size(), "line"), counted(wanted.size(), "case"));
}

}  // namespace keymaze
