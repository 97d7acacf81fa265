// The bitboard strategy: one flood for each key set, all moving in step.
#pragma once

#include <deque>
#include <vector>

#include "escape/flood.hpp"
#include "escape/survey.hpp"

namespace keymaze::fast {

class BitboardSearch {
 public:
  static bool fits(const Survey& survey) { return survey.longer_side() <= Chessboard::kMaxSide; }

  Answer solve(const Query& query);

 private:
  struct Layer {
    Flood flood;  ///< It wants the exits and new keys.
    KeySet keys = 0;
  };

  struct Pickup {
    KeySet keys = 0;
    Position at;
  };

  Answer search(const Query& query);
  void enter(const Pickup& pickup, const Survey& survey);
  std::int64_t count_reached(const Survey& survey) const;

  std::deque<Layer> layers_;  ///< The first `layers_used_` are in use.
  int layers_used_ = 0;
  std::vector<Layer*> layer_of_;
  std::vector<Layer*> moving_;
  std::vector<Pickup> pickups_;
};

}  // namespace keymaze::fast
