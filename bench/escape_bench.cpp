// The search for an exit against the textbook search: by instruction set, and by strategy.
#include <memory>

#include "keymaze/solver.hpp"
#include "ratios.hpp"
#include "textbook.hpp"
#include "workloads.hpp"

namespace keymaze::bench {
namespace {

Contender textbook(const Dialect& dialect) {
  const auto search =
      std::make_shared<Textbook>(Tile::wall().code(), Tile::start().code(), Tile::exit().code());
  for (int index = 0; index < dialect.colour_count(); ++index) {
    search->add_colour(Tile::key(nth_colour(index)).code(), Tile::door(nth_colour(index)).code());
  }
  return {"textbook", [search](const Maze& maze) {
            search->reshape(maze.rows(), maze.columns());
            for (int row = 0; row < maze.rows(); ++row) {
              search->set_row(row, &maze.tiles()[row * maze.columns()]);
            }
            const int steps = search->solve(maze.deadline().value_or(INT64_MAX));
            return steps == Textbook::kNoEscape ? std::nullopt : Answer(steps);
          }};
}

Contender fast(std::string_view name, SolveOptions options) {
  const auto solver = std::make_shared<Solver>();
  return {std::string(name), [=](const Maze& maze) { return solver->solve(maze, options).steps; },
          [=](const Maze& maze) { return applies(options.strategy, maze); }};
}

void add_rows(const Workload& workload) {
  const Row common{.name = std::string(workload.name),
                   .make_mazes = [&] { return workload.batch(); },
                   .contenders = {textbook(workload.dialect())},
                   .in_mean = workload.in_mean};
  Row by_set = common;
  by_set.table = "escape";
  for (int set = 0; set < std::ssize(instruction_sets()); ++set) {
    by_set.contenders.push_back(fast(instruction_sets()[set], {.instruction_set = set}));
  }
  add_row(by_set);
  if (!workload.in_mean) return;

  Row by_strategy = common;
  by_strategy.table = "forced";
  for (const Strategy strategy : all_strategies()) {
    if (strategy == Strategy::key_graph) continue;
    by_strategy.contenders.push_back(fast(name_of(strategy), {.strategy = strategy}));
  }
  by_strategy.contenders.push_back(fast("automatic, with route", {.route = true}));
  add_row(by_strategy);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const Workload& workload : workloads()) add_rows(workload);
  return true;
}();

}  // namespace
}  // namespace keymaze::bench
