// One quick pass over a maze, which gathers what every strategy and the dispatcher need to know.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "escape/kernels.hpp"
#include "keymaze/solver.hpp"

namespace keymaze::fast {

/// One bit for each colour that matters, packed from bit 0.
using KeySet = std::uint32_t;

/// What a wall needs, or a door whose colour has no key.
inline constexpr KeySet kNoSuchKey = KeySet{1} << 31;

/// An exit, a door, or a key that matters.
struct Landmark {
  int cell = 0;  ///< Its offset in `Maze::tiles()`.
  Tile tile;
};

/// The smallest rectangle around all exits.
struct ExitBox {
  Position first{kMaxSide, kMaxSide};
  Position last;

  /// No exit is fewer steps away than this.
  int steps_from(Position at) const {
    return std::max({first.row - at.row, at.row - last.row, 0}) +
           std::max({first.column - at.column, at.column - last.column, 0});
  }
};

class Survey {
 public:
  /// The maze must outlive the use of the survey.
  void take(const Maze& maze, const Kernels& kernels);

  const Maze& maze() const { return *maze_; }
  const Kernels& kernels() const { return *kernels_; }
  int walkers() const { return walkers_; }
  int start() const { return start_; }
  std::span<const Landmark> landmarks() const { return landmarks_; }
  Position position_of(int cell) const {
    return {cell / maze_->columns(), cell % maze_->columns()};
  }
  ExitBox exit_box() const;

  /// The colours that matter: those with a key and, on the way to an exit, a door as well.
  int colours() const { return colours_; }
  KeySet all_keys() const { return (KeySet{1} << colours_) - 1; }
  std::int64_t states() const { return std::int64_t{maze_->cells()} << colours_; }

  /// For the tiles of this maze only.
  KeySet gives(Tile tile) const { return gives_[tile.code()]; }
  bool admits(Tile tile, KeySet keys) const { return (needs_[tile.code()] & ~keys) == 0; }
  /// The colour of a key or door, if it matters.
  KeySet colour_bit(Tile tile) const { return (gives(tile) | needs_[tile.code()]) & ~kNoSuchKey; }

  /// Bit i tells that cell `first + i` is no wall, for i below `count`.
  Word open_cells(int first, int count = kWordBits) const {
    const Word* const words = &open_[first / kWordBits];
    const int shift = first % kWordBits;
    // Two shifts, as one of 64 bits is undefined.
    const Word bits = words[0] >> shift | words[1] << 1 << (kWordBits - 1 - shift);
    return bits & ~Word{0} >> (kWordBits - count);
  }

 private:
  void number_colours(KeySet keys, KeySet doors);

  const Maze* maze_ = nullptr;
  const Kernels* kernels_ = nullptr;
  int walkers_ = 0;
  int start_ = 0;
  int colours_ = 0;
  std::vector<Word> open_;
  std::vector<Word> marked_;
  std::vector<Landmark> landmarks_;
  std::array<KeySet, 256> gives_{};
  std::array<KeySet, 256> needs_{};
};

/// How a search treats the doors that have a key somewhere.
enum class Doors : std::uint8_t {
  locked,  ///< By the rules.
  open,    ///< As floor. No route by the rules is shorter.
  shut,    ///< As wall. Every such route keeps the rules.
};

/// What is asked of a strategy.
struct Query {
  const Survey& survey;
  int limit = kFar;      ///< Only routes of fewer steps count.
  Work* work = nullptr;  ///< Receives the counters, if they are wanted.
};

}  // namespace keymaze::fast
