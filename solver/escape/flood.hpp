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
#include "keymaze/solver.hpp"

namespace keymaze::fast {

inline int parity_of(Position at) { return (at.row + at.column) & 1; }

/// A set of cells, kept apart by the parity of row + column.
class Chessboard {
 public:
  static constexpr int kMaxSide = 2 * kWordBits;

  void load(const BitGrid& cells, const Kernels& kernels);
  void copy(const Chessboard& other);
  void clear(int height);
  int count() const;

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

/// Whether a flood goes on from a cell. If not, the cell still counts as seen.
enum class Onward : bool { no, yes };

class Flood {
 public:
  Chessboard unseen;  ///< The cells that it may yet enter.
  Chessboard wanted;  ///< The cells that it reports on entering.

  /// Stops, with all of `open` unseen and nothing wanted.
  void reset(const Chessboard& open);

  bool is_moving() const { return is_moving_; }

  /// Adds a cell to the frontier, if it is unseen. All cells of a frontier have one parity.
  void add(Position at);

  /// Takes one step, and calls `on_wanted` with each wanted cell that it enters. Rows outside
  /// `useful` may be left out. Counts the cells stepped from in `work`, if given.
  void step(RowRange useful, const Kernels& kernels, Work* work, const auto& on_wanted) {
    parity_ = 1 - parity_;
    rows_ = {rows_.first - 1, rows_.last + 1};
    std::array<int, Chessboard::kMaxSide> hit_rows;
    const Wave wave{.from = frontier_.rows(1 - parity_),
                    .to = frontier_.rows(parity_),
                    .unseen = unseen.rows(parity_),
                    .wanted = wanted.rows(parity_),
                    .hit_rows = hit_rows.data(),
                    .begin = std::max(std::max(rows_.first, useful.first), 0) & -kVectorWords,
                    .end = std::min(std::min(rows_.last, useful.last) + 1, unseen.height()),
                    .parity = parity_};
    for (int row = wave.begin; work != nullptr && row < wave.end; ++row) {
      work->states_expanded += std::popcount(wave.from[row]);
    }
    const WaveResult result = kernels.advance(wave);
    is_moving_ = result.moved;
    for (const int row : std::span(hit_rows).first(result.hits)) {
      for (Word rest = wave.to[row] & wave.wanted[row]; rest != 0; rest &= rest - 1) {
        const Position at{row, 2 * std::countr_zero(rest) + (row + parity_) % 2};
        frontier_.flip(at, on_wanted(at) == Onward::no);
      }
    }
  }

 private:
  Chessboard frontier_;
  int parity_ = 0;  ///< Of the frontier's cells.
  RowRange rows_;   ///< The frontier lies within these.
  bool is_moving_ = false;
};

}  // namespace keymaze::fast
