// A* search for the cheapest hops that collect every key.
#pragma once

#include <cstdint>
#include <vector>

#include "collect/budget.hpp"
#include "collect/state_space.hpp"

namespace keymaze::collect {

class AStar {
 public:
  explicit AStar(Budget budget) : budget_(budget) {}

  /// The fewest steps to hold `goal`, which must be reachable; nothing if the deadline comes first.
  /// Throws TooManyStates past the budget.
  Answer run(StateSpace& space, KeySet goal, Deadline deadline);

  /// The states of the way that `run` found, from the start to the goal.
  std::vector<State> path() const;

  std::int64_t states_expanded() const { return expanded_; }
  std::int64_t states_reached() const;

 private:
  static constexpr int kNone = -1;

  /// One way to a state. A shorter way gets a new node.
  struct Node {
    State state;
    int steps;
    int parent;
    bool superseded = false;
  };

  /// A node that waits to be expanded. The estimate of the whole way is in the high half, so the
  /// least comes first. Ties go to the newest node, so with an exact bound the search goes straight
  /// to the goal.
  enum class Entry : std::uint64_t {};
  static Entry make_entry(int estimate, int node);
  static int estimate_of(Entry entry);
  static int node_of(Entry entry);

  void expand(StateSpace& space, int node);
  void offer(const StateSpace& space, const Node& node);
  int& slot_of(const State& state);
  void grow_table();

  Budget budget_;
  std::vector<Node> nodes_;
  std::vector<int> table_;  ///< Open addressing: the best node of each state.
  std::vector<Entry> heap_;
  std::vector<Hop> hops_;
  int last_ = kNone;
  std::int64_t expanded_ = 0;
  std::int64_t effort_ = 0;
};

}  // namespace keymaze::collect
