// The search that `bitboard` and `corridors` share. Keys are never lost, so it can take the key
// sets one at a time, smallest first. For each it knows when a walker can stand on a key that
// completes the set, and asks how soon that walker reaches an exit or a further key. The
// strategies differ only in how they answer.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "escape/maze_index.hpp"

namespace keymaze::fast {

/// The part of a route on which the keys held stay the same.
struct Leg {
  KeySet keys = 0;
  std::span<Arrival> from;  ///< Where and when it can begin, in any order.
  int limit = kFar;         ///< Only routes of fewer steps count.
  int good_enough = 0;      ///< The search may end at an arrival whose estimate is no more.
};

class LegSearch {
 public:
  /// The earliest arrival at each new key and at the nearest exit, by ways that cross no other new
  /// key. It may add further exits, and leave out arrivals whose estimate is not under the limit.
  virtual std::span<const Arrival> find_arrivals(const Leg& leg) = 0;

  /// Writes the moves that lead to an arrival that `find_arrivals` gave, each at its own index of
  /// `route`. Returns the member of `leg.from` at which they begin.
  virtual Arrival trace(const Leg& leg, Arrival to, Route& route) = 0;

 protected:
  ~LegSearch() = default;
};

class KeySetSearch {
 public:
  /// About 300 MB.
  static constexpr std::int64_t kMaxArrivals = std::int64_t{1} << 24;

  struct Effort {
    /// Follow only so many sets of each size, the most promising. That finds a route if there is
    /// one and no limit, but maybe not the best.
    int width = kFar;
    int most_sets = kFar;
    std::int64_t most_arrivals = kMaxArrivals;
  };

  explicit KeySetSearch(const MazeIndex& maze_index) : maze_index_(maze_index) {}

  /// Looks for a route of fewer than `limit` steps. False if it stopped at a limit of `effort`.
  bool run(LegSearch& legs, int limit, Effort effort);

  // These describe the last run. A state is an arrival.
  Answer answer() const { return exit_.steps > 0 ? Answer(exit_.steps) : std::nullopt; }
  KeySet keys_at_exit() const { return layers_[exit_layer_].keys; }
  void trace(LegSearch& legs, Route& route);
  void count(Work& work) const;

 private:
  /// With more colours, a table with an entry for each key set takes too long to make.
  static constexpr int kMaxTabledColours = 16;

  struct Layer {
    KeySet keys = 0;
    /// The least estimate of its arrivals, and in the low half the steps of that arrival.
    std::int64_t best = 0;
    std::vector<Arrival> arrivals;
  };

  void begin();
  int add_layer(KeySet keys);
  void expand(int index, LegSearch& legs, bool is_greedy);
  /// Zero for a set that has no layer, and for the empty set.
  int& layer_of(KeySet keys) { return keys < table_.size() ? table_[keys] : overflow_[keys]; }

  const MazeIndex& maze_index_;
  std::vector<Layer> layers_;  ///< The first `used_` are in use, in order of size.
  int used_ = 0;
  std::vector<int> table_;
  std::unordered_map<KeySet, int> overflow_;
  std::vector<int> chosen_;
  int limit_ = 0;
  std::int64_t stored_ = 0;
  std::int64_t expanded_ = 0;
  Arrival exit_;
  int exit_layer_ = 0;
};

}  // namespace keymaze::fast
