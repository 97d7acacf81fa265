// The inner loops that use vector instructions. Each is compiled once for every instruction set.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "keymaze/tile.hpp"

namespace keymaze::fast {

/// One bit a cell, or one bit a landmark.
using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

/// A kernel may run this far past the end of an array, to finish its last vector.
inline constexpr int kVectorBytes = 64;

/// More steps than any route has. Twice this still fits an int.
inline constexpr int kFar = 1 << 29;

/// One step of a bitboard search. The arrays hold one word a row; see bitboard.hpp.
struct Wave {
  const Word* from = nullptr;    ///< The frontier, with an empty row above and below.
  Word* to = nullptr;            ///< Receives the next frontier,
  Word* unseen = nullptr;        ///< whose cells are struck out here.
  const Word* wanted = nullptr;  ///< Rows in which `to` meets this
  int* hit_rows = nullptr;       ///< are listed here.
  int rows = 0;
  int parity = 0;  ///< Of row + column, for the cells of `to`.
};

struct WaveResult {
  bool moved = false;
  int hits = 0;
};

/// A grid of at most 32 x 32 cells and the points between which distances are wanted.
struct Room {
  static constexpr int kMaxSide = 32;
  static constexpr int kMaxPoints = kWordBits;

  int rows = 0;
  int points = 0;
  std::array<std::uint32_t, kMaxSide> floor{};     ///< The cells that a walk may cross.
  std::array<std::uint32_t, kMaxPoints> row{};     ///< Of each point.
  std::array<std::uint32_t, kMaxPoints> column{};  ///< Of each point, as a bit.
};

/// Steps to each point of a Room.
struct alignas(kVectorBytes) Distances : std::array<int, Room::kMaxPoints> {};

/// What `find_bends` gives a cell that has not exactly two open neighbours.
inline constexpr std::int16_t kDeadEnd = 0x4000;
inline constexpr std::int16_t kFork = 0x4001;

struct Kernels {
  std::string_view name;

  /// Sets a bit in `open` for each tile that is no wall, and in `marked` if it is no floor either.
  void (*classify)(std::span<const Tile> tiles, Word* open, Word* marked);

  WaveResult (*advance)(const Wave& wave);

  /// Fills `between[a][b]` with the steps from a to b across floor alone; kFar from `limit` up.
  void (*measure)(const Room& room, int limit, Distances* between);

  /// Lowers `steps` by going on from each point in `from`. Returns the points that came nearer.
  Word (*relax)(const Distances* between, int points, Word from, Distances& steps);

  /// For each of `cells` cells, the sum of the offsets to its two open neighbours.
  void (*find_bends)(const Tile* grid, int cells, int stride, std::int16_t* bends);
};

/// Those that this machine can run, the best first.
std::span<const Kernels> available_kernels();

}  // namespace keymaze::fast
