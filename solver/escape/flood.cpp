// Filling and copying chessboards, and starting a flood.
#include "escape/flood.hpp"

namespace keymaze::fast {

void Chessboard::load(const BitGrid& cells, const Kernels& kernels) {
  const int row_words = cells.row_words();
  const int row_count = cells.size() / row_words;
  clear((row_count + kVectorWords - 1) & -kVectorWords);
  std::array<Word, 3 * kMaxSide> split;
  kernels.split_bits(cells.words(), cells.size(), split.data());
  constexpr Word kLowHalf = 0xFFFF'FFFF;
  for (int row = 0; row < row_count; ++row) {
    const Word left = split[row * row_words];
    const Word right = row_words > 1 ? split[row * row_words + 1] : 0;
    rows(row & 1)[row] = (left & kLowHalf) | right << 32;
    rows(~row & 1)[row] = left >> 32 | (right & ~kLowHalf);
  }
}

void Chessboard::copy(const Chessboard& other) {
  height_ = other.height_;
  for (const int parity : {0, 1}) std::copy_n(other.rows(parity), height_, rows(parity));
}

void Chessboard::clear(int height) {
  height_ = height;
  for (const int parity : {0, 1}) std::fill_n(rows(parity), height + 1, 0);
}

int Chessboard::count() const {
  int cells = 0;
  for (int row = 0; row < height_; ++row) {
    cells += std::popcount(rows(0)[row]) + std::popcount(rows(1)[row]);
  }
  return cells;
}

void Flood::reset(const Chessboard& open) {
  unseen.copy(open);
  wanted.clear(open.height());
  is_moving_ = false;
}

void Flood::add(Position at) {
  if (!unseen.contains(at)) return;
  if (!is_moving_) {
    frontier_.clear(unseen.height());
    parity_ = parity_of(at);
    rows_ = {at.row, at.row};
    is_moving_ = true;
  }
  rows_ = {std::min(rows_.first, at.row), std::max(rows_.last, at.row)};
  unseen.flip(at);
  frontier_.flip(at);
}

}  // namespace keymaze::fast
