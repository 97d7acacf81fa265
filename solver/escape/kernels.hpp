// The inner loops that use vector instructions. Each is compiled once for every instruction set.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "keymaze/tile.hpp"

namespace keymaze::fast {

/// One bit a cell, or one bit a landmark.
using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

/// A kernel may run this far past the end of an array, to finish its last vector.
inline constexpr int kVectorBytes = 64;
inline constexpr int kVectorWords = kVectorBytes / sizeof(Word);

/// More steps than any route has. Twice this still fits an int.
inline constexpr int kFar = 1 << 29;

/// The cells of a maze that fits one word, by what stands on them.
struct Kinds {
  Word open = 0;
  Word start = 0;
  Word exits = 0;
  Word doors = 0;
  Word useful_keys = 0;  ///< Those that have a door.
  int key_count = 0;
  /// Filled in only for the colours that have a key.
  std::array<Word, kMaxColours> keys_of{};
  std::array<Word, kMaxColours> doors_of{};
};

/// One step of a bitboard search. The arrays hold one word a row; see flood.hpp.
struct Wave {
  const Word* from = nullptr;    ///< The frontier, with an empty row above and below.
  Word* to = nullptr;            ///< Receives the next frontier,
  Word* unseen = nullptr;        ///< whose cells are struck out here.
  const Word* wanted = nullptr;  ///< Rows in which `to` meets this
  int* hit_rows = nullptr;       ///< are listed here.
  int begin = 0;                 ///< The first row to move, a multiple of kVectorWords.
  int end = 0;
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
  std::array<int, kMaxPoints> parity{};            ///< Of each point's row + column.
};

/// Steps to each point of a Room.
struct alignas(kVectorBytes) Distances : std::array<int, Room::kMaxPoints> {};

/// Where a search among points stands as it begins on a key set.
struct Entries {
  int points = 0;
  Word entered = 0;               ///< The points at which it begins,
  const int* arrivals = nullptr;  ///< and the steps to each of them.
  Word passable = 0;              ///< The points from which it may go on.
  int limit = 0;
};

/// The open cells of a grid, and the pairs of them that are neighbours.
struct Census {
  int cells = 0;
  int pairs = 0;
};

/// Those that take `size` and `row_words` work on the words of a BitGrid.
struct Kernels {
  std::string_view name;

  /// Sets a bit in `open` for each tile that is no wall, and in `marked` if it is no floor either.
  /// Returns how many are marked.
  int (*classify)(std::span<const Tile> tiles, Word* open, Word* marked);

  /// For at most 64 tiles.
  void (*sort_by_kind)(std::span<const Tile> tiles, Kinds& kinds);

  /// Deals bits in reading order into the words of a BitGrid.
  void (*align_rows)(const Word* bits, int rows, int columns, Word* words);

  Census (*take_census)(const Word* words, int size, int row_words);

  /// Copies the cells that are in `keep` or have two neighbours or more. Returns how many words
  /// have lost a cell.
  int (*trim_dead_ends)(const Word* words, const Word* keep, int size, int row_words,
                        Word* trimmed);

  /// Moves the even bits of each word to its low half, and the odd bits to its high half.
  void (*split_bits)(const Word* words, int size, Word* split);

  WaveResult (*advance)(const Wave& wave);

  /// Fills `between[a][b]` with the steps from a to b across floor alone. It is kFar or more
  /// if there is no way, and may be so from `limit` steps up.
  void (*measure)(const Room& room, int limit, Distances* between);

  /// Fills in the fewest steps to each point. Returns the points that are reached within the limit
  /// from another point; its bits from `entries.points` up mean nothing.
  Word (*spread)(const Distances* between, const Entries& entries, Distances& steps);
};

/// Those that this machine can run, the best first.
const std::vector<Kernels>& available_kernels();

}  // namespace keymaze::fast
