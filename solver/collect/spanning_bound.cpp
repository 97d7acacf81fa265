#include "collect/spanning_bound.hpp"

#include <algorithm>
#include <limits>

namespace keymaze::collect {
namespace {

/// Penalties are counted in sixteenths of a step.
constexpr int kScale = 16;

/// With fewer colours than this the search is over sooner than the penalties are chosen.
constexpr int kFewestForPenalties = 9;
constexpr int kPenaltyRounds = 200;

/// Prim's algorithm, from a root whose edges cost `first_links`. Calls `on_edge(a, b)` for each
/// edge of the tree, with a == b for an edge to the root.
template <class OnEdge>
int spanning_cost(const PerColour<Distances>& costs, const Distances& first_links, KeySet colours,
                  OnEdge on_edge) {
  struct Candidate {
    int colour;
    int link;
    int partner;
  };
  PerColour<Candidate> outside;
  int count = 0;
  int next = 0;
  for (const int colour : Members{colours}) {
    outside[count] = {colour, first_links[colour], colour};
    if (outside[count].link < outside[next].link) next = count;
    ++count;
  }
  int total = 0;
  while (count > 0) {
    const Candidate joined = outside[next];
    outside[next] = outside[--count];
    total += joined.link;
    on_edge(joined.colour, joined.partner);
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < count; ++index) {
      Candidate& other = outside[index];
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

/// The cheapest way in, spanning tree and place to end, each with its penalties, less the two
/// penalties that a path pays at every colour. Calls `on_penalty(colour)` for each penalty paid.
template <class OnPenalty>
int PathBound::scaled_steps(const Distances& from_walker, KeySet left, OnPenalty on_penalty) const {
  const auto way_in = [&](int colour) { return kScale * from_walker[colour] + penalties_[colour]; };
  int first = *Members{left};
  int last = first;
  int fixed_sum = 0;
  for (const int colour : Members{left}) {
    if (way_in(colour) < way_in(first)) first = colour;
    if (penalties_[colour] < penalties_[last]) last = colour;
    fixed_sum += 2 * penalties_[colour];
  }
  on_penalty(first);
  on_penalty(last);
  const int tree = spanning_cost(costs_, costs_[first], left & ~only(first), [&](int a, int b) {
    on_penalty(a);
    on_penalty(a == b ? first : b);
  });
  return way_in(first) + tree + penalties_[last] - fixed_sum;
}

void PathBound::apply_penalties(const PerColour<Distances>& between) {
  for (const int a : Members{colours_}) {
    for (const int b : Members{colours_}) {
      costs_[a][b] = kScale * between[a][b] + penalties_[a] + penalties_[b];
    }
  }
}

/// Raises the penalty of a colour with more than two edges and lowers that of a leaf, by less each
/// round.
void PathBound::prepare(const PerColour<Distances>& between, const Distances& from_start,
                        KeySet colours) {
  colours_ = colours;
  penalties_.fill(0);
  apply_penalties(between);
  const int count = std::popcount(colours);
  if (count < kFewestForPenalties) return;

  double step_size = kScale * steps(from_start, colours) / (4.0 * count);
  for (int round = 0; round < kPenaltyRounds; ++round, step_size *= 0.975) {
    PerColour<int> edges{};
    scaled_steps(from_start, colours, [&](int colour) { ++edges[colour]; });
    for (const int colour : Members{colours}) {
      penalties_[colour] += static_cast<int>(step_size * (edges[colour] - 2));
    }
    apply_penalties(between);
  }
}

int PathBound::steps(const Distances& from_walker, KeySet left) const {
  left &= colours_;
  if (left == 0) return 0;
  return (std::max(0, scaled_steps(from_walker, left, [](int) {})) + kScale - 1) / kScale;
}

}  // namespace keymaze::collect
