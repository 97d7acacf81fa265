// Finds the keys that a walker can take next without flooding the grid each time. The nodes are the
// landmarks; an edge is a shortest walk that passes no door and could not pass a key.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "collect/flood.hpp"

namespace keymaze::collect {

class LandmarkGraph {
 public:
  /// With more, the edges could take too much memory and too many floods.
  static constexpr std::size_t kMostLandmarks = 256;

  /// All three must outlive the searches. `site_at[cell]` indexes `grid.landmarks()`.
  void prepare(const Grid& grid, std::span<const int> site_at, Flood& flood);

  /// The keys outside `held` that `flood.run(site's cell, held, ~held)` would list.
  std::span<const Reached> new_keys(int site, KeySet held);

  /// The cells and edges that the last call looked at.
  std::int64_t effort() const { return effort_; }

 private:
  struct Edge {
    int site;
    int steps;
  };

  struct Node {
    Tile tile;
    int first_edge = -1;  ///< Edges are found when first needed.
    int edge_count = 0;
  };

  std::span<const Edge> edges_of(int site);
  int take_nearest();

  const Grid* grid_ = nullptr;
  std::span<const int> site_at_;
  Flood* flood_ = nullptr;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<int> marks_;
  std::vector<int> frontier_;
  std::vector<Reached> reached_;
  std::int64_t effort_ = 0;
};

}  // namespace keymaze::collect
