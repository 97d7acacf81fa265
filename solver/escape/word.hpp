// The word strategy, for mazes of at most 64 cells: the frontier of each key set is one machine
// word in reading order, and a step is four shifts.
#pragma once

#include <array>
#include <vector>

#include "escape/survey.hpp"

namespace keymaze::fast {

class WordSearch {
 public:
  static bool fits(const Survey& survey) {
    // A row of all 64 cells would need a shift by 64 bits.
    return survey.maze().cells() <= kWordBits && survey.maze().columns() < kWordBits;
  }

  Answer solve(const Query& query);

 private:
  /// The search for one key set.
  struct Layer {
    KeySet keys = 0;
    Word passable = 0;  ///< Floor, exits, its keys and its doors.
    Word new_keys = 0;
    Word seen = 0;
    Word frontier = 0;
  };

  Answer search(const Query& query);
  Layer& layer_for(KeySet keys, const Survey& survey);

  std::vector<Layer> layers_;
  std::int64_t expanded_ = 0;
};

}  // namespace keymaze::fast
