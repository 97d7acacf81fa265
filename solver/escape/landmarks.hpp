// The landmarks strategy, for mazes with many key sets but few keys and doors: measure the
// distances between them once, then search over those alone, one key set after another.
#pragma once

#include <array>
#include <vector>

#include "escape/point_distances.hpp"
#include "escape/survey.hpp"

namespace keymaze::fast {

class LandmarkSearch {
 public:
  static bool fits(const Survey& survey) {
    return survey.longer_side() <= Chessboard::kMaxSide &&
           survey.landmarks().size() < Room::kMaxPoints;
  }

  Answer solve(const Query& query);

 private:
  /// The start, or a landmark. A Word is a set of points.
  struct Point {
    KeySet gives = 0;
    Word same_colour = 0;  ///< The keys and doors that taking it makes passable.
    int least_to_exit = 0;
  };

  struct Task {
    KeySet keys = 0;
    Word passable = 0;
  };

  void describe_points(const Survey& survey);
  void expand(Task task, const Kernels& kernels);

  PointDistances distances_;
  int count_ = 0;
  std::array<Point, Room::kMaxPoints> points_{};
  Word exit_points_ = 0;
  Word key_points_ = 0;

  std::vector<Word> entered_;  ///< For each key set, the points where its last key was taken,
  std::vector<int> arrivals_;  ///< and the steps to each of them.
  std::vector<Task> queue_;
  std::size_t queued_ = 0;
  int best_ = 0;
};

}  // namespace keymaze::fast
