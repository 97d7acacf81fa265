// Finds the open cells and the landmarks of a maze, and numbers the colours that matter.
#include "escape/survey.hpp"

#include <bit>

namespace keymaze::fast {

void Survey::take(const Maze& maze, const Kernels& kernels) {
  maze_ = &maze;
  kernels_ = &kernels;
  const std::span<const Tile> tiles = maze.tiles();
  const int words = maze.cells() / kWordBits + 1;
  open_.resize(words + 1);
  marked_.resize(words);
  kernels.classify(tiles, open_.data(), marked_.data());

  landmarks_.clear();
  for (int word = 0; word < words; ++word) {
    for (Word rest = marked_[word]; rest != 0; rest &= rest - 1) {
      Landmark& landmark = landmarks_.emplace_back();
      landmark.cell = word * kWordBits + std::countr_zero(rest);
      landmark.tile = tiles[landmark.cell];
    }
  }

  // Tiles come in no order that a processor could predict, so these loops avoid branches.
  KeySet keys = 0;
  KeySet doors = 0;
  int walkers = 0;
  int start = 0;
  for (const Landmark& landmark : landmarks_) {
    const int colour = landmark.tile.code() % 32;
    keys |= KeySet{landmark.tile.is_key()} << colour;
    doors |= KeySet{landmark.tile.is_door()} << colour;
    walkers += int{landmark.tile.is_start()};
    start += int{landmark.tile.is_start()} * landmark.cell;
  }
  walkers_ = walkers;
  start_ = start;
  number_colours(keys, doors);

  std::size_t kept = 0;
  for (const Landmark landmark : landmarks_) {
    const bool idle = int{landmark.tile.is_key()} > static_cast<int>(gives(landmark.tile));
    landmarks_[kept] = landmark;
    kept += 1 - int{idle} - int{landmark.tile.is_start()};
  }
  landmarks_.resize(kept);
}

void Survey::number_colours(KeySet keys, KeySet doors) {
  const KeySet matter = maze_->goal() == Goal::reach_exit ? keys & doors : keys;
  int colours = 0;
  for (KeySet rest = keys | doors; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const KeySet matters = matter >> index & 1;
    gives_[Tile::key(nth_colour(index)).code()] = matters << colours;
    needs_[Tile::door(nth_colour(index)).code()] = matters << colours | (1 - matters) * kNoSuchKey;
    colours += static_cast<int>(matters);
  }
  colours_ = colours;
  needs_[Tile::wall().code()] = kNoSuchKey;
}

ExitBox Survey::exit_box() const {
  ExitBox box;
  for (const Landmark& landmark : landmarks_) {
    if (!landmark.tile.is_exit()) continue;
    const Position at = position_of(landmark.cell);
    box.first = {std::min(box.first.row, at.row), std::min(box.first.column, at.column)};
    box.last = {std::max(box.last.row, at.row), std::max(box.last.column, at.column)};
  }
  return box;
}

}  // namespace keymaze::fast
