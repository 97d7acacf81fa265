// Two floods that settle most open mazes with no search over key sets. The first finds the best
// route through no door. The second asks if that could be beaten were any key to open every door.
#pragma once

#include <vector>

#include "escape/flood.hpp"
#include "escape/survey.hpp"

namespace keymaze::fast {

class Bounds {
 public:
  Answer with_doors_shut(const Query& query);

  /// Whether a master key gives a route of fewer than `limit` steps. Call after `with_doors_shut`.
  bool master_key_escapes(const Survey& survey, int limit);

 private:
  struct KeyFind {
    int steps = 0;
    Position at;
  };

  Flood flood_;
  std::vector<KeyFind> finds_;  ///< The keys that the first flood met, in order.
};

}  // namespace keymaze::fast
