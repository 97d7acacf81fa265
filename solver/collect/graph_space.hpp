// The states of any maze. With loops the way to a key depends on the doors that are open, so hops
// are found afresh for each state.
#pragma once

#include <vector>

#include "collect/flood.hpp"
#include "collect/landmark_graph.hpp"
#include "collect/spanning_bound.hpp"
#include "collect/state_space.hpp"

namespace keymaze::collect {

/// A site is an index into the grid's landmarks.
class GraphSpace final : public StateSpace {
 public:
  /// False if some key cannot be collected. The flood must be prepared, and both must outlive the
  /// search.
  bool prepare(const Grid& grid, Flood& flood);

  State start() const override;
  int cell_of(int site) const override { return grid_->landmarks()[site]; }
  std::int64_t find_hops(const State& state, std::vector<Hop>& hops) override;
  int bound(const State& state) const override;

 private:
  int walker_count() const { return static_cast<int>(grid_->starts().size()); }
  bool can_collect_all();
  void measure_distances();
  void assign_colours();

  const Grid* grid_ = nullptr;
  Flood* flood_ = nullptr;
  LandmarkGraph graph_;
  std::vector<int> site_at_;  ///< By cell; set only for landmarks.
  std::vector<int> sources_;
  std::vector<Distances> from_site_;
  PerColour<Distances> between_{};
  std::array<PathBound, kMaxWalkers> paths_;  ///< Over the colours that only this walker can reach.
  KeySet shared_ = 0;                         ///< The colours that several can.
};

}  // namespace keymaze::collect
