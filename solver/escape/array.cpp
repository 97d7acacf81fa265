// Breadth-first search with a table for each key set that is reached.
#include "escape/array.hpp"

#include <algorithm>

namespace keymaze::fast {
namespace {

// An arrival is the move that led to the cell, with these flags.
constexpr std::uint8_t kMoveBits = 3;
constexpr std::uint8_t kSeen = 4;
constexpr std::uint8_t kTookKey = 8;

}  // namespace

Answer ArraySearch::solve(const Query& query, Doors doors) {
  grid_.load(query.survey.maze());
  layer_of_.clear();
  expanded_ = 0;
  const Answer answer = search(query, doors);
  if (query.work != nullptr) {
    query.work->states_expanded = expanded_;
    for (const Layer& layer : std::span(layers_).first(layer_of_.size())) {
      query.work->states_reached += grid_.size() - std::ranges::count(layer.arrivals, 0);
    }
  }
  return answer;
}

Answer ArraySearch::search(const Query& query, Doors doors) {
  const Survey& survey = query.survey;
  const Tile* const tiles = grid_.tiles();
  const std::array<int, 4> offsets = grid_.offsets();
  const bool collects = survey.maze().goal() == Goal::collect_keys;
  const KeySet on_offer = doors == Doors::locked ? survey.all_keys() : 0;
  const State start{grid_.cell_at(survey.start()),
                    layer_for(doors == Doors::open ? survey.all_keys() : 0)};
  layers_[start.layer].arrivals[start.cell] = kSeen;
  frontier_.assign(1, start);

  for (int steps = 0; steps < query.limit && !frontier_.empty(); ++steps) {
    next_.clear();
    for (const State from : frontier_) {
      const KeySet keys = layers_[from.layer].keys;
      if (collects ? keys == survey.all_keys() : tiles[from.cell].is_exit()) {
        goal_ = from;
        return steps;
      }
      ++expanded_;
#pragma GCC unroll 4
      for (std::uint8_t move = 0; move < 4; ++move) {
        State to{from.cell + offsets[move], from.layer};
        if (!survey.admits(tiles[to.cell], keys)) continue;
        const KeySet taken = survey.gives(tiles[to.cell]) & on_offer & ~keys;
        if (taken != 0) to.layer = layer_for(keys | taken);
        std::uint8_t& arrival = layers_[to.layer].arrivals[to.cell];
        if (arrival != 0) continue;
        arrival = move | kSeen | (taken != 0 ? kTookKey : 0);
        next_.push_back(to);
      }
    }
    frontier_.swap(next_);
  }
  return std::nullopt;
}

int ArraySearch::layer_for(KeySet keys) {
  const auto [entry, is_new] = layer_of_.try_emplace(keys, layer_of_.size());
  const int index = entry->second;
  if (is_new) {
    if (index == std::ssize(layers_)) layers_.emplace_back();
    layers_[index].keys = keys;
    layers_[index].arrivals.assign(grid_.size(), 0);
  }
  return index;
}

Route ArraySearch::route(const Survey& survey) {
  const int start = grid_.cell_at(survey.start());
  Route route;
  for (State at = goal_; at.cell != start || at.layer != 0;) {
    const Layer& layer = layers_[at.layer];
    const std::uint8_t arrival = layer.arrivals[at.cell];
    route.push_back({.move = kMoves[arrival & kMoveBits]});
    if ((arrival & kTookKey) != 0) {
      at.layer = layer_of_.at(layer.keys ^ survey.gives(grid_.tiles()[at.cell]));
    }
    at.cell -= grid_.offsets()[arrival & kMoveBits];
  }
  std::ranges::reverse(route);
  return route;
}

}  // namespace keymaze::fast
