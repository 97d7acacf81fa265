#include "collect/spanning_bound.hpp"

#include <algorithm>
#include <limits>

namespace keymaze::collect {
namespace {

/// Tolls are counted in sixteenths of a step.
constexpr int kScale = 16;

/// With fewer colours than this the search is over sooner than the tolls are chosen.
constexpr int kFewestForTolls = 9;
constexpr int kTollRounds = 200;

/// Prim's algorithm, from a root whose edges cost `first_links`. Calls `on_edge(a, b)` for each
/// edge of the tree, with a == b for an edge to the root.
template <class OnEdge>
int spanning_cost(const PerColour<Distances>& costs, const Distances& first_links, KeySet colours,
                  OnEdge on_edge) {
  struct Outsider {
    int colour;
    int link;
    int partner;
  };
  PerColour<Outsider> outside;
  int count = 0;
  int next = 0;
  for (const int colour : Members{colours}) {
    outside[count] = {colour, first_links[colour], colour};
    if (outside[count].link < outside[next].link) next = count;
    ++count;
  }
  int total = 0;
  while (count > 0) {
    const Outsider joined = outside[next];
    outside[next] = outside[--count];
    total += joined.link;
    on_edge(joined.colour, joined.partner);
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < count; ++index) {
      Outsider& other = outside[index];
      const int cost = costs[joined.colour][other.colour];
      other.partner = cost < other.link ? joined.colour : other.partner;
      other.link = std::min(other.link, cost);
      next = other.link < least ? index : next;
      least = std::min(least, other.link);
    }
  }
  return total;
}

}  // namespace

int forest_bound(const PerColour<Distances>& between, const Distances& from_walkers, KeySet left) {
  return spanning_cost(between, from_walkers, left, [](int, int) {});
}

/// The cheapest way in, spanning tree and place to end, each with its tolls, less the two tolls
/// that a path pays at every colour. Calls `on_toll(colour)` for each toll paid.
template <class OnToll>
int PathBound::scaled_steps(const Distances& from_walker, KeySet left, OnToll on_toll) const {
  const auto way_in = [&](int colour) { return kScale * from_walker[colour] + tolls_[colour]; };
  int first = *Members{left};
  int last = first;
  int refund = 0;
  for (const int colour : Members{left}) {
    if (way_in(colour) < way_in(first)) first = colour;
    if (tolls_[colour] < tolls_[last]) last = colour;
    refund += 2 * tolls_[colour];
  }
  on_toll(first);
  on_toll(last);
  const int tree = spanning_cost(costs_, costs_[first], left & ~only(first), [&](int a, int b) {
    on_toll(a);
    on_toll(a == b ? first : b);
  });
  return way_in(first) + tree + tolls_[last] - refund;
}

void PathBound::charge_tolls(const PerColour<Distances>& between) {
  for (const int a : Members{colours_}) {
    for (const int b : Members{colours_}) {
      costs_[a][b] = kScale * between[a][b] + tolls_[a] + tolls_[b];
    }
  }
}

/// Raises the toll of a colour with more than two edges and lowers that of a leaf, by less each
/// round.
void PathBound::prepare(const PerColour<Distances>& between, const Distances& from_start,
                        KeySet colours) {
  colours_ = colours;
  tolls_.fill(0);
  charge_tolls(between);
  const int count = std::popcount(colours);
  if (count < kFewestForTolls) return;

  double pace = kScale * steps(from_start, colours) / (4.0 * count);
  for (int round = 0; round < kTollRounds; ++round, pace *= 0.975) {
    PerColour<int> edges{};
    scaled_steps(from_start, colours, [&](int colour) { ++edges[colour]; });
    for (const int colour : Members{colours}) {
      tolls_[colour] += static_cast<int>(pace * (edges[colour] - 2));
    }
    charge_tolls(between);
  }
}

int PathBound::steps(const Distances& from_walker, KeySet left) const {
  left &= colours_;
  if (left == 0) return 0;
  return (std::max(0, scaled_steps(from_walker, left, [](int) {})) + kScale - 1) / kScale;
}

}  // namespace keymaze::collect
