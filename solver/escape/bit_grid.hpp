// A set of cells as bits, with each row in whole words. There is an empty row above and below, and
// at least one empty column after each row, so a neighbour needs no test for the edge.
#pragma once

#include <vector>

#include "escape/kernels.hpp"
#include "keymaze/position.hpp"

namespace keymaze::fast {

class BitGrid {
 public:
  /// Becomes empty.
  void reshape(int rows, int columns) {
    row_words_ = columns / kWordBits + 1;
    size_ = rows * row_words_;
    words_.assign(size_ + 2 * (row_words_ + kVectorWords), 0);
  }

  int row_words() const { return row_words_; }
  /// The words of all rows.
  int size() const { return size_; }
  const Word* words() const { return &words_[row_words_ + kVectorWords]; }
  Word* words() { return &words_[row_words_ + kVectorWords]; }

  /// What a step down adds to the number of a bit.
  int stride() const { return row_words_ * kWordBits; }
  int bit_at(Position at) const { return at.row * stride() + at.column; }

  // The bit may be negative, in the row above the first: these round down, unlike / and %.
  bool test(int bit) const { return (words()[bit >> 6] >> (bit & 63) & 1) != 0; }
  void flip(int bit, bool condition = true) { words()[bit >> 6] ^= Word{condition} << (bit & 63); }
  void clear(int bit) { words()[bit >> 6] &= ~(Word{1} << (bit & 63)); }

 private:
  int row_words_ = 0;
  int size_ = 0;
  std::vector<Word> words_;
};

}  // namespace keymaze::fast
