// Measures from many points at once in a small grid, and with one flood a point in a larger one.
#include "escape/point_distances.hpp"

namespace keymaze::fast {

void PointDistances::measure(const Survey& survey, int limit) {
  points_.assign(survey.landmarks().begin(), survey.landmarks().end());
  between_.resize(Room::kMaxPoints);
  const Landmark start{survey.start(), Tile::start()};
  if (survey.longer_side() <= Room::kMaxSide) {
    points_.push_back(start);
    measure_all_at_once(survey, limit);
    return;
  }
  // A flood stops once it has met all later points. Doors and exits may be walled off from the
  // rest, so they go first and no other flood waits for them.
  std::partition(points_.begin(), points_.end(),
                 [](const Landmark& point) { return !point.tile.is_key(); });
  points_.push_back(start);
  for (Distances& row : std::span(between_).first(points_.size())) row.fill(kFar);
  for (int point = 0; point < std::ssize(points_); ++point) {
    measure_onward_from(point, survey, limit);
  }
}

void PointDistances::measure_all_at_once(const Survey& survey, int limit) {
  Room room{.rows = survey.maze().rows()};
  std::copy_n(survey.open().words(), room.rows, room.floor.begin());
  for (const Landmark& point : points_) {
    const std::uint32_t column = std::uint32_t{1} << point.at.column;
    room.floor[point.at.row] ^= column;
    room.row[room.points] = point.at.row;
    room.parity[room.points] = parity_of(point.at);
    room.column[room.points++] = column;
  }
  survey.kernels().measure(room, limit, between_.data());
}

void PointDistances::measure_onward_from(int point, const Survey& survey, int limit) {
  flood_.reset(survey.chessboard());
  for (const Landmark& other : points_) flood_.wanted.flip(other.at);
  flood_.add(points_[point].at);
  auto missing = std::ssize(points_) - 1 - point;
  for (int steps = 1; steps < limit && missing > 0 && flood_.is_moving(); ++steps) {
    flood_.step({0, kMaxSide}, survey.kernels(), nullptr, [&](Position at) {
      const auto other = std::ranges::find(points_, at, &Landmark::at) - points_.begin();
      between_[point][other] = between_[other][point] = steps;
      if (other > point) --missing;
      return Onward::no;
    });
  }
}

}  // namespace keymaze::fast
