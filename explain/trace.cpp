#include "trace.hpp"

#include <algorithm>
#include <set>

namespace keymaze::explain {
namespace {

/// Thrown by the observer, which has no other way to stop a search.
struct BudgetSpent : std::exception {};

Ending ending_of(const pitfalls::Outcome& outcome, const pitfalls::Search& search) {
  if (outcome.ran_away) return Ending::ran_away;
  if (outcome.steps) return Ending::goal;
  return search.expanded() < search.nodes().size() ? Ending::deadline : Ending::empty_queue;
}

/// A search that did not clear its queue goes on from `old_head`; what lies before is dropped.
Trace copy_queue(const pitfalls::Search& search, int old_head, Ending ending) {
  const std::vector<Node>& queue = search.nodes();
  int start = static_cast<int>(queue.size()) - 1;
  while (queue[start].parent >= 0) --start;
  const int first = start > 0 ? old_head : 0;

  Trace trace{.nodes = {queue.begin() + first, queue.end()},
              .leftovers = start - first,
              .expanded = static_cast<int>(search.expanded()) - first,
              .ending = ending};
  if (ending == Ending::ran_away) ++trace.expanded;
  for (Node& node : trace.nodes) node.parent = std::max(node.parent - first, -1);
  while (trace.nodes.back().parent >= trace.expanded) trace.nodes.pop_back();
  return trace;
}

}  // namespace

Answer Trace::steps() const {
  return ending == Ending::goal ? Answer(nodes[expanded].steps) : std::nullopt;
}

Route Trace::route_to(int node) const { return pitfalls::route_to(nodes, node); }

std::vector<KeySet> Trace::key_sets() const {
  std::set<KeySet> seen;
  std::vector<KeySet> sets;
  for (const Node& node : nodes) {
    if (node.parent >= 0 && nodes[node.parent].state.keys == node.state.keys) continue;
    if (seen.insert(node.state.keys).second) sets.push_back(node.state.keys);
  }
  return sets;
}

Trace record(pitfalls::Search& search, const Maze& maze, const pitfalls::Observer& observer) {
  const int old_head = static_cast<int>(search.expanded());
  std::optional<int> first;
  int queued = 0;
  int expanding = -1;
  const auto watch = [&](pitfalls::Attempt attempt) {
    if (attempt.from != expanding && queued >= kTraceBudget) throw BudgetSpent();
    expanding = attempt.from;
    if (attempt.result == pitfalls::Attempt::Result::queued) ++queued;
    if (!first) first = attempt.from;
    attempt.from -= *first;
    if (observer) observer(attempt);
  };
  try {
    const pitfalls::Outcome outcome = search.solve(maze, watch);
    return copy_queue(search, old_head, ending_of(outcome, search));
  } catch (const BudgetSpent&) {
    return copy_queue(search, old_head, Ending::cut_short);
  }
}

Trace follow(const Route& route, const Maze& maze) {
  State state;
  std::ranges::copy(maze.find(Tile::Kind::start), state.walkers.begin());
  Trace trace{.nodes = {{.state = state}}};
  for (const Step step : route) {
    Position& at = state.walkers.at(step.walker);
    at = at + step.move;
    const Tile tile = tile_under(maze, at);
    if (tile.is_key()) state.keys = state.keys.with(tile.colour());
    trace.nodes.push_back({state, trace.expanded + 1, trace.expanded, step});
    ++trace.expanded;
  }
  return trace;
}

Tile tile_under(const Maze& maze, Position at) {
  return maze.contains(at) ? maze[at] : Tile::floor();
}

}  // namespace keymaze::explain
