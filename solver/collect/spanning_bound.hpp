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

/// One walker's path is a spanning tree, and one in which no colour has more than two edges. Held
/// and Karp use that: a toll on each edge at a colour changes every path's length by the same known
/// sum, but makes trees that branch there dearer. Any tolls give a bound; good ones, a close one.
class PathBound {
 public:
  /// Chooses tolls that suit a walk from `from_start` through all of `colours`.
  void prepare(const PerColour<Distances>& between, const Distances& from_start, KeySet colours);

  /// For a walk through those of the prepared colours that are in `left`.
  int steps(const Distances& from_walker, KeySet left) const;

 private:
  void charge_tolls(const PerColour<Distances>& between);
  template <class OnToll>
  int scaled_steps(const Distances& from_walker, KeySet left, OnToll on_toll) const;

  KeySet colours_ = 0;
  PerColour<int> tolls_{};
  PerColour<Distances> costs_{};  ///< Scaled distances with the tolls of both ends.
};

}  // namespace keymaze::collect
