#include "collect/graph_space.hpp"

#include <algorithm>

namespace keymaze::collect {
namespace {

constexpr Distances kAllFar = [] {
  Distances distances{};
  distances.fill(kFar);
  return distances;
}();

void keep_nearer(Distances& nearest, const Distances& other, KeySet colours) {
  for (const int colour : Members{colours}) {
    nearest[colour] = std::min(nearest[colour], other[colour]);
  }
}

}  // namespace

bool GraphSpace::prepare(const Grid& grid, Flood& flood) {
  grid_ = &grid;
  flood_ = &flood;
  if (!can_collect_all()) return false;
  site_at_.resize(grid.size());
  for (int site = 0; site < std::ssize(grid.landmarks()); ++site) site_at_[cell_of(site)] = site;
  graph_.prepare(grid, site_at_, flood);
  measure_distances();
  assign_colours();
  return true;
}

/// Every step can be taken back, so no order of taking keys is a trap: take all in reach, and
/// repeat.
bool GraphSpace::can_collect_all() {
  for (KeySet held = 0; held != grid_->keys();) {
    const KeySet held_before = held;
    for (const Reached seen : flood_->run(grid_->starts(), held, 0)) {
      if ((*grid_)[seen.cell].is_key()) held |= only((*grid_)[seen.cell]);
    }
    if (held == held_before) return false;
  }
  return true;
}

void GraphSpace::measure_distances() {
  from_site_.assign(grid_->landmarks().size(), kAllFar);
  for (const int colour : Members{grid_->keys()}) {
    sources_.clear();
    for (const int cell : grid_->landmarks()) {
      if ((*grid_)[cell] == Tile::key(nth_colour(colour))) sources_.push_back(cell);
    }
    between_[colour] = kAllFar;
    for (const Reached seen : flood_->run(sources_, grid_->keys(), 0)) {
      from_site_[site_at_[seen.cell]][colour] = seen.steps;
      if (const Tile tile = (*grid_)[seen.cell]; tile.is_key()) {
        int& gap = between_[colour][index_of(tile.colour())];
        gap = std::min(gap, seen.steps);
      }
    }
  }
}

void GraphSpace::assign_colours() {
  const State first = start();
  std::array<KeySet, kMaxWalkers> in_reach{};
  KeySet seen = 0;
  shared_ = 0;
  for (int walker = 0; walker < walker_count(); ++walker) {
    for (const int colour : Members{grid_->keys()}) {
      if (from_site_[first.sites[walker]][colour] < kFar) in_reach[walker] |= only(colour);
    }
    shared_ |= seen & in_reach[walker];
    seen |= in_reach[walker];
  }
  for (int walker = 0; walker < walker_count(); ++walker) {
    paths_[walker].prepare(between_, from_site_[first.sites[walker]], in_reach[walker] & ~shared_);
  }
}

State GraphSpace::start() const {
  State state;
  std::ranges::transform(grid_->starts(), state.sites.begin(),
                         [&](int cell) { return site_at_[cell]; });
  return state;
}

/// A key is left out if a shortest path to it passes another new key: stopping at that one first
/// costs nothing.
std::int64_t GraphSpace::find_hops(const State& state, std::vector<Hop>& hops) {
  const bool use_graph = grid_->landmarks().size() <= LandmarkGraph::kMostLandmarks;
  std::int64_t effort = 0;
  for (int walker = 0; walker < walker_count(); ++walker) {
    const int site = state.sites[walker];
    const std::span<const Reached> reached =
        use_graph ? graph_.new_keys(site, state.keys)
                  : flood_->run(grid_->landmarks().subspan(site, 1), state.keys, ~state.keys);
    effort += use_graph ? graph_.effort() : flood_->cells_marked();
    for (const Reached seen : reached) {
      const Tile tile = (*grid_)[seen.cell];
      if (!tile.is_key() || includes(state.keys, only(tile))) continue;
      hops.push_back({walker, site_at_[seen.cell], index_of(tile.colour()), seen.steps});
    }
  }
  return effort;
}

int GraphSpace::bound(const State& state) const {
  const KeySet left = grid_->keys() & ~state.keys;
  int steps = 0;
  Distances nearest = kAllFar;
  for (int walker = 0; walker < walker_count(); ++walker) {
    const Distances& from_walker = from_site_[state.sites[walker]];
    steps += paths_[walker].steps(from_walker, left);
    keep_nearer(nearest, from_walker, left);
  }
  // Duplicate keys can put every colour beside another, however far the rarest is.
  for (const int colour : Members{left}) steps = std::max(steps, nearest[colour]);
  return shared_ != 0 ? std::max(steps, forest_bound(between_, nearest, left)) : steps;
}

}  // namespace keymaze::collect
