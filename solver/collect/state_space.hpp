// What the search needs to know of a maze. Walking is left out: a move is a whole hop to a new key.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "collect/key_set.hpp"
#include "keymaze/maze.hpp"

namespace keymaze::collect {

struct State {
  KeySet keys = 0;
  /// Where each walker stands. A site is a start or a key, and each StateSpace numbers them in its
  /// own way.
  std::array<int, kMaxWalkers> sites{};

  friend bool operator==(const State&, const State&) = default;
};

/// One walker goes to a key that is not yet held.
struct Hop {
  int walker;
  int site;
  int colour;
  int steps;
};

class StateSpace {
 public:
  virtual State start() const = 0;
  virtual int cell_of(int site) const = 0;

  /// Appends hops from `state`, of which at least one begins a shortest way to finish. Returns
  /// the effort of finding them, in cells and edges looked at.
  virtual std::int64_t find_hops(const State& state, std::vector<Hop>& hops) = 0;

  /// A lower bound on the steps that remain. It is 0 with every key held, and consistent: a hop
  /// lowers it by no more than the hop's own steps.
  virtual int bound(const State& state) const = 0;

 protected:
  ~StateSpace() = default;
};

}  // namespace keymaze::collect
