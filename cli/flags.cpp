// The command line: every flag and its help. It is the only file that includes CLI11, which is slow
// to compile.
#include <algorithm>
#include <charconv>
#include <limits>
#include <ostream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "keymaze/prose.hpp"
#include "keymaze/reader.hpp"
#include "lookup.hpp"

namespace keymaze::cli {
namespace {

/// Stricter than CLI11's own reading, which takes 010 for octal and wraps -1 round.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& command, const std::string& flag, Target& target, Number least,
                        Number most, const std::string& help) {
  const auto read = [&target, flag, least, most](const std::string& text) {
    Number number{};
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    if (error != std::errc{} || end != last || !(least <= number && number <= most)) {
      throw UsageError(
          fmt::format("{} takes a number from {} to {}, not '{}'", flag, least, most, text));
    }
    target = number;
  };
  return command.add_option_function<std::string>(flag, read, help)
      ->type_name(std::is_integral_v<Number> ? "N" : "S");
}

template <class Target>
CLI::Option* add_text(CLI::App& command, const std::string& flag, Target& target,
                      const std::string& placeholder, const std::string& help) {
  const auto store = [&target](const std::string& text) { target = text; };
  return command.add_option_function<std::string>(flag, store, help)->type_name(placeholder);
}

constexpr std::int64_t kMostCases = std::numeric_limits<std::int64_t>::max();
constexpr std::uint64_t kMostSeed = std::numeric_limits<std::uint64_t>::max();

CLI::Option* add_dialect(CLI::App& command, DialectArguments& arguments) {
  add_number(command, "--part", arguments.part, 1, 2,
             "2: split the start of an aoc2019-18 maze into four");
  return add_text(command, "--dialect", arguments.name, "D", dialect_choices());
}

CLI::Option* add_families(CLI::App& command, std::vector<std::string>& families) {
  return command.add_option("--family", families, "Only mazes of this family; may be repeated")
      ->type_name("F")
      ->allow_extra_args(false);
}

std::string footer(std::string_view examples, bool with_families = false) {
  const std::string families =
      with_families ? wrapped(family_choices() + ", all", "Families: ") + "\n" : "";
  return fmt::format("{}Example:\n  {}", families, examples);
}

/// A subcommand with its arguments.
template <class Arguments>
class Command {
 public:
  Command(CLI::App& program, const std::string& name, const std::string& summary,
          void (*declare)(CLI::App&, Arguments&),
          Exit (*carry_out)(const Arguments&, const Console&))
      : command_(program.add_subcommand(name, summary)), carry_out_(carry_out) {
    declare(*command_, arguments);
  }

  void run_if_chosen(const Console& console, Exit& exit) const {
    if (command_->parsed()) exit = carry_out_(arguments, console);
  }

  Arguments arguments;

 private:
  CLI::App* command_;
  Exit (*carry_out_)(const Arguments&, const Console&);
};

void declare_solve(CLI::App& command, SolveArguments& arguments) {
  add_dialect(command, arguments.dialect);
  add_text(command, "--engine", arguments.engine, "E",
           "fast (the default), reference, or a pitfall's name");
  command.add_flag("--route", arguments.route, "Draw the route under each answer");
  command.add_flag("--json", arguments.json, "One {\"steps\", \"route\"} object a line");
  add_text(command, "file", arguments.file, "FILE", "The mazes; - or nothing for standard input");
  command.footer(footer("keymaze solve --route mazes.in"));
}

void declare_check(CLI::App& command, CheckArguments& arguments) {
  add_dialect(command, arguments.dialect);
  add_number(command, "--seed", arguments.seed, std::uint64_t{0}, kMostSeed,
             "Repeat a run; random by default");
  add_number(command, "--cases", arguments.cases, std::int64_t{1}, kMostCases,
             "Stop after this many mazes");
  add_number(command, "--budget", arguments.budget, 0.001, 1e7,
             "Stop after this many seconds (with neither: 20000 mazes or 10 s)");
  add_number(command, "--jobs", arguments.jobs, 1, 1024, "Runs at once; one a core by default");
  add_text(command, "--shard", arguments.shard, "I/N",
           "Do only the I-th of N parts of the run, I from 1");
  add_number(command, "--time-limit", arguments.time_limit, 0.001, 1e6,
             "Seconds for one maze; by default it follows the language and the maze");
  add_number(command, "--memory-limit", arguments.memory_limit, 1, 1 << 20, "512 by default")
      ->type_name("MIB");
  command.add_flag("--no-sanitize", arguments.no_sanitize,
                   "Skip the ASan and UBSan build of C and C++");
  add_families(command, arguments.families);
  command.add_flag("--json", arguments.json, "Report as one JSON object");
  add_text(command, "--junit", arguments.junit, "FILE", "Also write JUnit XML");
  add_text(command, "--html", arguments.html, "FILE", "Also write a page that shows the failure");
  add_text(command, "--out", arguments.out, "DIR",
           "Where failures are saved and found again; .keymaze by default");
  add_text(command, "--engine", arguments.engine, "E",
           "Check fast (the default), reference, or a pitfall");
  add_text(command, "source", arguments.source, "SOURCE",
           "A C, C++, Python or Java file; or put any command after --");
  command.footer(
      footer("keymaze check --dialect keytask mine.cpp\n  keymaze check --dialect hdu1429 -- "
             "./mine --quiet",
             true));
}

void declare_explain(CLI::App& command, ExplainArguments& arguments) {
  add_dialect(command, arguments.dialect);
  add_text(command, "--pitfall", arguments.pitfall, "P",
           "Show where this mistake goes astray; with no file, on its witness");
  add_number(command, "--case", arguments.case_number, std::int64_t{1}, kMostCases,
             "Which case of the file, from 1");
  add_text(command, "--html", arguments.html, "FILE", "Write an interactive page instead");
  add_text(command, "file", arguments.file, "FILE", "The maze; - for standard input");
  command.footer(footer(
      "keymaze explain --pitfall door-revisit\n  keymaze explain --html maze.html mazes.in"));
}

void declare_pitfalls(CLI::App& command, PitfallsArguments& arguments) {
  add_dialect(command, arguments.dialect);
  CLI::Option* json = command.add_flag("--json", arguments.json, "Report as a JSON array");
  CLI::Option* files =
      command.add_option("files", arguments.files, "Test data: say which mistakes it lets through")
          ->type_name("FILE");
  command
      .add_flag("--matrix", arguments.matrix,
                "Measure how soon each family of mazes catches each mistake")
      ->excludes(json)
      ->excludes(files);
  command.footer(footer("keymaze pitfalls tests/*.in"));
}

void declare_generate(CLI::App& command, GenerateArguments& arguments) {
  add_dialect(command, arguments.dialect)->required();
  CLI::Option* families = add_families(command, arguments.families);
  add_number(command, "--seed", arguments.seed, std::uint64_t{0}, kMostSeed,
             "The same seed gives the same bytes; 1 by default");
  CLI::Option* cases = add_number(command, "--cases", arguments.cases, std::int64_t{1}, kMostCases,
                                  "How many mazes; 20 by default");
  CLI::Option* side =
      add_number(command, "--side", arguments.side, 1, kMaxSide,
                 "About this many cells across; the dialect's largest gives the extremes");
  add_text(command, "--suite", arguments.suite, "DIR",
           "Write a judge's test set that catches every pitfall")
      ->excludes(families)
      ->excludes(cases)
      ->excludes(side);
  command.footer(
      footer("keymaze generate --dialect keytask --family lock-chain --cases 3\n  keymaze generate "
             "--dialect hdu1429 --suite tests",
             true));
}

void declare_validate(CLI::App& command, ValidateArguments& arguments) {
  add_dialect(command, arguments.dialect);
  add_text(command, "file", arguments.file, "FILE", "The mazes; - or nothing for standard input");
  command.footer(footer("keymaze validate --dialect keytask tests/01.in"));
}

Exit parse_and_run(const std::vector<std::string>& words, const Console& console) {
  CLI::App program("Tests key-and-door maze solvers, and shows where they go wrong.", "keymaze");
  program.set_version_flag("--version", "keymaze " KEYMAZE_VERSION);
  program.require_subcommand(0, 1);
  program.footer(footer("keymaze check --dialect keytask mine.cpp"));
  Command solve(program, "solve", "Print what the judge expects for each maze", declare_solve,
                run_solve);
  Command check(program, "check",
                "Find the smallest maze that breaks a solver, and name the mistake", declare_check,
                run_check);
  Command explain(program, "explain", "Show the search on one maze, or where a pitfall goes wrong",
                  declare_explain, run_explain);
  Command pitfalls(program, "pitfalls",
                   "List the classic mistakes, or those that test data lets through",
                   declare_pitfalls, run_pitfalls);
  Command generate(program, "generate", "Write mazes, or a whole test set with answers",
                   declare_generate, run_generate);
  Command validate(program, "validate", "Hold a file strictly to the official limits and layout",
                   declare_validate, run_validate);

  auto own_end = words.end();
  if (!words.empty() && words.front() == "check") {
    own_end = std::ranges::find(words, "--");
    if (own_end != words.end()) check.arguments.command.assign(own_end + 1, words.end());
    if (own_end != words.end() && check.arguments.command.empty())
      throw UsageError("a command must follow --");
    check.arguments.as_typed = words;
  }
  try {
    program.parse(std::vector<std::string>(std::make_reverse_iterator(own_end), words.rend()));
  } catch (const CLI::ParseError& error) {
    return program.exit(error, console.out, console.err) == 0 ? Exit::fine : Exit::trouble;
  }
  if (program.get_subcommands().empty()) console.err << program.help();

  Exit exit = Exit::trouble;
  [&](const auto&... commands) { (commands.run_if_chosen(console, exit), ...); }(
      solve, check, explain, pitfalls, generate, validate);
  return exit;
}

}  // namespace

Exit run(const std::vector<std::string>& arguments, const Console& console) {
  try {
    const Exit exit = parse_and_run(arguments, console);
    if (console.out.flush()) return exit;
    console.err << "keymaze: cannot write to standard output\n";
  } catch (const InputError& error) {
    console.err << printable(error.what()) << '\n';
  } catch (const std::exception& error) {
    console.err << "keymaze: " << printable(error.what()) << '\n';
  }
  return Exit::trouble;
}

}  // namespace keymaze::cli
