// The distances between the points of a maze: its start and its landmarks. Each is the length of
// the shortest walk that crosses no other point, so it holds whatever keys are held.
#pragma once

#include <span>
#include <vector>

#include "escape/flood.hpp"
#include "escape/survey.hpp"

namespace keymaze::fast {

class PointDistances {
 public:
  /// Distances from `limit` up may be given as kFar or more.
  void measure(const Survey& survey, int limit);

  /// The start is last.
  std::span<const Landmark> points() const { return points_; }
  const Distances* between() const { return between_.data(); }

 private:
  void measure_all_at_once(const Survey& survey, int limit);
  void measure_onward_from(int point, const Survey& survey, int limit);

  std::vector<Landmark> points_;
  std::vector<Distances> between_;
  Flood flood_;
};

}  // namespace keymaze::fast
