// A maze laid out for searching: ringed with wall, so that no step needs a bounds check.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "collect/key_set.hpp"
#include "keymaze/maze.hpp"

namespace keymaze::collect {

/// A cell is an index into the grid; adding one of `headings()` gives a neighbour.
class Grid {
 public:
  void load(const Maze& maze);

  int size() const { return static_cast<int>(tiles_.size()); }
  int stride() const { return stride_; }
  Tile operator[](int cell) const { return tiles_[cell]; }

  /// In the order of `kMoves`.
  std::array<int, 4> headings() const { return {-stride_, stride_, -1, 1}; }

  /// The cells of the walkers, in reading order.
  std::span<const int> starts() const { return starts_; }
  /// The cells of the starts, keys and doors.
  std::span<const int> landmarks() const { return landmarks_; }
  /// The colours that have a key.
  KeySet keys() const { return keys_; }

 private:
  void find_landmarks();
  void note(int cell);

  int stride_ = 0;
  std::vector<Tile> tiles_;
  std::vector<int> starts_;
  std::vector<int> landmarks_;
  KeySet keys_ = 0;
};

}  // namespace keymaze::collect
