#include "collect/crossing_bound.hpp"

#include <algorithm>
#include <limits>

namespace keymaze::collect {

void CrossingBound::prepare(std::span<const TreeKey> keys, const PerColour<KeySet>& before) {
  before_ = &before;
  keys_ = 0;
  KeySet followed = 0;
  for (const TreeKey& key : keys) {
    keys_ |= only(key.colour);
    followed |= before[key.colour];
  }
  ends_ = keys_ & ~followed;
  corridors_.clear();
  if (!keys.empty()) add_corridors(keys, 0, 0);
}

/// Adds the corridor that `keys` share below the depth `top`, then those that branch from it.
void CrossingBound::add_corridors(std::span<const TreeKey> keys, int top, int parent) {
  int bottom = keys.front().depth;
  KeySet inside = only(keys.front().colour);
  for (const TreeKey& key : keys.subspan(1)) {
    bottom = std::min(bottom, key.fork);
    inside |= only(key.colour);
  }
  if (bottom > top) {
    corridors_.push_back({.inside = inside,
                          .end = keys.size() == 1 ? inside & ends_ : 0,
                          .length = bottom - top,
                          .parent = parent,
                          .to_end_inside = chains(~inside),
                          .to_end_outside = chains(inside)});
    parent = static_cast<int>(corridors_.size());
  }
  if (keys.size() == 1) return;
  for (auto first = keys.begin(); first != keys.end();) {
    const auto last = std::ranges::find(first + 1, keys.end(), bottom, &TreeKey::fork);
    add_corridors({first, last}, bottom, parent);
    first = last;
  }
}

/// Works back from the end: the keys on the far side and all before them; then those of them on
/// the near side and all before them; and so on.
CrossingBound::Chains CrossingBound::chains(KeySet far_side) const {
  Chains result{};
  KeySet chain = keys_;
  for (KeySet& entry : result) {
    chain &= far_side;
    if (chain == 0) break;
    for (const int colour : Members{chain}) chain |= (*before_)[colour];
    chain &= keys_;
    entry = chain;
    far_side = ~far_side;
  }
  return result;
}

/// From the far side it takes an odd number of crossings, and from the near side an even one.
int CrossingBound::crossings(const Chains& chains, bool on_far_side, KeySet left) {
  const int odd = static_cast<int>(on_far_side);
  const auto needs = [&](int entry) { return static_cast<int>(overlap(chains[entry], left)); };
  return odd + 2 * (needs(odd) + needs(odd + 2) + needs(odd + 4));
}

int CrossingBound::steps(KeySet here, KeySet left) const {
  if (!overlap(left, keys_)) return 0;
  // First as if the walk ended outside every corridor. Ending on a key changes that for just the
  // corridors between the start and the key.
  int ending_outside = 0;
  int best_change = std::numeric_limits<int>::max();
  std::array<int, 2 * kMaxColours> change_down_to;
  change_down_to[0] = 0;
  int count = 0;
  for (const Corridor& corridor : corridors_) {
    const bool is_inside = overlap(corridor.inside, here);
    const int out = corridor.length * crossings(corridor.to_end_outside, is_inside, left);
    const int in = corridor.length * crossings(corridor.to_end_inside, !is_inside, left);
    const int change = change_down_to[corridor.parent] + in - out;
    change_down_to[++count] = change;
    ending_outside += out;
    if (overlap(corridor.end, left)) best_change = std::min(best_change, change);
  }
  return ending_outside + best_change;
}

}  // namespace keymaze::collect
