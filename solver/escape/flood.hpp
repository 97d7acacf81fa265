// A breadth-first search that moves its whole frontier at once.
//
// Colour the grid like a chessboard. Every step changes colour, so a frontier lies on one colour
// alone, and half a row of up to 128 cells fits one word: column c is bit c / 2. A step costs
// the same however few cells move, which is why the size of the grid is capped.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "escape/bit_grid.hpp"
#include "escape/kernels.hpp"

namespace keymaze::fast {

inline int parity_of(Position at) { return (at.row + at.column) & 1; }

/// A set of cells, kept apart by the parity of row + column.
class Chessboard {
 public:
  static constexpr int kMaxSide = 2 * kWordBits;

  void load(const BitGrid& cells, const Kernels& kernels);
  void copy(const Chessboard& other);
  void clear(int height);

  /// The rows, rounded up to whole vectors.
  int height() const { return height_; }
  Word* rows(int parity) { return &planes_[parity][kVectorWords]; }
  const Word* rows(int parity) const { return &planes_[parity][kVectorWords]; }

  bool contains(Position at) const { return (rows(parity_of(at))[at.row] & bit(at)) != 0; }
  /// The condition is an argument, as a branch on it would often be mispredicted.
  void flip(Position at, bool condition = true) {
    rows(parity_of(at))[at.row] ^= bit(at) * Word{condition};
  }

 private:
  static Word bit(Position at) { return Word{1} << (at.column >> 1); }

  /// Each has a margin of empty rows.
  alignas(kVectorBytes) std::array<std::array<Word, kMaxSide + 2 * kVectorWords>, 2> planes_{};
  int height_ = 0;
};

/// Rows `first` to `last`, both included.
struct RowRange {
  int first = 0;
  int last = 0;
};

class Flood {
 public:
  Chessboard unseen;  ///< The cells that it may yet enter.
  Chessboard wanted;  ///< Cells that it reports on entering, and does not go on from.

  bool is_moving() const { return is_moving_; }
  void stop() { is_moving_ = false; }

  /// Adds an unseen cell to the frontier.
  void add(Position at);

  /// Steps onto the cells of this parity, and calls `on_wanted` with each wanted one among them.
  /// Rows outside `useful` may be left out. Counts the cells stepped from in `expanded`, if given.
  void step(int parity, RowRange useful, const Kernels& kernels, std::int64_t* expanded,
            const auto& on_wanted) {
    --rows_.first;
    ++rows_.last;
    std::array<int, Chessboard::kMaxSide> hit_rows;
    const Wave wave{.from = frontier_.rows(1 - parity),
                    .to = frontier_.rows(parity),
                    .unseen = unseen.rows(parity),
                    .wanted = wanted.rows(parity),
                    .hit_rows = hit_rows.data(),
                    .begin = std::max({rows_.first, useful.first, 0}) & -kVectorWords,
                    .end = std::min({rows_.last + 1, useful.last + 1, unseen.height()}),
                    .parity = parity};
    for (int row = wave.begin; expanded != nullptr && row < wave.end; ++row) {
      *expanded += std::popcount(wave.from[row]);
    }
    const WaveResult result = kernels.advance(wave);
    is_moving_ = result.moved;
    for (const int row : std::span(hit_rows).first(result.hits)) {
      for (Word rest = wave.to[row] & wave.wanted[row]; rest != 0; rest &= rest - 1) {
        on_wanted(Position{row, 2 * std::countr_zero(rest) + (row + parity) % 2});
      }
      wave.to[row] &= ~wave.wanted[row];
    }
  }

 private:
  Chessboard frontier_;
  RowRange rows_;  ///< The frontier lies within these.
  bool is_moving_ = false;
};

}  // namespace keymaze::fast
