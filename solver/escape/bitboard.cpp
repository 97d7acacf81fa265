// Breadth-first search with one bitboard for each key set.
#include "escape/bitboard.hpp"

#include <bit>

namespace keymaze::fast {
namespace {

/// Bits 0, 2, 4... of a word, packed into its low half.
Word even_bits(Word bits) {
  bits &= 0x5555'5555'5555'5555;
  bits = (bits | bits >> 1) & 0x3333'3333'3333'3333;
  bits = (bits | bits >> 2) & 0x0F0F'0F0F'0F0F'0F0F;
  bits = (bits | bits >> 4) & 0x00FF'00FF'00FF'00FF;
  bits = (bits | bits >> 8) & 0x0000'FFFF'0000'FFFF;
  return (bits | bits >> 16) & 0x0000'0000'FFFF'FFFF;
}

}  // namespace

void BitboardSearch::load(const Survey& survey) {
  const int rows = survey.maze().rows();
  const int columns = survey.maze().columns();
  height_ = (rows + kVectorWords - 1) / kVectorWords * kVectorWords;
  for (Plane& plane : open_) std::fill_n(plane.rows(), height_, 0);
  for (int first = 0; first < columns; first += kWordBits) {
    const int count = std::min(columns - first, kWordBits);
    for (int row = 0; row < rows; ++row) {
      const Word cells = survey.open_cells(row * columns + first, count);
      open_[row % 2].rows()[row] |= even_bits(cells) << first / 2;
      open_[1 - row % 2].rows()[row] |= even_bits(cells >> 1) << first / 2;
    }
  }
  spots_.clear();
  for (const Landmark& landmark : survey.landmarks()) {
    spots_.emplace_back(survey.position_of(landmark.cell));
  }
  exits_ = survey.exit_box();
}

Answer BitboardSearch::solve(const Query& query, Doors doors) {
  const Survey& survey = query.survey;
  on_offer_ = doors == Doors::locked ? survey.all_keys() : 0;
  layer_of_.resize(std::max<std::size_t>(layer_of_.size(), survey.all_keys() + 1));
  for (int index = 0; index < layers_used_; ++index) layer_of_[layers_[index].keys] = nullptr;
  layers_used_ = 0;
  moving_.clear();
  enter({.keys = doors == Doors::open ? survey.all_keys() : 0,
         .spot = Spot(survey.position_of(survey.start()))},
        survey);
  const Answer answer = search(query);
  if (query.work != nullptr) query.work->states_reached = count_reached(survey);
  return answer;
}

Answer BitboardSearch::search(const Query& query) {
  const Survey& survey = query.survey;
  int parity = Spot(survey.position_of(survey.start())).parity;
  std::array<int, kMaxSide> hit_rows;
  for (int steps = 1; steps < query.limit && !moving_.empty(); ++steps) {
    parity = 1 - parity;
    pickups_.clear();
    std::size_t still_moving = 0;
    for (Layer* const layer : moving_) {
      const Wave wave{.from = layer->frontier[1 - parity].rows(),
                      .to = layer->frontier[parity].rows(),
                      .unseen = layer->unseen[parity].rows(),
                      .wanted = layer->wanted[parity].rows(),
                      .hit_rows = hit_rows.data(),
                      .rows = height_,
                      .parity = parity};
      for (int row = 0; query.work != nullptr && row < height_; ++row) {
        query.work->states_expanded += std::popcount(wave.from[row]);
      }
      const WaveResult result = survey.kernels().advance(wave);
      for (const int row : std::span(hit_rows).first(result.hits)) {
        for (Word rest = wave.to[row] & wave.wanted[row]; rest != 0; rest &= rest - 1) {
          const Position at{row, 2 * std::countr_zero(rest) + (row + parity) % 2};
          const Tile tile = survey.maze()[at];
          if (tile.is_exit()) return steps;
          if (steps + exits_.steps_from(at) >= query.limit) continue;
          pickups_.push_back({.keys = layer->keys | survey.gives(tile), .spot = Spot(at)});
        }
        wave.to[row] &= ~wave.wanted[row];
      }
      layer->is_moving = result.moved;
      if (result.moved) moving_[still_moving++] = layer;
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
  const Spot& spot = pickup.spot;
  if ((spot.in(layer->unseen) & spot.bit) == 0) return;
  if (!layer->is_moving) {
    for (Plane& plane : layer->frontier) std::fill_n(plane.rows(), height_ + 1, 0);
    layer->is_moving = true;
    moving_.push_back(layer);
  }
  spot.in(layer->unseen) ^= spot.bit;
  spot.in(layer->frontier) |= spot.bit;
}

void BitboardSearch::prepare(Layer& layer, KeySet keys, const Survey& survey) {
  layer.keys = keys;
  layer.is_moving = false;
  for (const int parity : {0, 1}) {
    std::copy_n(open_[parity].rows(), height_, layer.unseen[parity].rows());
    std::fill_n(layer.wanted[parity].rows(), height_, 0);
  }
  const KeySet new_keys = on_offer_ & ~keys;
  const Spot* spot = spots_.data();
  for (const Landmark& landmark : survey.landmarks()) {
    const Word is_wanted = (survey.gives(landmark.tile) & new_keys) != 0;
    spot->in(layer.wanted) |= spot->bit * (is_wanted + Word{landmark.tile.is_exit()});
    spot->in(layer.unseen) ^= spot->bit * Word{!survey.admits(landmark.tile, keys)};
    ++spot;
  }
}

std::int64_t BitboardSearch::count_reached(const Survey& survey) {
  std::int64_t reached = 0;
  Layer fresh;
  for (int index = 0; index < layers_used_; ++index) {
    Layer& layer = layers_[index];
    prepare(fresh, layer.keys, survey);
    for (const int parity : {0, 1}) {
      for (int row = 0; row < height_; ++row) {
        const Word seen = fresh.unseen[parity].rows()[row] ^ layer.unseen[parity].rows()[row];
        reached += std::popcount(seen & ~layer.wanted[parity].rows()[row]);
      }
    }
  }
  return reached;
}

}  // namespace keymaze::fast
