#include "collect/tree_space.hpp"

#include <algorithm>
#include <cstdlib>

namespace keymaze::collect {
namespace {

/// How much longer the way between two cells of the hub is than the tree makes it.
int hub_excess(Position a, Position b) {
  if (a == b) return 0;
  return std::abs(a.row - b.row) + std::abs(a.column - b.column) - depth_in_hub(a) -
         depth_in_hub(b);
}

}  // namespace

bool TreeSpace::prepare(const Grid& grid, const KeyTrees& trees) {
  walker_count_ = static_cast<int>(grid.starts().size());
  if (!order_keys(trees, grid.keys())) return false;

  KeySet opening = 0;
  for (int index = 0; index < walker_count_; ++index) {
    for (const TreeKey& key : trees.of(index)) opening |= key.doors;
  }
  on_the_way_ = grid.keys();
  for (int index = 0; index < walker_count_; ++index) {
    Walker& walker = walkers_[index];
    choose_stops(trees.of(index), opening);
    walker.keys = 0;
    for (const TreeKey& stop : stops_) {
      walker.keys |= only(stop.colour);
      cells_[stop.colour] = stop.cell;
    }
    on_the_way_ &= ~walker.keys;
    walker.bound.prepare(stops_, before_);
    measure_distances();
    measure_savings(walker);
  }
  return true;
}

/// Takes whatever keys can be taken until none can, and fills in `before_` on the way.
bool TreeSpace::order_keys(const KeyTrees& trees, KeySet all) {
  KeySet left = 0;
  for (int walker = 0; walker < walker_count_; ++walker) {
    for (const TreeKey& key : trees.of(walker)) {
      left |= only(key.colour);
      before_[key.colour] = key.passed | key.doors;
    }
  }
  for (KeySet held = 0; held != all;) {
    const KeySet held_before = held;
    for (const int colour : Members{left & ~held}) {
      if (!includes(held, before_[colour])) continue;
      for (const int earlier : Members{before_[colour]}) before_[colour] |= before_[earlier];
      held |= only(colour);
    }
    if (held == held_before) return false;
  }
  return true;
}

/// A key that lies on the way to another, and opens no door but those beyond it, is picked up in
/// passing and always in time. The search stops only at the rest.
void TreeSpace::choose_stops(std::span<const TreeKey> keys, KeySet opening) {
  KeySet passed = 0;
  for (const TreeKey& key : keys) passed |= key.passed;
  stops_.clear();
  int fork = 0;
  for (const TreeKey& key : keys) {
    fork = std::min(fork, key.fork);
    if (includes(passed & ~opening, only(key.colour))) continue;
    stops_.push_back(key);
    stops_.back().fork = fork;
    fork = key.depth;
  }
}

void TreeSpace::measure_distances() {
  for (auto from = stops_.begin(); from != stops_.end(); ++from) {
    distance_[kStart][from->colour] = from->depth + hub_excess({}, from->root);
    int fork = from->depth;
    for (auto to = from + 1; to != stops_.end(); ++to) {
      fork = std::min(fork, to->fork);
      const int steps = from->depth + to->depth - 2 * fork + hub_excess(from->root, to->root);
      distance_[from->colour][to->colour] = steps;
      distance_[to->colour][from->colour] = steps;
    }
  }
}

/// Between two other keys, a key costs at least its own side branch, there and back. At the end of
/// the walk it costs at least the way from its nearest neighbour.
void TreeSpace::measure_savings(const Walker& walker) {
  for (auto stop = stops_.begin(); stop != stops_.end(); ++stop) {
    const int next_fork = stop + 1 == stops_.end() ? 0 : stop[1].fork;
    int saving = 2 * (stop->depth - std::max({stop->fork, next_fork, depth_in_hub(stop->root)}));
    if (includes(walker.bound.ends(), only(stop->colour))) {
      for (const int other : Members{walker.keys & ~only(stop->colour)}) {
        saving = std::min(saving, distance_[other][stop->colour]);
      }
    }
    saving_[stop->colour] = saving;
  }
}

State TreeSpace::start() const { return {on_the_way_, {kStart, kStart, kStart, kStart}}; }

/// Never walk past a key when fetching it now costs no more than it saves later.
KeySet TreeSpace::worth_taking(int site, KeySet ready) const {
  const PerColour<int>& from_here = distance_[site];
  for (const int target : Members{ready}) {
    for (const int other : Members{ready & ~only(target)}) {
      const int detour = from_here[other] + distance_[other][target] - from_here[target];
      if (detour <= saving_[other]) {
        ready &= ~only(target);
        break;
      }
    }
  }
  return ready;
}

std::int64_t TreeSpace::find_hops(const State& state, std::vector<Hop>& hops) {
  for (int walker = 0; walker < walker_count_; ++walker) {
    const int site = state.sites[walker];
    KeySet ready = 0;
    for (const int colour : Members{walkers_[walker].keys & ~state.keys}) {
      ready |= includes(state.keys, before_[colour]) ? only(colour) : 0;
    }
    for (const int colour : Members{worth_taking(site, ready)}) {
      hops.push_back({walker, colour, colour, distance_[site][colour]});
    }
  }
  return std::ssize(hops);
}

int TreeSpace::bound(const State& state) const {
  int steps = 0;
  for (int walker = 0; walker < walker_count_; ++walker) {
    steps += walkers_[walker].bound.steps(only(state.sites[walker]), ~state.keys);
  }
  return steps;
}

}  // namespace keymaze::collect
