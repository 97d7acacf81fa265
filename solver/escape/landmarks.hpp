// The landmarks strategy, for small grids with many key sets: measure the distances between the
// start, keys, doors and exits once, then search over those alone, one key set after another.
#pragma once

#include <array>
#include <vector>

#include "escape/survey.hpp"

namespace keymaze::fast {

class LandmarkSearch {
 public:
  static bool fits(const Survey& survey) {
    return std::max(survey.maze().rows(), survey.maze().columns()) <= Room::kMaxSide &&
           survey.landmarks().size() < Room::kMaxPoints;
  }

  Answer solve(const Query& query);

 private:
  void measure(const Query& query);
  void expand(KeySet keys, const Survey& survey);

  // A point is a landmark, or the start, which comes last. A Word is a set of points.
  int points_ = 0;
  Word exits_ = 0;
  Word key_points_ = 0;
  std::vector<Word> passable_;  ///< The keys and doors of each colour.
  std::array<KeySet, Room::kMaxPoints> gives_{};
  std::array<int, Room::kMaxPoints> least_to_exit_{};
  std::vector<Distances> between_;

  std::vector<Word> entries_;  ///< For each key set, the points where its last key was taken,
  std::vector<int> arrivals_;  ///< and the steps to each of them.
  std::vector<KeySet> queue_;
  int best_ = 0;
};

}  // namespace keymaze::fast
