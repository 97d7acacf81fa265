// Recognises a maze in which each walker has a tree of corridors to itself, and lists its keys.
// One kind of loop is allowed: the hub, an open 3 x 3 block around a start.
#pragma once

#include <span>
#include <vector>

#include "collect/grid.hpp"

namespace keymaze::collect {

/// A key in a walker's tree.
struct TreeKey {
  int colour;
  int cell;
  Position root;  ///< The cell of the hub that it hangs from, relative to the start.
  int depth;  ///< The steps from the start, counting a corner of the hub as `depth_in_hub(root)`.
  int fork;   ///< The depth to which it shares its path with the key listed before it.
  KeySet passed;  ///< The keys on its path.
  KeySet doors;   ///< The doors on its path, but for those that come after their key.
};

/// The hub is treated as a star, whose corners lie 1 step from the centre and whose other cells lie
/// 0. That makes the maze a true tree, in which no distance is longer than the real one.
constexpr int depth_in_hub(Position root) { return root.row * root.column & 1; }

class KeyTrees {
 public:
  /// False if the walkers can reach a loop, each other, or two keys of one colour.
  bool build(const Grid& grid);

  /// The keys that a walker could reach with every door open, in depth-first order.
  std::span<const TreeKey> of(int walker) const { return keys_[walker]; }

 private:
  /// A cell that the walk has yet to enter.
  struct Branch {
    int cell;
    int heading;
    int depth;
    KeySet passed;
    KeySet doors;
  };

  bool explore_from(const Grid& grid, int start, std::vector<TreeKey>& keys);
  bool explore_branches(const Grid& grid, Position root, std::vector<TreeKey>& keys);
  void branch_off(const Grid& grid, const Branch& from, int heading);

  std::array<std::vector<TreeKey>, kMaxWalkers> keys_;
  std::vector<Branch> stack_;
  KeySet found_ = 0;
  int cells_left_ = 0;
};

}  // namespace keymaze::collect
