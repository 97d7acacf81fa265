#include "collect/landmark_graph.hpp"

#include <algorithm>

namespace keymaze::collect {

void LandmarkGraph::prepare(const Grid& grid, std::span<const int> site_at, Flood& flood) {
  grid_ = &grid;
  site_at_ = site_at;
  flood_ = &flood;
  edges_.clear();
  nodes_.clear();
  for (const int cell : grid.landmarks()) nodes_.push_back({grid[cell]});
}

std::span<const LandmarkGraph::Edge> LandmarkGraph::edges_of(int site) {
  Node& node = nodes_[site];
  if (node.first_edge < 0) {
    node.first_edge = static_cast<int>(edges_.size());
    for (const Reached seen : flood_->run(grid_->landmarks().subspan(site, 1), 0, ~KeySet{0})) {
      if (seen.steps > 0 && !(*grid_)[seen.cell].is_start()) {
        edges_.push_back({site_at_[seen.cell], seen.steps});
      }
    }
    node.edge_count = static_cast<int>(edges_.size()) - node.first_edge;
    effort_ += flood_->cells_marked();
  }
  effort_ += node.edge_count;
  return std::span(edges_).subspan(node.first_edge, node.edge_count);
}

/// The frontier is short, so a scan beats a heap. Returns -1 once none of it is direct.
int LandmarkGraph::take_nearest() {
  std::size_t nearest = 0;
  int least = Mark::kUnseen;
  bool any_direct = false;
  for (std::size_t index = 0; index < frontier_.size(); ++index) {
    const int mark = marks_[frontier_[index]];
    any_direct |= Mark::is_direct(mark);
    nearest = mark < least ? index : nearest;
    least = std::min(least, mark);
  }
  effort_ += std::ssize(frontier_);
  if (!any_direct) return -1;
  const int site = frontier_[nearest];
  frontier_[nearest] = frontier_.back();
  frontier_.pop_back();
  return site;
}

/// Dijkstra's algorithm, with the marks of a flood.
std::span<const Reached> LandmarkGraph::new_keys(int site, KeySet held) {
  effort_ = 0;
  reached_.clear();
  marks_.assign(nodes_.size(), Mark::kUnseen);
  marks_[site] = Mark::kSource;
  frontier_.assign(1, site);
  while ((site = take_nearest()) >= 0) {
    const Tile tile = nodes_[site].tile;
    int mark = marks_[site];
    if (tile.has_colour() && !includes(held, only(tile))) {
      if (tile.is_door()) continue;
      if (Mark::is_direct(mark)) reached_.push_back({grid_->landmarks()[site], Mark::steps(mark)});
      mark = Mark::via_key(mark);
    }
    for (const Edge edge : edges_of(site)) {
      if (marks_[edge.site] == Mark::kUnseen) frontier_.push_back(edge.site);
      marks_[edge.site] = std::min(marks_[edge.site], Mark::after(mark, edge.steps));
    }
  }
  return reached_;
}

}  // namespace keymaze::collect
