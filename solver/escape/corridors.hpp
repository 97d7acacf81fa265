// The corridors strategy, for thin mazes with few loops: Dijkstra's algorithm over
// (node, key set) on the contracted maze.
#pragma once

#include <cstdint>
#include <vector>

#include "escape/corridor_graph.hpp"

namespace keymaze::fast {

class CorridorSearch {
 public:
  /// A state takes four bytes, and any cell may be a node.
  static constexpr std::int64_t kMaxStates = std::int64_t{1} << 26;

  static bool fits(const Survey& survey) { return survey.states() <= kMaxStates; }

  Answer solve(const Query& query);

 private:
  struct Visit {
    int steps = 0;
    int node = 0;
    KeySet keys = 0;
  };

  Answer search(const Query& query);
  void offer(const Visit& visit);

  CorridorGraph graph_;
  std::vector<int> table_of_;  ///< Where each key set's part of `fewest_` begins, once it has one.
  std::vector<int> fewest_;
  std::vector<Visit> heap_;
};

}  // namespace keymaze::fast
