// Times `keymaze solve` against the textbook program as whole processes, reading and printing
// included, and prints Markdown tables. Usage: process_bench KEYMAZE TEXTBOOK SCRATCH_DIRECTORY
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "keymaze/solver.hpp"
#include "workloads.hpp"

namespace keymaze::bench {
namespace {

constexpr int kRepetitions = 3;

struct Cost {
  double seconds = INFINITY;  ///< User and system time.
  double megabytes = 0;       ///< Peak resident memory.
};

/// Runs `work` in a child process. A child's peak memory counts what it inherits, so even the
/// mazes are made in one, and this process stays small.
Cost in_child(const std::function<void()>& work) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error("a child process failed");
  }
  const auto micros = [](timeval time) { return time.tv_sec * 1'000'000 + time.tv_usec; };
  return {.seconds = static_cast<double>(micros(usage.ru_utime) + micros(usage.ru_stime)) / 1e6,
          .megabytes = static_cast<double>(usage.ru_maxrss) / 1024};
}

std::string contents(const std::filesystem::path& file) {
  std::ifstream stream(file);
  return {std::istreambuf_iterator<char>(stream), {}};
}

class Race {
 public:
  Race(std::string keymaze, std::string textbook, const std::filesystem::path& scratch)
      : keymaze_(std::move(keymaze)),
        textbook_(std::move(textbook)),
        input_(scratch / "mazes.in"),
        ours_(scratch / "keymaze.out"),
        theirs_(scratch / "textbook.out") {}

  void write_input(const Dialect& dialect, int mazes, const std::function<Maze(Random&)>& draw) {
    dialect_ = dialect.name;
    in_child([&] {
      std::ofstream file(input_);
      Random random(1);
      for (int index = 0; index < mazes; ++index) {
        file << (index > 0 ? dialect.layout.between_cases : "") << dialect.write_case(draw(random));
      }
      file << dialect.layout.terminator;
    });
  }

  Cost run_keymaze() const { return run({keymaze_, "solve"}, ours_); }

  /// Call after `run_keymaze`, whose output it checks.
  Cost run_textbook() const {
    const Cost cost = run({textbook_, dialect_}, theirs_);
    in_child([&] {
      if (contents(ours_) == contents(theirs_)) return;
      fmt::print(stderr, "the two programs print different answers\n");
      _exit(1);
    });
    return cost;
  }

 private:
  Cost run(std::vector<std::string> command, const std::filesystem::path& output) const {
    Cost best;
    for (int repetition = 0; repetition < kRepetitions; ++repetition) {
      const Cost cost = in_child([&] {
        if (std::freopen(input_.c_str(), "r", stdin) && std::freopen(output.c_str(), "w", stdout)) {
          execl(command[0].c_str(), command[0].c_str(), command[1].c_str(), nullptr);
        }
        std::perror(command[0].c_str());
        _exit(1);
      });
      best = {std::min(best.seconds, cost.seconds), std::max(best.megabytes, cost.megabytes)};
    }
    return best;
  }

  std::string keymaze_;
  std::string textbook_;
  std::string dialect_;
  std::filesystem::path input_;
  std::filesystem::path ours_;
  std::filesystem::path theirs_;
};

void race_on_workloads(Race& race) {
  fmt::print(
      "\n| whole process | mazes | textbook, ms | keymaze, ms | ratio | peak MB | with a tenth of "
      "the mazes |\n|---|--:|--:|--:|--:|--:|--:|\n");
  double logs = 0;
  int count = 0;
  for (const Workload& workload : workloads()) {
    if (!workload.solvable) continue;
    const auto draw = [&](Random& random) { return workload.next(random); };
    race.write_input(workload.dialect(), workload.mazes, draw);
    const Cost tenth = race.run_keymaze();
    race.write_input(workload.dialect(), 10 * workload.mazes, draw);
    const Cost ours = race.run_keymaze();
    const Cost theirs = race.run_textbook();
    const double ratio = theirs.seconds / ours.seconds;
    fmt::print("| {}{} | {} | {:.0f} | {:.1f} | {:.1f}× | {:.1f} | {:.1f} |\n", workload.name,
               workload.in_mean ? "" : " (not in the mean)", 10 * workload.mazes,
               theirs.seconds * 1e3, ours.seconds * 1e3, ratio, ours.megabytes, tenth.megabytes);
    if (!workload.in_mean) continue;
    logs += std::log(ratio);
    ++count;
  }
  fmt::print("| **geometric mean** | | | | {:.1f}× | | |\n", std::exp(logs / count));
}

void race_on_growing_mazes(Race& race) {
  struct Shape {
    std::string_view name;
    Maze (*draw)(int side, Random& random);
  };
  constexpr int kMazes = 4;
  fmt::print(
      "\n| growth | side | textbook, ms a maze | keymaze, ms a maze | ns a cell | textbook, peak "
      "MB "
      "| keymaze, peak MB |\n|---|--:|--:|--:|--:|--:|--:|\n");
  for (const Shape shape : {Shape{"four doors", guarded_exit}, Shape{"perfect", perfect_maze},
                            Shape{"serpentine", serpentine}}) {
    for (const int side : {250, 500, 1000}) {
      race.write_input(keytask(), kMazes, [&](Random& random) {
        Maze maze = shape.draw(side, random);
        while (!Solver().solve(maze).steps) maze = shape.draw(side, random);
        return maze;
      });
      const Cost ours = race.run_keymaze();
      const Cost theirs = race.run_textbook();
      fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.1f} | {:.0f} | {:.0f} |\n", shape.name, side,
                 theirs.seconds * 1e3 / kMazes, ours.seconds * 1e3 / kMazes,
                 ours.seconds * 1e9 / kMazes / side / side, theirs.megabytes, ours.megabytes);
    }
  }
}

}  // namespace
}  // namespace keymaze::bench

int main(int argc, char** argv) try {
  if (argc != 4) throw std::invalid_argument("usage: process_bench KEYMAZE TEXTBOOK DIRECTORY");
  keymaze::bench::Race race(argv[1], argv[2], argv[3]);
  keymaze::bench::race_on_workloads(race);
  keymaze::bench::race_on_growing_mazes(race);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
