// `build` is a depth-first walk that never turns back and marks nothing. Only a loop can make it
// enter more cells than the grid has.
#include "collect/key_tree.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace keymaze::collect {
namespace {

constexpr std::array<Position, 8> kHubRing{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

int cell_at(const Grid& grid, int start, Position offset) {
  return start + offset.row * grid.stride() + offset.column;
}

bool has_hub(const Grid& grid, int start) {
  return std::ranges::all_of(
      kHubRing, [&](Position offset) { return grid[cell_at(grid, start, offset)].is_floor(); });
}

/// The heading at right angles to this one, give or take its sign.
int across(const Grid& grid, int heading) { return grid.stride() + 1 - std::abs(heading); }

/// Follows bare corridor to the next junction, dead end or landmark, and returns the steps taken.
int follow_corridor(const Grid& grid, int& cell, int& heading) {
  const auto is_open = [&](int at) { return static_cast<int>(grid[at] != Tile::wall()); };
  int steps = 0;
  for (int side = across(grid, heading); grid[cell] == Tile::floor(); ++steps) {
    const int ahead = is_open(cell + heading);
    const int left = is_open(cell - side);
    const int right = is_open(cell + side);
    if (ahead + left + right != 1) break;
    if (ahead == 0) heading = (right - left) * std::exchange(side, heading);
    cell += heading;
  }
  return steps;
}

}  // namespace

bool KeyTrees::build(const Grid& grid) {
  found_ = 0;
  cells_left_ = grid.size();
  stack_.clear();
  for (int walker = 0; walker < std::ssize(grid.starts()); ++walker) {
    keys_[walker].clear();
    if (!explore_from(grid, grid.starts()[walker], keys_[walker])) return false;
  }
  return true;
}

bool KeyTrees::explore_from(const Grid& grid, int start, std::vector<TreeKey>& keys) {
  if (!has_hub(grid, start)) {
    for (const int heading : grid.headings()) branch_off(grid, {.cell = start}, heading);
    return explore_branches(grid, {}, keys);
  }
  return std::ranges::all_of(kHubRing, [&](Position root) {
    const Branch from{.cell = cell_at(grid, start, root), .depth = depth_in_hub(root)};
    if (root.row != 0) branch_off(grid, from, root.row * grid.stride());
    if (root.column != 0) branch_off(grid, from, root.column);
    return explore_branches(grid, root, keys);
  });
}

bool KeyTrees::explore_branches(const Grid& grid, Position root, std::vector<TreeKey>& keys) {
  int fork = 0;
  while (!stack_.empty()) {
    Branch at = stack_.back();
    stack_.pop_back();
    fork = std::min(fork, at.depth - 1);
    const int steps = follow_corridor(grid, at.cell, at.heading);
    at.depth += steps;
    cells_left_ -= steps + 1;

    const Tile tile = grid[at.cell];
    if (cells_left_ < 0 || tile.is_start()) return false;
    if (tile.is_door()) at.doors |= only(tile) & ~at.passed;
    if (tile.is_key()) {
      if (includes(found_, only(tile))) return false;
      found_ |= only(tile);
      keys.push_back({index_of(tile.colour()), at.cell, root, at.depth, fork, at.passed, at.doors});
      at.passed |= only(tile);
      fork = at.depth;
    }
    const int side = across(grid, at.heading);
    branch_off(grid, at, at.heading);
    branch_off(grid, at, side);
    branch_off(grid, at, -side);
  }
  return true;
}

inline void KeyTrees::branch_off(const Grid& grid, const Branch& from, int heading) {
  if (grid[from.cell + heading].is_wall()) return;
  stack_.push_back({from.cell + heading, heading, from.depth + 1, from.passed, from.doors});
}

}  // namespace keymaze::collect
