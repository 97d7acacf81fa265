// The report for people.
#include <algorithm>
#include <ostream>
#include <utility>

#include <fmt/color.h>
#include <fmt/format.h>

#include "keymaze/prose.hpp"
#include "keymaze/report.hpp"
#include "keymaze/solver.hpp"

namespace keymaze {
namespace {

// A 20 x 20 maze is shown whole. Of a taller one, which is saved anyway, a glimpse will do.
constexpr std::ptrdiff_t kMostInputLines = 23;
constexpr std::size_t kGlimpseLines = 6;
constexpr std::size_t kMostOutputLines = 3;
constexpr std::size_t kMostRouteLines = 4;

std::string label(std::string_view name) { return fmt::format("{:<10}", name); }

std::string field(std::string_view name, std::string_view text) {
  return wrapped(text, label(name));
}

/// Text whose line breaks matter, under one label, cut to `most` lines of `width` bytes.
std::string block(std::string_view name, std::string_view text, std::size_t most,
                  std::size_t width) {
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  if (text.empty()) return label(name) + "(nothing)\n";
  std::string shown;
  for (std::size_t count = 0; count < most && !text.empty(); ++count) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!line.empty() || count == 0)
      shown += label(count == 0 ? name : "") + printable(line.substr(0, width));
    shown += line.size() > width ? "...\n" : "\n";
  }
  if (text.empty()) return shown;
  return shown +
         fmt::format("{}... and {} more lines\n", label(""), std::ranges::count(text, '\n') + 1);
}

std::string headline(const Report& report, bool colour) {
  const auto style = fmt::emphasis::bold |
                     fg(report.passed() ? fmt::terminal_color::green : fmt::terminal_color::red);
  return fmt::format("{}: {}, {}{} in {:.2f} s, seed {}\n",
                     fmt::format(colour ? style : fmt::text_style{}, "{}", name_of(report.verdict)),
                     report.dialect->name, report.passed() ? "" : "after ",
                     counted(report.coverage.cases, "maze"), report.seconds, report.seed);
}

std::string describe_coverage(const Report& report) {
  const Coverage& coverage = report.coverage;
  std::vector<std::string> families;
  for (const auto& [family, count] : coverage.by_family)
    families.push_back(fmt::format("{}={}", family, count));
  std::string covered =
      fmt::format("{} solvable and {} extreme; up to {} x {} cells, {} colours and {} steps",
                  coverage.solvable, coverage.extremes, coverage.most_rows, coverage.most_columns,
                  coverage.most_colours, coverage.longest_route);
  if (report.sanitized_cases > 0)
    covered += fmt::format("; {} also under ASan and UBSan", report.sanitized_cases);
  return field("covered", covered) + field("families", fmt::format("{}", fmt::join(families, " ")));
}

std::string describe_route(const Dialect& dialect, const Failure& failure,
                           const Presentation& presentation) {
  if (!failure.expected.back()) return {};
  const Maze& maze = failure.input.back();
  const Route route = Solver().solve(maze, {.route = true}).route;
  std::string text = block("route", spell(route, maze), 1, 66);
  if (!presentation.tell_route) return text;
  const std::vector<std::string> lines = presentation.tell_route(dialect, maze, route);
  if (lines.size() > kMostRouteLines) return text;
  for (const std::string& line : lines) text += field("", line);
  return text;
}

std::string describe_diagnosis(const std::optional<Diagnosis>& diagnosis) {
  if (!diagnosis) return label("mistake") + "none in the catalogue fits\n";
  const pitfalls::Pitfall& pitfall = *diagnosis->pitfall;
  return field("mistake", fmt::format("{}: {}", pitfall.name, pitfall.summary)) +
         field("the trap", fmt::format("\"{}\"", pitfall.lesson.belief)) +
         field("the fix", pitfall.lesson.fix);
}

}  // namespace

std::string describe(const Report& report, const Presentation& presentation) {
  std::string text = headline(report, presentation.colour);
  if (!report.failure) return text + describe_coverage(report);

  const Failure& failure = *report.failure;
  // The input is never cut sideways: it has to be fit for pasting.
  const std::string input = report.input_text();
  const bool fits = std::ranges::count(input, '\n') <= kMostInputLines;
  text += '\n' + block("input", input, fits ? kMostInputLines : kGlimpseLines, std::string::npos);
  text += block("expected", report.expected_text(), kMostOutputLines, 66);
  text += block("actual", report.actual_text(), kMostOutputLines, 66);
  text += describe_route(*report.dialect, failure, presentation) + '\n' +
          describe_diagnosis(failure.diagnosis);
  std::string_view name = "observed";
  for (const std::string& observation : failure.observations) {
    text += field(std::exchange(name, ""), printable(observation));
  }
  if (failure.saved_as) text += label("saved as") + printable(failure.saved_as->string()) + '\n';
  return text;
}

std::ostream& operator<<(std::ostream& out, const Report& report) {
  return out << describe(report);
}

}  // namespace keymaze
