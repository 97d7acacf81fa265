// A lower bound for one walker in a tree: each corridor's length, times how often it must be
// walked.
//
// A corridor cuts the keys into those inside (beyond it) and those outside. If a key inside must
// come before one outside, and that one before another inside, the corridor is entered twice. With
// no doors the bound is twice the tree that remains, less the way to the farthest key.
#pragma once

#include <span>
#include <vector>

#include "collect/key_tree.hpp"

namespace keymaze::collect {

class CrossingBound {
 public:
  /// `keys` are in depth-first order; `before[c]` is every key that must be taken before c.
  void prepare(std::span<const TreeKey> keys, const PerColour<KeySet>& before);

  /// For a walker on the key `here` (the empty set at its start) who has `left` to collect.
  int steps(KeySet here, KeySet left) const;

  /// The keys that none of this walker's others must follow: its walk ends on one of them.
  KeySet ends() const { return ends_; }

 private:
  /// Longer chains of keys on alternate sides are counted as this long.
  static constexpr int kLongestChain = 6;

  /// Entry i holds the keys after which more than i crossings remain, to end on a given side.
  using Chains = std::array<KeySet, kLongestChain>;

  struct Corridor {
    KeySet inside;
    KeySet end;  ///< The key that it leads to, if the walk may end there.
    int length;
    int parent;  ///< Counted from 1; 0 for a corridor that leaves the start.
    Chains to_end_inside;
    Chains to_end_outside;
  };

  void add_corridors(std::span<const TreeKey> keys, int top, int parent);
  Chains chains(KeySet far_side) const;
  static int crossings(const Chains& chains, bool on_far_side, KeySet left);

  const PerColour<KeySet>* before_ = nullptr;
  KeySet keys_ = 0;
  KeySet ends_ = 0;
  std::vector<Corridor> corridors_;  ///< Each after its parent.
};

}  // namespace keymaze::collect
