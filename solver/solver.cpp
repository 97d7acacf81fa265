// Chooses a strategy for each maze and runs it.
#include "keymaze/solver.hpp"

#include <array>

#include "array_search.hpp"

namespace keymaze {

std::span<const Strategy> all_strategies() {
  static constexpr std::array kAll{Strategy::automatic, Strategy::array, Strategy::key_graph};
  return kAll;
}

std::string_view name_of(Strategy strategy) {
  static constexpr std::array kNames{"automatic", "array", "key-graph"};
  return kNames.at(static_cast<std::size_t>(strategy));
}

std::span<const std::string_view> instruction_sets() {
  static constexpr std::array<std::string_view, 1> kNames{"portable"};
  return kNames;
}

bool applies(Strategy strategy, const Maze& maze) {
  if (strategy == Strategy::array) return ArraySearch::fits(maze);
  return strategy == Strategy::automatic;
}

struct Solver::Workspace {
  ArraySearch array;
};

Solver::Solver() : workspace_(std::make_unique<Workspace>()) {}
Solver::~Solver() = default;
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;

Solution Solver::solve(const Maze& maze, const SolveOptions& options) {
  if (!ArraySearch::fits(maze)) throw TooManyStates("the maze is past the state budget");
  return workspace_->array.solve(maze, options);
}

}  // namespace keymaze
