// The array strategy: breadth-first search over (cell, key set), with one byte a state. It takes
// any maze within the state budget, and it is the one that finds routes.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "escape/padded_grid.hpp"
#include "escape/survey.hpp"

namespace keymaze::fast {

/// How a search treats the doors that have a key somewhere.
enum class Doors : std::uint8_t {
  locked,  ///< By the rules.
  open,    ///< As floor. No route by the rules is shorter.
  shut,    ///< As wall. Every such route keeps the rules.
};

class ArraySearch {
 public:
  static bool fits(const Survey& survey) {
    return survey.walkers() == 1 && survey.states() <= kEscapeStateBudget;
  }

  Answer solve(const Query& query, Doors doors);

  /// The route behind the answer that `solve` has just given.
  Route route(const Survey& survey);

 private:
  /// The states of one key set. Each byte is zero, or tells how its cell was first reached.
  struct Layer {
    KeySet keys = 0;
    std::vector<std::uint8_t> arrivals;
  };

  struct State {
    int cell = 0;
    int layer = 0;
  };

  Answer search(const Query& query, Doors doors);
  int layer_for(KeySet keys);

  PaddedGrid grid_;
  std::vector<Layer> layers_;  ///< The first `layer_of_.size()` are in use.
  std::unordered_map<KeySet, int> layer_of_;
  std::vector<State> frontier_;
  std::vector<State> next_;
  State goal_;
  std::int64_t expanded_ = 0;
};

}  // namespace keymaze::fast
