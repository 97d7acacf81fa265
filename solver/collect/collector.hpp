// The fast solver for `Goal::collect_keys`.
#pragma once

#include <memory>

#include "collect/budget.hpp"
#include "keymaze/solver.hpp"

namespace keymaze {

/// Holds the memory that searches reuse. Use one for each thread.
class Collector {
 public:
  Collector();
  explicit Collector(collect::Budget budget);
  ~Collector();
  Collector(Collector&&) noexcept;
  Collector& operator=(Collector&&) noexcept;

  /// `Strategy::key_graph` turns off the shortcuts for tree-shaped mazes. Throws TooManyStates
  /// when the maze is past the state budget.
  Solution solve(const Maze& maze, const SolveOptions& options);

 private:
  struct Workspace;
  collect::Budget budget_;
  std::unique_ptr<Workspace> workspace_;  ///< Made on first use.
};

}  // namespace keymaze
