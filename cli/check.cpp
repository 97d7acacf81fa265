#include "keymaze/check.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <ostream>
#include <random>
#include <thread>

#include <fmt/core.h>

#include "check_output.hpp"
#include "input.hpp"
#include "keymaze/files.hpp"
#include "keymaze/judge.hpp"
#include "lookup.hpp"

namespace keymaze::cli {
namespace {

constexpr Seconds kDefaultBudget{10};
// The naive reference sets the pace when it is the oracle, on four dialects.
constexpr std::int64_t kDefaultCasesOnEveryDialect = 10'000;

Shard parse_shard(std::string_view text) {
  const auto whole_number = [](std::string_view digits) {
    int number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    return error == std::errc{} && end == digits.end() ? number : 0;
  };
  const std::size_t slash = text.find('/');
  const Shard shard{whole_number(text.substr(0, slash)),
                    slash == text.npos ? 0 : whole_number(text.substr(slash + 1))};
  if (shard.number < 1 || shard.number > shard.count) {
    throw UsageError(
        fmt::format("--shard takes I/N with I from 1 to N, such as 2/4, not '{}'", text));
  }
  return shard;
}

/// Naming one of --cases and --budget lifts the other's default.
CheckOptions options_from(const CheckArguments& arguments) {
  CheckOptions options{.jobs = arguments.jobs.value_or(
                           std::max<int>(static_cast<int>(std::thread::hardware_concurrency()), 1)),
                       .out = arguments.out};
  if (arguments.shard) options.shard = parse_shard(*arguments.shard);
  // Shards make up one run only if they share a seed, so theirs is not drawn at random.
  options.seed =
      arguments.seed.value_or(arguments.shard ? options.seed : std::random_device()() % 1'000'000);
  if (arguments.budget) {
    options.budget = Seconds(*arguments.budget);
    options.cases = std::numeric_limits<std::int64_t>::max();
  } else if (!arguments.cases) {
    options.budget = kDefaultBudget;
  }
  options.cases = arguments.cases.value_or(options.cases);
  return options;
}

/// A count on the terminal's last line, once a run has lasted a second.
class Progress {
 public:
  explicit Progress(const Console& console) : console_(console) {}
  ~Progress() {
    if (shown_) console_.err << "\r\x1b[K" << std::flush;
  }

  void show(std::int64_t cases) {
    const auto now = std::chrono::steady_clock::now();
    if (!console_.progress || now < next_) return;
    console_.err << fmt::format("\rchecked {} mazes", cases) << std::flush;
    next_ = now + std::chrono::milliseconds(100);
    shown_ = true;
  }

 private:
  const Console& console_;
  std::chrono::steady_clock::time_point next_ =
      std::chrono::steady_clock::now() + std::chrono::seconds(1);
  bool shown_ = false;
};

Report check_with_progress(const Dialect& dialect, Subject& subject, CheckOptions options,
                           const Console& console) {
  Progress progress(console);
  options.on_progress = [&](std::int64_t cases) { progress.show(cases); };
  return check(dialect, subject, options);
}

std::vector<const Dialect*> dialects_for_engine(const CheckArguments& arguments,
                                                const pitfalls::Pitfall* pitfall) {
  if (arguments.dialect.part != 1)
    throw UsageError("for a built-in engine, use --family four-walkers in place of --part 2");
  if (const Dialect* named = named_dialect(arguments.dialect)) return {named};
  std::vector<const Dialect*> dialects;
  for (const Dialect* dialect : all_dialects()) {
    const auto applies = [&](const std::string& name) {
      const Family* family = find_family(name);
      return family == nullptr || family->applies_to(*dialect);
    };
    if ((pitfall == nullptr || pitfall->applies_to(*dialect)) &&
        std::ranges::all_of(arguments.families, applies)) {
      dialects.push_back(dialect);
    }
  }
  if (dialects.empty()) throw UsageError("no dialect has this engine and all of these families");
  return dialects;
}

void check_engine(const CheckArguments& arguments, CheckOptions whole, CheckRun& run,
                  const Console& console) {
  run.subject = arguments.engine.value_or("fast");
  const std::unique_ptr<Subject> subject = subject_of(named_engine(run.subject));
  const pitfalls::Pitfall* pitfall = pitfalls::find(run.subject);
  const std::vector<const Dialect*> dialects = dialects_for_engine(arguments, pitfall);
  const std::int64_t count = std::ssize(dialects);
  if (count > 1 && !arguments.cases && !arguments.budget) {
    whole.cases = kDefaultCasesOnEveryDialect;
    whole.budget.reset();  // or a slow machine would never reach the last dialect
  }

  for (std::int64_t index = 0; index < count; ++index) {
    const Dialect& dialect = *dialects[index];
    CheckOptions options = whole;
    options.cases = whole.cases / count + (index < whole.cases % count ? 1 : 0);
    if (whole.budget) options.budget = *whole.budget / count;
    options.families = named_families(dialect, arguments.families);
    // The right engines may assume nothing about a puzzle's mazes.
    if (options.families.empty() && pitfall == nullptr) options.families = families_for(dialect);
    if (run.subject == "fast") options.oracle = Oracle::reference;
    if (pitfall != nullptr && !pitfall->applies_to(dialect))
      note(console, fmt::format("{} cannot happen in {}", pitfall->name, dialect.name));
    run.reports.push_back(check_with_progress(dialect, *subject, options, console));
    if (!run.reports.back().passed()) break;
  }
}

void check_program(const CheckArguments& arguments, CheckOptions options, CheckRun& run,
                   const Console& console) {
  const Dialect* dialect = named_dialect(arguments.dialect);
  if (dialect == nullptr)
    throw UsageError("a program needs --dialect: one of " + dialect_choices());
  options.families = named_families(*dialect, arguments.families);
  judge::Limits limits{.seconds = arguments.time_limit, .sanitize = !arguments.no_sanitize};
  limits.memory_mib = arguments.memory_limit.value_or(limits.memory_mib);
  run.subject = arguments.source.value_or(shell_line(arguments.command));

  judge::clean_up_on_signals();
  try {
    const judge::Program program = arguments.source
                                       ? judge::from_source(*arguments.source, *dialect, limits)
                                       : judge::from_command(arguments.command, *dialect, limits);
    for (const std::string& text : program.notes) note(console, text);
    options.sanitized = program.sanitized.get();
    run.reports.push_back(check_with_progress(*dialect, *program.subject, options, console));
  } catch (const judge::CompileError& error) {
    run.compiler_output = error.what();
    console.err << run.compiler_output;
    run.reports.push_back(
        {.dialect = dialect, .verdict = Verdict::compile_error, .seed = options.seed});
  }
}

std::string repeat_command(const CheckArguments& arguments, std::uint64_t seed) {
  std::vector<std::string> words = arguments.as_typed;
  if (!arguments.seed) words.insert(words.begin() + 1, {"--seed", std::to_string(seed)});
  return "keymaze " + shell_line(words);
}

}  // namespace

Exit run_check(const CheckArguments& arguments, const Console& console) {
  const std::array subjects{arguments.engine.has_value(), arguments.source.has_value(),
                            !arguments.command.empty()};
  if (std::ranges::count(subjects, true) > 1)
    throw UsageError("check one thing: an --engine, a source file, or a command after --");
  const CheckOptions options = options_from(arguments);
  CheckRun run{.repeat_command = repeat_command(arguments, options.seed)};
  (arguments.source || !arguments.command.empty() ? check_program : check_engine)(
      arguments, options, run, console);

  for (const Report& report : run.reports) {
    for (const std::string& text : report.notes) note(console, text);
  }
  // The result comes first, so that it is not lost if a file cannot be written.
  const Report& last = run.reports.back();
  console.out << (arguments.json ? json_report(run) : terminal_report(run, console.colour));
  if (arguments.junit) write_file(*arguments.junit, junit_report(run));
  if (arguments.html && last.failure) write_file(*arguments.html, html_report(run));
  if (arguments.html && !last.failure)
    note(console, "there is no failing maze, so no page was written");
  if (last.save_error) {
    if (arguments.out != CheckArguments().out) throw FileError(*last.save_error);
    note(console, "the failure was not saved: " + *last.save_error);
  }
  return last.passed() ? Exit::fine : Exit::at_fault;
}

}  // namespace keymaze::cli
