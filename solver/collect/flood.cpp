#include "collect/flood.hpp"

#include <algorithm>

namespace keymaze::collect {
namespace {

bool is_shut(Tile tile, KeySet open) { return tile.is_door() && !includes(open, only(tile)); }

}  // namespace

void Flood::prepare(const Grid& grid) {
  grid_ = &grid;
  marks_.resize(grid.size());
  queue_.resize(grid.size());
  marked_ = 0;
  // A wall has the smallest mark, so the flood need not look for walls.
  for (int cell = 0; cell < grid.size(); ++cell) {
    marks_[cell] = grid[cell].is_wall() ? 0 : Mark::kUnseen;
  }
}

std::span<const Reached> Flood::run(std::span<const int> sources, KeySet open, KeySet wanted) {
  for (const int cell : std::span(queue_).first(marked_)) marks_[cell] = Mark::kUnseen;
  reached_.clear();
  int tail = 0;
  const auto offer = [&](int cell, int mark) {
    // Always written, but kept only if the cell is new. A branch here would often be mispredicted.
    queue_[tail] = cell;
    tail += static_cast<int>(marks_[cell] == Mark::kUnseen);
    marks_[cell] = std::min(marks_[cell], mark);
  };
  for (const int cell : sources) offer(cell, Mark::kSource);

  const int stride = grid_->stride();
  for (int head = 0, end_of_direct = tail; head < end_of_direct; ++head) {
    const int cell = queue_[head];
    int mark = marks_[cell];
    if (const Tile tile = (*grid_)[cell]; tile != Tile::floor()) {
      if (Mark::is_direct(mark)) reached_.push_back({cell, Mark::steps(mark)});
      if (mark != Mark::kSource) {
        if (is_shut(tile, open)) continue;
        if (tile.is_key() && includes(wanted, only(tile))) mark = Mark::via_key(mark);
      }
    }
    mark = Mark::after(mark, 1);
    offer(cell - stride, mark);
    offer(cell - 1, mark);
    offer(cell + 1, mark);
    offer(cell + stride, mark);
    if (Mark::is_direct(mark)) end_of_direct = tail;
  }
  marked_ = tail;
  return reached_;
}

void Flood::trace(int walker, int from, int to, KeySet open, Route& route) {
  run({&to, 1}, open, 0);
  const auto headings = grid_->headings();
  for (int cell = from; cell != to;) {
    const auto* const heading = std::ranges::find_if(headings, [&](int step) {
      return Mark::after(marks_[cell + step], 1) == marks_[cell] &&
             !is_shut((*grid_)[cell + step], open);
    });
    route.push_back({kMoves[heading - headings.begin()], walker});
    cell += *heading;
  }
}

}  // namespace keymaze::collect
