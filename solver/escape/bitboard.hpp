// The bitboard strategy: one flood for each key set.
#pragma once

#include <vector>

#include "escape/flood.hpp"
#include "escape/key_set_search.hpp"

namespace keymaze::fast {

class BitboardSearch final : public LegSearch {
 public:
  BitboardSearch(const MazeIndex& maze_index, Flood& flood)
      : maze_index_(maze_index), flood_(flood) {}

  std::span<const Arrival> find_arrivals(const Leg& leg) override;
  Arrival trace(const Leg& leg, Arrival to, Route& route) override;

 private:
  const MazeIndex& maze_index_;
  Flood& flood_;
  std::vector<Arrival> found_;
};

}  // namespace keymaze::fast
