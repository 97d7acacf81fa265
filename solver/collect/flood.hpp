// Breadth-first search over the cells of a grid, for a set of keys that does not change.
#pragma once

#include <span>
#include <vector>

#include "collect/grid.hpp"
#include "keymaze/route.hpp"

namespace keymaze::collect {

/// A landmark, and the fewest steps to it.
struct Reached {
  int cell;
  int steps;
};

/// A search marks each place with twice its distance, plus one if it is direct: if no shortest path
/// to it passes a wanted key. It keeps the smaller mark, so of two equally short paths, the one by
/// way of a key counts.
struct Mark {
  static constexpr int kSource = 1;
  static constexpr int kUnseen = 1 << 30;

  static constexpr int steps(int mark) { return mark >> 1; }
  static constexpr bool is_direct(int mark) { return (mark & 1) != 0; }
  static constexpr int via_key(int mark) { return mark & ~1; }
  static constexpr int after(int mark, int steps) { return mark + 2 * steps; }
};

class Flood {
 public:
  /// The grid must outlive the floods.
  void prepare(const Grid& grid);

  /// The direct landmarks, nearest first, sources and shut doors included. Doors of the colours
  /// `open` can be passed, and keys of the colours `wanted` make what lies behind them indirect. A
  /// source is left as if it were floor.
  std::span<const Reached> run(std::span<const int> sources, KeySet open, KeySet wanted);

  /// Appends a shortest walk between two cells, which `open` must connect.
  void trace(int walker, int from, int to, KeySet open, Route& route);

  /// How many cells the last flood marked.
  int cells_marked() const { return marked_; }

 private:
  const Grid* grid_ = nullptr;
  std::vector<int> marks_;
  std::vector<int> queue_;
  int marked_ = 0;
  std::vector<Reached> reached_;
};

}  // namespace keymaze::collect
