// The floods for the upper and the lower bound.
#include "escape/bounds.hpp"

namespace keymaze::fast {

Answer Bounds::with_doors_shut(const Query& query) {
  const Survey& survey = query.survey;
  flood_.reset(survey.chessboard());
  for (const Landmark landmark : survey.landmarks()) {
    (landmark.tile.is_door() ? flood_.unseen : flood_.wanted).flip(landmark.at);
  }
  const int unseen = query.work != nullptr ? flood_.unseen.count() : 0;
  flood_.add(survey.start());
  finds_.clear();
  Answer answer;
  for (int steps = 1; steps < query.limit && flood_.is_moving() && !answer; ++steps) {
    flood_.step(survey.rows_in_reach(steps, query.limit), survey.kernels(), query.work,
                [&](Position at) {
                  if (survey.maze()[at].is_exit()) {
                    answer = steps;
                  } else {
                    finds_.push_back({steps, at});
                  }
                  return Onward::yes;
                });
  }
  if (query.work != nullptr) query.work->states_reached = unseen - flood_.unseen.count();
  return answer;
}

bool Bounds::master_key_escapes(const Survey& survey, int limit) {
  std::erase_if(finds_, [&](const KeyFind& find) {
    return find.steps + survey.exits().steps_from(find.at) >= limit;
  });
  if (finds_.empty()) return false;
  flood_.reset(survey.chessboard());
  for (const Landmark landmark : survey.landmarks()) {
    flood_.wanted.flip(landmark.at, landmark.tile.is_exit());
    flood_.unseen.flip(landmark.at, !survey.admits(landmark.tile, survey.all_keys()));
  }
  bool escaped = false;
  auto next = finds_.begin();
  for (int steps = next->steps; steps + 1 < limit && !escaped; ++steps) {
    for (; next != finds_.end() && next->steps == steps; ++next) flood_.add(next->at);
    if (!flood_.is_moving()) {
      if (next == finds_.end()) break;
      continue;
    }
    flood_.step(survey.rows_in_reach(steps + 1, limit), survey.kernels(), nullptr, [&](Position) {
      escaped = true;
      return Onward::no;
    });
  }
  return escaped;
}

}  // namespace keymaze::fast
