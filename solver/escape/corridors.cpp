#include "escape/corridors.hpp"

#include <algorithm>

namespace keymaze::fast {

void CorridorSearch::contract() {
  graph_.build(maze_index_);
  to_pass_.clear();
  for (const CorridorGraph::Node& node : graph_.nodes()) {
    to_pass_.push_back(maze_index_.gives(node.tile) | maze_index_.needs(node.tile) |
                       (node.tile.is_exit() ? kNoSuchKey : 0));
  }
}

/// Fills `steps_`, and returns the arrivals that were stopped. A node is queued again if a shorter
/// way to it turns up. With few loops that is rare, and a plain queue is quicker than a heap.
std::span<Arrival> CorridorSearch::measure(const Leg& leg) {
  const CorridorGraph::Node* const nodes = graph_.nodes().data();
  steps_.assign(to_pass_.size(), leg.limit);
  int* const fewest = steps_.data();
  const KeySet* const to_pass = to_pass_.data();
  const KeySet lacking = ~leg.keys;
  std::size_t tail = 0;
  std::size_t stops = 0;
  const auto make_room = [&](std::size_t more) {
    if (tail + stops + more <= queue_.size()) return;
    queue_.resize(2 * (tail + stops + more));
    stopped_.resize(queue_.size());
  };
  make_room(leg.from.size());
  for (const Arrival from : leg.from) fewest[from.point] = (queue_[tail++] = from).steps;
  for (std::size_t head = 0; head < tail; ++head) {
    const Arrival from = queue_[head];
    if (from.steps > fewest[from.point]) continue;
    make_room(kMoves.size());
    for (const CorridorGraph::Link& link : nodes[from.point].ways()) {
      const Arrival to{link.to, from.steps + link.length};
      // Both are written, and at most one is kept: that saves branches that are hard to predict.
      queue_[tail] = stopped_[stops] = to;
      const int is_nearer = int{to.steps < fewest[to.point]};
      const int goes_on = int{(to_pass[to.point] & lacking) == 0};
      tail += is_nearer & goes_on;
      stops += is_nearer & ~goes_on;
      fewest[to.point] = std::min(fewest[to.point], to.steps);
    }
  }
  return std::span(stopped_).first(stops);
}

std::span<const Arrival> CorridorSearch::find_arrivals(const Leg& leg) {
  const std::span<Arrival> stopped = measure(leg);
  std::size_t kept = 0;
  for (const Arrival at : stopped) {
    stopped[kept] = at;
    kept += int{at.steps == steps_[at.point]} & int{!graph_.nodes()[at.point].tile.is_door()};
  }
  return stopped.first(kept);
}

/// Goes back from the end, each time along a link that accounts for the steps.
Arrival CorridorSearch::trace(const Leg& leg, Arrival to, Route& route) {
  measure({leg.keys, leg.from, to.steps + 1});
  const std::span<const CorridorGraph::Node> nodes = graph_.nodes();
  while (true) {
    const auto ways = nodes[to.point].ways();
    const auto back = std::ranges::find_if(ways, [&](const CorridorGraph::Link& link) {
      return steps_[link.to] + link.length == to.steps && (to_pass_[link.to] & ~leg.keys) == 0;
    });
    if (back == ways.end()) return to;
    graph_.write_way_back(to.point, *back, route.data() + to.steps);
    to = {back->to, to.steps - back->length};
  }
}

}  // namespace keymaze::fast
