// Chooses among the strategies for one walker, and runs the choice.
#pragma once

#include "escape/array.hpp"
#include "escape/bitboard.hpp"
#include "escape/corridors.hpp"
#include "escape/landmarks.hpp"
#include "escape/word.hpp"

namespace keymaze::fast {

/// Every strategy but `array` keeps a table with an entry for each key set.
inline constexpr int kMaxTabledColours = 12;

bool fits(Strategy strategy, const Survey& survey);

class Dispatcher {
 public:
  Solution solve(const Maze& maze, const SolveOptions& options);

 private:
  Answer search(Strategy strategy, const Query& query, Doors doors);
  Answer search_within_bounds(Query query, Work& work, Doors& doors);

  Survey survey_;
  ArraySearch array_;
  WordSearch word_;
  BitboardSearch bitboard_;
  LandmarkSearch landmarks_;
  CorridorSearch corridors_;
};

}  // namespace keymaze::fast
