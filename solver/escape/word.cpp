// Breadth-first search with one word for each key set.
#include "escape/word.hpp"

#include <bit>

namespace keymaze::fast {
namespace {

/// For each width, the cells of the first column.
constexpr std::array<Word, kWordBits> kFirstColumn = [] {
  std::array<Word, kWordBits> cells{};
  for (int columns = 1; columns < kWordBits; ++columns) {
    for (int cell = 0; cell < kWordBits; cell += columns) cells[columns] |= Word{1} << cell;
  }
  return cells;
}();

Word neighbours(Word cells, int columns) {
  const Word inner = ~kFirstColumn[columns];
  return (cells << 1 & inner) | (cells & inner) >> 1 | cells << columns | cells >> columns;
}

}  // namespace

Answer WordSearch::solve(const Query& query) {
  layers_.clear();
  expanded_ = 0;
  const Answer answer = search(query);
  if (query.work != nullptr) {
    query.work->states_expanded = expanded_;
    for (const Layer& layer : layers_) query.work->states_reached += std::popcount(layer.seen);
  }
  return answer;
}

Answer WordSearch::search(const Query& query) {
  const Survey& survey = query.survey;
  const int columns = survey.maze().columns();
  Word exits = 0;
  for (const Landmark& landmark : survey.landmarks()) {
    exits |= Word{landmark.tile.is_exit()} << survey.maze().offset(landmark.at);
  }
  Layer& first = layer_for(0, survey);
  first.seen = first.frontier = Word{1} << survey.maze().offset(survey.start());

  Word moved = first.frontier;
  for (int steps = 1; steps < query.limit && moved != 0; ++steps) {
    moved = 0;
    // Layers are in ascending order, so going backwards a key is carried to one that has moved.
    for (auto index = std::ssize(layers_) - 1; index >= 0; --index) {
      Layer& layer = layers_[index];
      if (query.work != nullptr) expanded_ += std::popcount(layer.frontier);
      const Word around = neighbours(layer.frontier, columns);
      if ((around & exits) != 0) return steps;
      layer.frontier = around & layer.passable & ~layer.seen;
      layer.seen |= layer.frontier;
      moved |= layer.frontier | (around & layer.new_keys);
      const KeySet keys = layer.keys;
      for (Word rest = around & layer.new_keys; rest != 0; rest &= rest - 1) {
        const int cell = std::countr_zero(rest);
        Layer& richer = layer_for(keys | survey.gives(survey.maze().tiles()[cell]), survey);
        richer.frontier |= Word{1} << cell & ~richer.seen;
        richer.seen |= richer.frontier;
      }
    }
  }
  return std::nullopt;
}

WordSearch::Layer& WordSearch::layer_for(KeySet keys, const Survey& survey) {
  const auto place = std::ranges::lower_bound(layers_, keys, {}, &Layer::keys);
  if (place != layers_.end() && place->keys == keys) return *place;
  Word closed = 0;
  Word new_keys = 0;
  for (const Landmark& landmark : survey.landmarks()) {
    closed |= Word{!survey.admits(landmark.tile, keys)} << survey.maze().offset(landmark.at);
    new_keys |= Word{(survey.gives(landmark.tile) & ~keys) != 0}
                << survey.maze().offset(landmark.at);
  }
  const Word open = survey.open_word();
  return *layers_.insert(
      place, {.keys = keys, .passable = open & ~(closed | new_keys), .new_keys = new_keys});
}

}  // namespace keymaze::fast
