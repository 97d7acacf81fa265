// Walks every corridor that the start leads to, then removes the forks that offer no choice.
#include "escape/corridor_graph.hpp"

namespace keymaze::fast {
namespace {

// Like kDeadEnd and kFork, these stand in place of a bend and end a walk.
constexpr std::int16_t kLandmark = kFork + 1;
constexpr std::int16_t kKnownNode = kFork + 2;

/// After this many cells without a bend, a corridor is likely to go on straight.
constexpr int kLongStraight = 16;

}  // namespace

void CorridorGraph::build(const Survey& survey) {
  grid_.load(survey.maze());
  const int stride = grid_.stride();
  bends_.resize(grid_.size() + kVectorBytes);
  node_of_.resize(grid_.size());
  survey.kernels().find_bends(grid_.tiles() + stride, grid_.size() - 2 * stride, stride,
                              bends_.data() + stride);
  for (const Landmark& landmark : survey.landmarks()) {
    bends_[grid_.cell_at(survey.position_of(landmark.cell))] = kLandmark;
  }
  const int start = grid_.cell_at(survey.position_of(survey.start()));
  bends_[start] = kLandmark;

  nodes_.clear();
  node_at(start);
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    std::array<int, 4> ways;
    int count = 0;
    for (const int step : grid_.offsets()) {
      ways[count] = step;
      count += int{!grid_.tiles()[nodes_[node].cell + step].is_wall()};
    }
    for (const int step : std::span(ways).first(count)) follow(node, step);
  }
  // Backwards, the far end of a side branch goes before the fork that it hangs on.
  for (auto node = static_cast<int>(nodes_.size()) - 1; node > 0; --node) {
    if (nodes_[node].is_fork) bypass(node);
  }
}

void CorridorGraph::follow(int from, int step) {
  const std::int16_t* at = &bends_[nodes_[from].cell + step];
  std::ptrdiff_t heading = step;
  int length = 1;
  // Adding the bend needs no branch, and a branch on a winding corridor would be mispredicted.
  for (int straight = 0; *at < kDeadEnd; ++length) {
    const std::ptrdiff_t bend = *at;
    heading += bend;
    at += heading;
    straight = (straight + 1) * int{bend == 0};
    if (straight == kLongStraight) {
      for (; *at == 0; at += heading) ++length;
    }
  }
  if (*at == kDeadEnd) return;
  const auto cell = static_cast<int>(at - bends_.data());
  grid_.tiles()[cell - heading] = Tile::wall();  // So that it is not walked again from this end.
  const int to = node_at(cell);
  if (to == from) return;
  nodes_[from].links[nodes_[from].degree++] = {to, length};
  nodes_[to].links[nodes_[to].degree++] = {from, length};
}

int CorridorGraph::node_at(int cell) {
  if (bends_[cell] != kKnownNode) {
    node_of_[cell] = static_cast<int>(nodes_.size());
    Node& node = nodes_.emplace_back();
    node.cell = cell;
    node.tile = grid_.tiles()[cell];
    node.is_fork = bends_[cell] == kFork;
    bends_[cell] = kKnownNode;
  }
  return node_of_[cell];
}

/// Cuts off a fork with one link left, and joins the links of one with two.
void CorridorGraph::bypass(int fork) {
  const Node& node = nodes_[fork];
  const Link one = node.links[0];
  const Link other = node.links[1];
  if (node.degree == 1) {
    Link& back = link_between(one.to, fork);
    Node& neighbour = nodes_[one.to];
    back = neighbour.links[--neighbour.degree];
  } else if (node.degree == 2) {
    link_between(one.to, fork) = {other.to, one.length + other.length};
    link_between(other.to, fork) = {one.to, one.length + other.length};
  }
}

CorridorGraph::Link& CorridorGraph::link_between(int from, int to) {
  return *std::ranges::find(nodes_[from].links, to, &Link::to);
}

}  // namespace keymaze::fast
