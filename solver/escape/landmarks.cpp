// Dynamic programming over key sets, on the distances between landmarks.
#include "escape/landmarks.hpp"

#include <bit>

namespace keymaze::fast {

Answer LandmarkSearch::solve(const Query& query) {
  const Survey& survey = query.survey;
  measure(query);
  const std::size_t key_sets = survey.all_keys() + 1;
  const int start = points_ - 1;
  entries_.assign(key_sets, 0);
  arrivals_.resize(std::max(arrivals_.size(), key_sets * points_));
  entries_[0] = Word{1} << start;
  arrivals_[start] = 0;
  best_ = query.limit;

  // Sets are queued in order of size, so each has all its entries before its turn comes.
  queue_.assign(1, 0);
  for (std::size_t head = 0; head < queue_.size(); ++head) {
    const KeySet keys = queue_[head];
    if (query.work != nullptr) query.work->states_expanded += std::popcount(entries_[keys]);
    expand(keys, survey);
  }
  if (query.work != nullptr) {
    for (const Word points : entries_) query.work->states_reached += std::popcount(points);
  }
  return best_ < query.limit ? Answer(best_) : std::nullopt;
}

void LandmarkSearch::measure(const Query& query) {
  const Survey& survey = query.survey;
  const int columns = survey.maze().columns();
  const ExitBox exit_box = survey.exit_box();
  Room room{.rows = survey.maze().rows()};
  for (int row = 0; row < room.rows; ++row) {
    room.floor[row] = static_cast<std::uint32_t>(survey.open_cells(row * columns, columns));
  }
  const auto add_point = [&](Position at) {
    room.row[room.points] = at.row;
    room.column[room.points++] = std::uint32_t{1} << at.column;
  };
  exits_ = 0;
  key_points_ = 0;
  passable_.assign(survey.colours(), 0);
  for (const Landmark& landmark : survey.landmarks()) {
    const Position at = survey.position_of(landmark.cell);
    const int point = room.points;
    add_point(at);
    room.floor[at.row] ^= room.column[point];
    gives_[point] = survey.gives(landmark.tile);
    least_to_exit_[point] = exit_box.steps_from(at);
    exits_ |= Word{landmark.tile.is_exit()} << point;
    key_points_ |= Word{landmark.tile.is_key()} << point;
    const KeySet colour = survey.colour_bit(landmark.tile);
    if (colour != 0) passable_[std::countr_zero(colour)] |= Word{1} << point;
  }
  add_point(survey.position_of(survey.start()));
  points_ = room.points;
  between_.resize(Room::kMaxPoints);
  survey.kernels().measure(room, query.limit, between_.data());
}

/// Finds how soon each point is reached with exactly these keys, and passes on to larger sets.
void LandmarkSearch::expand(KeySet keys, const Survey& survey) {
  Word passable = 0;
  for (KeySet rest = keys; rest != 0; rest &= rest - 1) {
    passable |= passable_[std::countr_zero(rest)];
  }
  Distances steps;
  steps.fill(best_);
  for (Word rest = entries_[keys]; rest != 0; rest &= rest - 1) {
    const int point = std::countr_zero(rest);
    steps[point] = arrivals_[keys * points_ + point];
  }
  Word reached = 0;
  for (Word from = entries_[keys]; from != 0; from &= passable) {
    from = survey.kernels().relax(between_.data(), points_, from, steps);
    reached |= from;
  }

  for (Word rest = reached & exits_; rest != 0; rest &= rest - 1) {
    best_ = std::min(best_, steps[std::countr_zero(rest)]);
  }
  for (Word rest = reached & key_points_ & ~passable; rest != 0; rest &= rest - 1) {
    const int point = std::countr_zero(rest);
    if (steps[point] + least_to_exit_[point] >= best_) continue;
    const KeySet richer = keys | gives_[point];
    if (entries_[richer] == 0) queue_.push_back(richer);
    entries_[richer] |= Word{1} << point;
    arrivals_[richer * points_ + point] = steps[point];
  }
}

}  // namespace keymaze::fast
