// Breadth-first search with one word for each key set.
#include "escape/word.hpp"

#include <algorithm>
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

bool WordSearch::load(const Maze& maze, const Kernels& kernels) {
  // A row of all 64 cells would need a shift by 64 bits.
  if (maze.cells() > kWordBits || maze.columns() == kWordBits) return false;
  maze_ = &maze;
  kernels.sort_by_kind(maze.tiles(), cells_);
  return maze.goal() == Goal::reach_exit && cells_.key_count <= kMaxKeys;
}

Answer WordSearch::solve(int limit, Work* work) {
  layers_.clear();
  layers_.push_back(
      {.new_keys = cells_.useful_keys, .seen = cells_.start, .frontier = cells_.start});
  const Answer answer = search(limit, work);
  if (work != nullptr) {
    for (const Layer& layer : layers_) work->states_reached += std::popcount(layer.seen);
  }
  return answer;
}

Answer WordSearch::search(int limit, Work* work) {
  const int columns = maze_->columns();
  const Word doorless = cells_.open & ~cells_.doors;
  Word moved = cells_.start;
  for (int steps = 1; steps < limit && moved != 0; ++steps) {
    moved = 0;
    // Going backwards, a key is always carried to a layer that has already moved.
    for (auto index = std::ssize(layers_) - 1; index >= 0; --index) {
      Layer& layer = layers_[index];
      if (work != nullptr) work->states_expanded += std::popcount(layer.frontier);
      const Word fresh =
          neighbours(layer.frontier, columns) & (doorless | layer.opened) & ~layer.seen;
      if ((fresh & cells_.exits) != 0) return steps;
      moved |= fresh;
      layer.frontier = fresh & ~layer.new_keys;
      layer.seen |= layer.frontier;
      for (Word keys = fresh & layer.new_keys; keys != 0; keys &= keys - 1) {
        carry(layers_[index], keys & -keys);
      }
    }
  }
  return std::nullopt;
}

void WordSearch::carry(Layer from, Word key) {
  const Colour colour = maze_->tiles()[std::countr_zero(key)].colour();
  const Word opened = from.opened | cells_.doors_of[index_of(colour)];
  auto to = std::ranges::lower_bound(layers_, opened, {}, &Layer::opened);
  if (to == layers_.end() || to->opened != opened) {
    const Word new_keys = from.new_keys & ~cells_.keys_of[index_of(colour)];
    to = layers_.insert(to, {.opened = opened, .new_keys = new_keys});
  }
  to->frontier |= key & ~to->seen;
  to->seen |= key;
}

}  // namespace keymaze::fast
