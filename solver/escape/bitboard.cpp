// Breadth-first search with one bitboard for each key set.
#include "escape/bitboard.hpp"

namespace keymaze::fast {
namespace {

void prepare(Flood& flood, KeySet keys, const Survey& survey) {
  flood.reset(survey.chessboard());
  for (const Landmark landmark : survey.landmarks()) {
    const bool is_new_key = (survey.gives(landmark.tile) & ~keys) != 0;
    flood.wanted.flip(landmark.at, is_new_key != landmark.tile.is_exit());
    flood.unseen.flip(landmark.at, !survey.admits(landmark.tile, keys));
  }
}

}  // namespace

Answer BitboardSearch::solve(const Query& query) {
  layer_of_.resize(std::size_t{1} << kMaxTabledColours);
  for (int index = 0; index < layers_used_; ++index) layer_of_[layers_[index].keys] = nullptr;
  layers_used_ = 0;
  moving_.clear();
  enter({.keys = 0, .at = query.survey.start()}, query.survey);
  const Answer answer = search(query);
  if (query.work != nullptr) query.work->states_reached = count_reached(query.survey);
  return answer;
}

Answer BitboardSearch::search(const Query& query) {
  const Survey& survey = query.survey;
  for (int steps = 1; steps < query.limit && !moving_.empty(); ++steps) {
    const RowRange useful = survey.rows_in_reach(steps, query.limit);
    bool escaped = false;
    pickups_.clear();
    std::size_t still_moving = 0;
    for (Layer* const layer : moving_) {
      layer->flood.step(useful, survey.kernels(), query.work, [&](Position at) {
        const Tile tile = survey.maze()[at];
        escaped |= tile.is_exit();
        if (steps + survey.exits().steps_from(at) < query.limit) {
          pickups_.push_back({layer->keys | survey.gives(tile), at});
        }
        return Onward::no;
      });
      if (escaped) return steps;
      if (layer->flood.is_moving()) moving_[still_moving++] = layer;
    }
    moving_.resize(still_moving);
    for (const Pickup& pickup : pickups_) enter(pickup, survey);
  }
  return std::nullopt;
}

/// Adds one cell to the frontier of a key set.
void BitboardSearch::enter(const Pickup& pickup, const Survey& survey) {
  Layer*& layer = layer_of_[pickup.keys];
  if (layer == nullptr) {
    if (layers_used_ == std::ssize(layers_)) layers_.emplace_back();
    layer = &layers_[layers_used_++];
    layer->keys = pickup.keys;
    prepare(layer->flood, pickup.keys, survey);
  }
  const bool was_moving = layer->flood.is_moving();
  layer->flood.add(pickup.at);
  if (layer->flood.is_moving() != was_moving) moving_.push_back(layer);
}

std::int64_t BitboardSearch::count_reached(const Survey& survey) const {
  std::int64_t reached = 0;
  Flood fresh;
  for (int index = 0; index < layers_used_; ++index) {
    const Flood& flood = layers_[index].flood;
    prepare(fresh, layers_[index].keys, survey);
    for (const int parity : {0, 1}) {
      for (int row = 0; row < flood.unseen.height(); ++row) {
        // A new key is no state of this layer, but of the one that it leads to.
        const Word seen = fresh.unseen.rows(parity)[row] ^ flood.unseen.rows(parity)[row];
        reached += std::popcount(seen & ~flood.wanted.rows(parity)[row]);
      }
    }
  }
  return reached;
}

}  // namespace keymaze::fast
