// The states of a maze whose walkers each have a tree. There is one path to each key, so distances
// do not depend on the keys held, and the doors only say which keys must come before which.
#pragma once

#include <vector>

#include "collect/crossing_bound.hpp"
#include "collect/key_tree.hpp"
#include "collect/state_space.hpp"

namespace keymaze::collect {

/// A key's site is its colour, and every start is the site `kStart`.
class TreeSpace final : public StateSpace {
 public:
  /// False if some key cannot be collected.
  bool prepare(const Grid& grid, const KeyTrees& trees);

  State start() const override;
  int cell_of(int site) const override { return cells_[site]; }
  std::int64_t find_hops(const State& state, std::vector<Hop>& hops) override;
  int bound(const State& state) const override;

 private:
  static constexpr int kStart = kMaxColours;

  struct Walker {
    KeySet keys = 0;
    CrossingBound bound;
  };

  bool order_keys(const KeyTrees& trees, KeySet all);
  void choose_stops(std::span<const TreeKey> keys, KeySet opening);
  void measure_distances();
  void measure_savings(const Walker& walker);
  KeySet worth_taking(int site, KeySet ready) const;

  int walker_count_ = 0;
  std::array<Walker, kMaxWalkers> walkers_;
  std::vector<TreeKey> stops_;  ///< Of the walker being prepared.
  KeySet on_the_way_ = 0;
  PerColour<int> cells_{};
  PerColour<KeySet> before_{};  ///< Every key that must be taken before this one.
  PerColour<int> saving_{};     ///< The least that a walk saves by leaving this key out.
  std::array<PerColour<int>, kStart + 1> distance_{};
};

}  // namespace keymaze::collect
