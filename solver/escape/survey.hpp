// One quick pass over a maze, which gathers what the strategies and the dispatcher need to know.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "escape/bit_grid.hpp"
#include "escape/flood.hpp"
#include "keymaze/solver.hpp"

namespace keymaze::fast {

/// One bit for each colour that matters, packed from bit 0.
using KeySet = std::uint32_t;

/// Every strategy but `array` may keep a table with an entry for each key set.
inline constexpr int kMaxTabledColours = 12;

/// An exit, a door, or a key that matters.
struct Landmark {
  Position at;
  Tile tile;
};

/// The smallest rectangle around all exits.
struct ExitBox {
  Position first{kMaxSide, kMaxSide};
  Position last;

  /// No exit is fewer steps away than this.
  int steps_from(Position at) const {
    return std::max(std::max(first.row - at.row, at.row - last.row), 0) +
           std::max(std::max(first.column - at.column, at.column - last.column), 0);
  }
};

class Survey {
 public:
  /// Finds the start and the landmarks. The maze must outlive the use of the survey.
  void take(const Maze& maze, const Kernels& kernels);

  /// Fills `open` and `exits`, which only the array strategy does without.
  void draw_rows();
  /// Fills `chessboard` from `open`, for a maze that fits one.
  void draw_chessboard() { chessboard_.load(open_, *kernels_); }

  /// Walls up the landmarks that lie too far out of the way for a route of fewer than `limit`
  /// steps, in `open` and `chessboard`. Colours may cease to matter.
  void narrow(int limit);

  const Maze& maze() const { return *maze_; }
  const Kernels& kernels() const { return *kernels_; }
  int longer_side() const { return std::max(maze_->rows(), maze_->columns()); }
  int walkers() const { return walkers_; }
  Position start() const { return start_; }
  std::span<const Landmark> landmarks() const { return landmarks_; }
  const ExitBox& exits() const { return exits_; }
  /// The rows in which a route can be after `steps`, if it is to escape in fewer than `limit`.
  RowRange rows_in_reach(int steps, int limit) const {
    const int spare = limit - 1 - steps;
    return {exits_.first.row - spare, exits_.last.row + spare};
  }

  // The cells that are no wall, in two layouts.
  const BitGrid& open() const { return open_; }
  const Chessboard& chessboard() const { return chessboard_; }

  /// The colours that matter: those with a key and, on the way to an exit, a door as well.
  int colours() const { return colours_; }
  KeySet all_keys() const { return (KeySet{1} << colours_) - 1; }
  std::int64_t states() const { return std::int64_t{maze_->cells()} << colours_; }

  // These hold for the tiles of this maze only.
  KeySet gives(Tile tile) const { return gives_[tile.code()]; }
  bool admits(Tile tile, KeySet keys) const { return (needs_[tile.code()] & ~keys) == 0; }
  /// The colour of a key or door, if it matters.
  KeySet colour_bit(Tile tile) const { return (gives(tile) | needs_[tile.code()]) & ~kNoSuchKey; }

 private:
  /// What a wall needs, or a door whose colour has no key.
  static constexpr KeySet kNoSuchKey = KeySet{1} << 31;

  void number_colours();

  const Maze* maze_ = nullptr;
  const Kernels* kernels_ = nullptr;
  int walkers_ = 0;
  Position start_;
  ExitBox exits_;
  std::vector<Landmark> landmarks_;
  std::vector<Word> open_run_;  ///< In reading order, with no gap between rows.
  std::vector<Word> marked_run_;
  BitGrid open_;
  Chessboard chessboard_;
  KeySet painted_ = 0;  ///< The maze's own colours, as they were before any narrowing.
  int colours_ = 0;
  std::array<KeySet, 256> gives_{};
  std::array<KeySet, 256> needs_{};
};

/// What is asked of a strategy.
struct Query {
  const Survey& survey;
  int limit = kFar;      ///< Only routes of fewer steps count.
  Work* work = nullptr;  ///< Receives the counters, if they are wanted.
};

}  // namespace keymaze::fast
