// Dynamic programming over key sets, on the distances between landmarks.
#include "escape/landmarks.hpp"

#include <bit>

namespace keymaze::fast {

Answer LandmarkSearch::solve(const Query& query) {
  const Survey& survey = query.survey;
  distances_.measure(survey, query.limit);
  describe_points(survey);
  const std::size_t key_sets = survey.all_keys() + 1;
  entered_.assign(key_sets, 0);
  arrivals_.resize(std::max(arrivals_.size(), key_sets * count_ + Room::kMaxPoints));
  queue_.resize(std::max(queue_.size(), key_sets + 1));
  const int start = count_ - 1;
  entered_[0] = Word{1} << start;
  arrivals_[start] = 0;
  queue_[0] = {.keys = 0, .passable = entered_[0]};
  queued_ = 1;
  best_ = query.limit;

  // Sets are queued in order of size, so each has all its entries before its turn comes.
  for (std::size_t head = 0; head < queued_; ++head) {
    const Task task = queue_[head];
    if (query.work != nullptr) query.work->states_expanded += std::popcount(entered_[task.keys]);
    expand(task, survey.kernels());
  }
  if (query.work != nullptr) {
    for (const Word points : entered_) query.work->states_reached += std::popcount(points);
  }
  return best_ < query.limit ? Answer(best_) : std::nullopt;
}

void LandmarkSearch::describe_points(const Survey& survey) {
  const std::span<const Landmark> points = distances_.points();
  count_ = static_cast<int>(points.size());
  exit_points_ = 0;
  key_points_ = 0;
  std::array<Word, 32 + 1> of_colour{};  // The last is for points of no colour.
  for (int index = 0; index < count_; ++index) {
    const Tile tile = points[index].tile;
    exit_points_ |= Word{tile.is_exit()} << index;
    key_points_ |= Word{tile.is_key()} << index;
    of_colour[std::countr_zero(survey.colour_bit(tile))] |= Word{1} << index;
  }
  for (Word rest = key_points_; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const KeySet gives = survey.gives(points[index].tile);
    points_[index] = {.gives = gives,
                      .same_colour = of_colour[std::countr_zero(gives)],
                      .least_to_exit = survey.exits().steps_from(points[index].at)};
  }
}

/// Finds how soon each point is reached with exactly these keys, and passes on to larger sets.
void LandmarkSearch::expand(Task task, const Kernels& kernels) {
  const Entries entries{.points = count_,
                        .entered = entered_[task.keys],
                        .arrivals = &arrivals_[task.keys * count_],
                        .passable = task.passable,
                        .limit = best_};
  Distances steps;
  const Word reached = kernels.spread(distances_.between(), entries, steps);
  for (Word rest = reached & exit_points_; rest != 0; rest &= rest - 1) {
    best_ = std::min(best_, steps[std::countr_zero(rest)]);
  }
  for (Word rest = reached & key_points_ & ~task.passable; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const Point& key = points_[index];
    if (steps[index] + key.least_to_exit >= best_) continue;
    const KeySet keys = task.keys | key.gives;
    queue_[queued_] = {keys, task.passable | key.same_colour};
    queued_ += std::size_t{entered_[keys] == 0};
    entered_[keys] |= Word{1} << index;
    arrivals_[keys * count_ + index] = steps[index];
  }
}

}  // namespace keymaze::fast
