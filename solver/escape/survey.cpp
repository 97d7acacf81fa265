// Finds the open cells and the landmarks of a maze, and numbers the colours that matter. Tiles come
// in no order that a processor could predict, so the loops over them count instead of branching.
#include "escape/survey.hpp"

#include <bit>
#include <cstdlib>

namespace keymaze::fast {

void Survey::take(const Maze& maze, const Kernels& kernels) {
  maze_ = &maze;
  kernels_ = &kernels;
  const int columns = maze.columns();
  const int words = maze.cells() / kWordBits + 1;
  open_run_.resize(words + 1);
  marked_run_.resize(words);
  const int marked = kernels.classify(maze.tiles(), open_run_.data(), marked_run_.data());

  landmarks_.resize(marked);
  const Word* word = marked_run_.data();
  Word rest = *word;
  for (Landmark& landmark : landmarks_) {
    while (rest == 0) rest = *++word;
    const auto cell =
        static_cast<int>(word - marked_run_.data()) * kWordBits + std::countr_zero(rest);
    landmark = {{cell / columns, cell % columns}, maze.tiles()[cell]};
    rest &= rest - 1;
  }
  painted_ = 0;
  number_colours();

  int walkers = 0;
  Position start;
  std::size_t kept = 0;
  for (const Landmark landmark : landmarks_) {
    const int is_start = int{landmark.tile.is_start()};
    const int is_idle = int{landmark.tile.is_key()} & int{gives(landmark.tile) == 0};
    walkers += is_start;
    start = {start.row + is_start * landmark.at.row, start.column + is_start * landmark.at.column};
    landmarks_[kept] = landmark;
    kept += 1 - is_idle - is_start;
  }
  landmarks_.resize(kept);
  walkers_ = walkers;
  start_ = start;
}

void Survey::number_colours() {
  KeySet keys = 0;
  KeySet doors = 0;
  for (const Landmark& landmark : landmarks_) {
    const int colour = landmark.tile.code() % 32;
    keys |= KeySet{landmark.tile.is_key()} << colour;
    doors |= KeySet{landmark.tile.is_door()} << colour;
  }
  painted_ |= keys | doors;
  const KeySet matter = maze_->goal() == Goal::reach_exit ? keys & doors : keys;
  int colours = 0;
  for (KeySet rest = painted_; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const KeySet matters = matter >> index & 1;
    gives_[Tile::key(nth_colour(index)).code()] = matters << colours;
    needs_[Tile::door(nth_colour(index)).code()] = matters << colours | (1 - matters) * kNoSuchKey;
    colours += static_cast<int>(matters);
  }
  colours_ = colours;
  needs_[Tile::wall().code()] = kNoSuchKey;
}

void Survey::draw_rows() {
  open_.reshape(maze_->rows(), maze_->columns());
  kernels_->align_rows(open_run_.data(), maze_->rows(), maze_->columns(), open_.words());
  exits_ = {};
  for (const Landmark& landmark : landmarks_) {
    if (!landmark.tile.is_exit()) continue;
    const Position at = landmark.at;
    exits_.first = {std::min(exits_.first.row, at.row), std::min(exits_.first.column, at.column)};
    exits_.last = {std::max(exits_.last.row, at.row), std::max(exits_.last.column, at.column)};
  }
}

void Survey::narrow(int limit) {
  const auto keep_only = [&](const auto& is_kept, const auto& is_wall) {
    std::size_t kept = 0;
    for (const Landmark landmark : landmarks_) {
      const bool keep = is_kept(landmark);
      const bool walled_up = int{is_wall(landmark)} > int{keep};
      open_.flip(open_.bit_at(landmark.at), walled_up);
      chessboard_.flip(landmark.at, walled_up);
      landmarks_[kept] = landmark;
      kept += std::size_t{keep};
    }
    landmarks_.resize(kept);
  };
  keep_only(
      [&](const Landmark& landmark) {
        const Position at = landmark.at;
        const int from_start = std::abs(at.row - start_.row) + std::abs(at.column - start_.column);
        return from_start + exits_.steps_from(at) < limit;
      },
      [](const Landmark&) { return true; });
  number_colours();
  keep_only(
      [&](const Landmark& landmark) {
        return (colour_bit(landmark.tile) | KeySet{landmark.tile.is_exit()}) != 0;
      },
      [](const Landmark& landmark) { return landmark.tile.is_door(); });
}

}  // namespace keymaze::fast
