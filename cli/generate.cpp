#include <ostream>

#include <fmt/core.h>

#include "keymaze/prose.hpp"
#include "keymaze/schedule.hpp"
#include "keymaze/test_data.hpp"
#include "lookup.hpp"

namespace keymaze::cli {

Exit run_generate(const GenerateArguments& arguments, const Console& console) {
  const Dialect& dialect = *named_dialect(arguments.dialect);
  if (arguments.suite) {
    if (dialect.limits.split_start) throw UsageError("there is no --suite for part 2");
    const std::vector<SuiteFile> suite = make_suite(dialect, arguments.seed);
    write_suite(dialect, suite, *arguments.suite);
    console.out << fmt::format("wrote {} tests to {}\n", suite.size(), printable(*arguments.suite));
    return Exit::fine;
  }

  const bool one_case = dialect.layout.one_case;
  const std::int64_t cases = arguments.cases.value_or(one_case ? 1 : 20);
  if (one_case && cases != 1) {
    throw UsageError(
        fmt::format("an {} file holds one maze; vary --seed, or use --suite", dialect.name));
  }
  const Schedule schedule(dialect, named_families(dialect, arguments.families), arguments.seed);
  Random random(arguments.seed);
  const std::int64_t first =
      one_case ? random.below(64) : 0;  // or it would always be the first family
  for (std::int64_t index = first; index - first < cases && console.out; ++index) {
    const Maze maze = arguments.side
                          ? generate(dialect, schedule.family(index), *arguments.side, random)
                          : schedule.maze(index);
    console.out << (index > first ? dialect.layout.between_cases : "") << dialect.write_case(maze);
  }
  console.out << dialect.layout.terminator;
  return Exit::fine;
}

}  // namespace keymaze::cli
