// Breadth-first search with one bitboard for each key set.
#include "escape/bitboard.hpp"

namespace keymaze::fast {

Answer BitboardSearch::solve(const Query& query, Doors doors) {
  const Survey& survey = query.survey;
  on_offer_ = doors == Doors::locked ? survey.all_keys() : 0;
  layer_of_.resize(std::size_t{1} << kMaxTabledColours);
  for (int index = 0; index < layers_used_; ++index) layer_of_[layers_[index].keys] = nullptr;
  layers_used_ = 0;
  moving_.clear();
  enter({.keys = doors == Doors::open ? survey.all_keys() : 0, .at = survey.start()}, survey);
  const Answer answer = search(query);
  if (query.work != nullptr) query.work->states_reached = count_reached(survey);
  return answer;
}

Answer BitboardSearch::search(const Query& query) {
  const Survey& survey = query.survey;
  const ExitBox& exits = survey.exits();
  std::int64_t* const expanded = query.work != nullptr ? &query.work->states_expanded : nullptr;
  int parity = parity_of(survey.start());
  for (int steps = 1; steps < query.limit && !moving_.empty(); ++steps) {
    parity = 1 - parity;
    const int spare = query.limit - 1 - steps;
    const RowRange useful{exits.first.row - spare, exits.last.row + spare};
    bool escaped = false;
    pickups_.clear();
    std::size_t still_moving = 0;
    for (Layer* const layer : moving_) {
      layer->flood.step(parity, useful, survey.kernels(), expanded, [&](Position at) {
        const Tile tile = survey.maze()[at];
        escaped |= tile.is_exit();
        if (exits.steps_from(at) <= spare)
          pickups_.push_back({layer->keys | survey.gives(tile), at});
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
    prepare(*layer, pickup.keys, survey);
  }
  if (!layer->flood.unseen.contains(pickup.at)) return;
  if (!layer->flood.is_moving()) moving_.push_back(layer);
  layer->flood.add(pickup.at);
}

void BitboardSearch::prepare(Layer& layer, KeySet keys, const Survey& survey) const {
  layer.keys = keys;
  Flood& flood = layer.flood;
  flood.stop();
  flood.unseen.copy(survey.chessboard());
  flood.wanted.clear(flood.unseen.height());
  const KeySet new_keys = on_offer_ & ~keys;
  for (const Landmark landmark : survey.landmarks()) {
    const bool is_new_key = (survey.gives(landmark.tile) & new_keys) != 0;
    flood.wanted.flip(landmark.at, is_new_key != landmark.tile.is_exit());
    flood.unseen.flip(landmark.at, !survey.admits(landmark.tile, keys));
  }
}

std::int64_t BitboardSearch::count_reached(const Survey& survey) const {
  std::int64_t reached = 0;
  Layer fresh;
  for (int index = 0; index < layers_used_; ++index) {
    const Flood& flood = layers_[index].flood;
    prepare(fresh, layers_[index].keys, survey);
    for (const int parity : {0, 1}) {
      for (int row = 0; row < flood.unseen.height(); ++row) {
        const Word seen = fresh.flood.unseen.rows(parity)[row] ^ flood.unseen.rows(parity)[row];
        reached += std::popcount(seen & ~flood.wanted.rows(parity)[row]);
      }
    }
  }
  return reached;
}

}  // namespace keymaze::fast
