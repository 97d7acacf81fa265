#include "collect/grid.hpp"

#include <algorithm>
#include <cstring>

namespace keymaze::collect {
namespace {

/// Tiles are scanned a word at a time.
using Word = std::uint64_t;
constexpr int kTilesPerWord = sizeof(Word);
constexpr Word kEveryByte = ~Word{0} / 0xff;

static_assert(std::endian::native == std::endian::little && Tile::floor().code() == 0);

}  // namespace

void Grid::load(const Maze& maze) {
  stride_ = maze.columns() + 2;
  const int words = (maze.rows() + 2) * stride_ / kTilesPerWord + 1;
  tiles_.resize(words * kTilesPerWord);
  std::memset(static_cast<void*>(tiles_.data()), Tile::wall().code(), tiles_.size());
  for (int row = 0; row < maze.rows(); ++row) {
    std::copy_n(maze.tiles().data() + row * maze.columns(), maze.columns(),
                &tiles_[(row + 1) * stride_ + 1]);
  }
  find_landmarks();
}

void Grid::find_landmarks() {
  starts_.clear();
  landmarks_.clear();
  keys_ = 0;
  for (int first = 0; first < size(); first += kTilesPerWord) {
    Word word = 0;
    std::memcpy(&word, &tiles_[first], sizeof word);
    // Without the wall's one bit, the bytes of floor and wall are both zero.
    for (word &= ~(kEveryByte * Tile::wall().code()); word != 0;) {
      const int byte = std::countr_zero(word) / 8;
      note(first + byte);
      word &= ~(Word{0xff} << (8 * byte));
    }
  }
}

void Grid::note(int cell) {
  const Tile tile = tiles_[cell];
  if (tile.is_exit()) {
    tiles_[cell] = Tile::floor();  // An exit means nothing to this goal.
    return;
  }
  landmarks_.push_back(cell);
  if (tile.is_start()) starts_.push_back(cell);
  if (tile.is_key()) keys_ |= only(tile);
}

}  // namespace keymaze::collect
