// A copy of a maze's tiles with wall all around, so that a step needs no test for the edge.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "keymaze/maze.hpp"

namespace keymaze::fast {

class PaddedGrid {
 public:
  void load(const Maze& maze) {
    // One column of wall serves as the right edge of a row and the left edge of the next.
    stride_ = maze.columns() + 1;
    size_ = (maze.rows() + 2) * stride_;
    tiles_.assign(size_, Tile::wall());
    for (int row = 0; row < maze.rows(); ++row) {
      std::copy_n(&maze.tiles()[row * maze.columns()], maze.columns(), &tiles_[cell_at({row, 0})]);
    }
  }

  int size() const { return size_; }
  int cell_at(Position at) const { return (at.row + 1) * stride_ + at.column; }
  const Tile* tiles() const { return tiles_.data(); }

  /// What each of kMoves adds to a cell.
  std::array<int, 4> offsets() const { return {-stride_, stride_, -1, 1}; }

 private:
  int stride_ = 0;
  int size_ = 0;
  std::vector<Tile> tiles_;
};

}  // namespace keymaze::fast
