// The bitboard strategy: breadth-first search that moves the whole frontier of a key set at once.
//
// Colour the grid like a chessboard. Every step changes colour, so a frontier lies on one colour
// alone, and half a row of up to 128 cells fits one word: column c is bit c / 2. A step costs
// the same however few cells move, which is why the size of the grid is capped.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "escape/survey.hpp"

namespace keymaze::fast {

class BitboardSearch {
 public:
  static constexpr int kMaxSide = 2 * kWordBits;

  static bool fits(const Survey& survey) {
    return std::max(survey.maze().rows(), survey.maze().columns()) <= kMaxSide;
  }

  /// Call before `solve`, once a maze.
  void load(const Survey& survey);
  Answer solve(const Query& query, Doors doors);

 private:
  static constexpr int kVectorWords = kVectorBytes / sizeof(Word);

  /// The cells of one colour, with a margin of empty rows.
  struct alignas(kVectorBytes) Plane {
    std::array<Word, kMaxSide + 2 * kVectorWords> words{};

    Word* rows() { return &words[kVectorWords]; }
  };

  /// A set of cells, by the parity of row + column.
  using Board = std::array<Plane, 2>;

  /// Where a Board keeps one cell.
  struct Spot {
    Spot() = default;
    explicit Spot(Position at)
        : parity((at.row + at.column) % 2), row(at.row), bit(Word{1} << at.column / 2) {}
    Word& in(Board& board) const { return board[parity].rows()[row]; }

    int parity = 0;
    int row = 0;
    Word bit = 0;
  };

  /// The search for one key set.
  struct Layer {
    Board frontier;
    Board unseen;
    Board wanted;  ///< Exits and new keys.
    KeySet keys = 0;
    bool is_moving = false;
  };

  struct Pickup {
    KeySet keys = 0;
    Spot spot;
  };

  Answer search(const Query& query);
  void enter(const Pickup& pickup, const Survey& survey);
  void prepare(Layer& layer, KeySet keys, const Survey& survey);
  std::int64_t count_reached(const Survey& survey);

  Board open_;
  int height_ = 0;           ///< The rows, rounded up to whole vectors.
  std::vector<Spot> spots_;  ///< Of each landmark.
  ExitBox exits_;
  KeySet on_offer_ = 0;
  std::deque<Layer> layers_;  ///< The first `layers_used_` are in use.
  int layers_used_ = 0;
  std::vector<Layer*> layer_of_;
  std::vector<Layer*> moving_;
  std::vector<Pickup> pickups_;
};

}  // namespace keymaze::fast
