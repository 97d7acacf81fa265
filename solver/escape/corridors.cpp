// Dijkstra's algorithm on the corridor graph.
#include "escape/corridors.hpp"

#include <functional>

namespace keymaze::fast {
namespace {

constexpr int kNoTable = -1;

}  // namespace

Answer CorridorSearch::solve(const Query& query) {
  graph_.build(query.survey);
  table_of_.assign(query.survey.all_keys() + 1, kNoTable);
  fewest_.clear();
  heap_.clear();
  const Answer answer = search(query);
  if (query.work != nullptr) {
    query.work->states_reached = std::ssize(fewest_) - std::ranges::count(fewest_, kFar);
  }
  return answer;
}

Answer CorridorSearch::search(const Query& query) {
  const Survey& survey = query.survey;
  const std::span<const CorridorGraph::Node> nodes = graph_.nodes();
  offer({});
  while (!heap_.empty()) {
    std::ranges::pop_heap(heap_, std::greater(), &Visit::steps);
    const Visit from = heap_.back();
    heap_.pop_back();
    if (from.steps >= query.limit) break;
    if (from.steps > fewest_[table_of_[from.keys] + from.node]) continue;
    const CorridorGraph::Node& node = nodes[from.node];
    if (node.tile.is_exit()) return from.steps;
    if (query.work != nullptr) ++query.work->states_expanded;
    for (const CorridorGraph::Link link : std::span(node.links).first(node.degree)) {
      const Tile tile = nodes[link.to].tile;
      if (!survey.admits(tile, from.keys)) continue;
      offer({from.steps + link.length, link.to, from.keys | survey.gives(tile)});
    }
  }
  return std::nullopt;
}

inline void CorridorSearch::offer(const Visit& visit) {
  int& table = table_of_[visit.keys];
  if (table == kNoTable) {
    table = static_cast<int>(fewest_.size());
    fewest_.resize(fewest_.size() + graph_.nodes().size(), kFar);
  }
  int& fewest = fewest_[table + visit.node];
  if (visit.steps >= fewest) return;
  fewest = visit.steps;
  heap_.push_back(visit);
  std::ranges::push_heap(heap_, std::greater(), &Visit::steps);
}

}  // namespace keymaze::fast
