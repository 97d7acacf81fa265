// Lower bounds for any maze, from minimum spanning trees over the colours that remain. Distances
// are taken with every door open, and to the nearest key of a colour.
#pragma once

#include "collect/key_set.hpp"

namespace keymaze::collect {

/// The steps from one place to each colour.
using Distances = PerColour<int>;

/// The distance to what cannot be reached: longer than any path, yet safe to scale and add.
inline constexpr int kFar = 1 << 21;

/// Several walkers' paths form a forest that joins each colour in `left` to one of them.
/// `from_walkers` is the distance from the nearest.
int forest_bound(const PerColour<Distances>& between, const Distances& from_walkers, KeySet left);

/// One walker's path is a spanning tree, and one in which no colour has more than two edges. The
/// Held-Karp bound uses that. It gives each colour a penalty, and adds it to every edge at that
/// colour. Every path then grows by the same known sum, but a tree that branches there grows by
/// more. Any penalties give a valid bound, and good ones a tight bound.
class PathBound {
 public:
  /// Chooses penalties that suit a walk from `from_start` through all of `colours`.
  void prepare(const PerColour<Distances>& between, const Distances& from_start, KeySet colours);

  /// For a walk through those of the prepared colours that are in `left`.
  int steps(const Distances& from_walker, KeySet left) const;

 private:
  void apply_penalties(const PerColour<Distances>& between);
  template <class OnPenalty>
  int scaled_steps(const Distances& from_walker, KeySet left, OnPenalty on_penalty) const;

  KeySet colours_ = 0;
  PerColour<int> penalties_{};
  PerColour<Distances> costs_{};  ///< Scaled distances with the penalties of both ends.
};

}  // namespace keymaze::collect
