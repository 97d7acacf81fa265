// A maze contracted to a graph: each corridor becomes one link, and dead ends are left out.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "escape/bit_grid.hpp"
#include "escape/survey.hpp"

namespace keymaze::fast {

class CorridorGraph {
 public:
  struct Link {
    int to = 0;
    int length = 0;
  };

  /// The start, a landmark or a fork.
  struct Node {
    int cell = 0;
    Tile tile;
    bool is_fork = false;
    int degree = 0;
    std::array<Link, 4> links;
  };

  void build(const Survey& survey);

  /// The start is first.
  std::span<const Node> nodes() const { return nodes_; }

 private:
  void trim_dead_ends(const Survey& survey);
  void find_bends();
  void follow(int from, int step);
  int node_at(int cell);
  void bypass(int fork);
  Link& link_between(int from, int to);

  // A cell is the number of its bit in these.
  BitGrid open_;
  BitGrid trimmed_;
  BitGrid points_;  ///< The start and the landmarks.
  /// In a corridor, what to add to the step that entered a cell to get the step that leaves it.
  std::vector<std::int16_t> bends_;
  std::vector<int> node_of_;
  std::vector<Node> nodes_;
};

}  // namespace keymaze::fast
