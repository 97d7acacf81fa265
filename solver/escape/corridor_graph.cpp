// Walks every corridor that the start leads to, then removes the forks that offer no choice.
#include "escape/corridor_graph.hpp"

#include <bit>

namespace keymaze::fast {
namespace {

// These stand in place of a bend, and end a walk.
constexpr std::int16_t kFork = 0x4000;  ///< Or a dead end that was too deep to trim.
constexpr std::int16_t kKnownNode = kFork + 1;
constexpr std::int16_t kPoint = kFork + 0x100;  ///< Plus the code of its tile.

/// A round of trimming pays as long as it changes one word in this many.
constexpr int kWordsPerTrim = 16;

/// After this many cells without a bend, a corridor is likely to go on straight. After one that
/// did go on, so is the next.
constexpr int kLongStraight = 12;

}  // namespace

void CorridorGraph::build(const Survey& survey) {
  trim_dead_ends(survey);
  find_bends();
  for (const Landmark& landmark : survey.landmarks()) {
    bends_[open_.bit_at(landmark.at)] = static_cast<std::int16_t>(kPoint + landmark.tile.code());
  }
  bends_[open_.bit_at(survey.start())] = kPoint;

  node_of_.resize(bends_.size());
  nodes_.clear();
  node_at(open_.bit_at(survey.start()));
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    std::array<int, 4> ways;
    int count = 0;
    for (const int step : {-open_.stride(), open_.stride(), -1, 1}) {
      ways[count] = step;
      count += int{open_.test(nodes_[node].cell + step)};
    }
    for (const int step : std::span(ways).first(count)) follow(node, step);
  }
  // Backwards, the far end of a side branch goes before the fork that it hangs on.
  for (auto node = static_cast<int>(nodes_.size()) - 1; node > 0; --node) {
    if (nodes_[node].is_fork) bypass(node);
  }
}

/// Most forks lead to a short dead end, which is far cheaper to fill in than to walk.
void CorridorGraph::trim_dead_ends(const Survey& survey) {
  open_ = survey.open();
  trimmed_.reshape(survey.maze().rows(), survey.maze().columns());
  points_ = trimmed_;
  points_.flip(points_.bit_at(survey.start()));
  for (const Landmark& landmark : survey.landmarks()) points_.flip(points_.bit_at(landmark.at));
  int changed = 0;
  do {
    changed = survey.kernels().trim_dead_ends(open_.words(), points_.words(), open_.size(),
                                              open_.row_words(), trimmed_.words());
    std::swap(open_, trimmed_);
  } while (changed * kWordsPerTrim > open_.size());
}

void CorridorGraph::find_bends() {
  const int stride = open_.stride();
  const int row_words = open_.row_words();
  bends_.resize(open_.size() * kWordBits);
  std::ranges::fill(bends_, 0);
  for (int index = 0; index < open_.size(); ++index) {
    const Word* const word = open_.words() + index;
    const Word left = word[0] << 1 | word[-1] >> (kWordBits - 1);
    const Word right = word[0] >> 1 | word[1] << (kWordBits - 1);
    const Word up = word[-row_words];
    const Word down = word[row_words];
    const Word corners = (left ^ right) & (up ^ down);
    const Word straight = (left & right & ~(up | down)) | (up & down & ~(left | right));
    for (Word rest = *word & ~straight; rest != 0; rest &= rest - 1) {
      const int bit = std::countr_zero(rest);
      const auto sign = [bit](Word cells) { return 2 * static_cast<int>(cells >> bit & 1) - 1; };
      const int bend = sign(right) + sign(down) * stride;
      bends_[index * kWordBits + bit] = static_cast<std::int16_t>(sign(corners) > 0 ? bend : kFork);
    }
  }
}

void CorridorGraph::follow(int from, int step) {
  const std::int16_t* const bends = bends_.data();
  std::ptrdiff_t heading = step;
  std::ptrdiff_t cell = nodes_[from].cell + heading;
  int length = 1;
  int patience = kLongStraight;
  // Adding the bend needs no branch, and a branch on a winding corridor would be mispredicted.
  for (int straight = 0; bends[cell] < kFork; ++length) {
    const std::ptrdiff_t bend = bends[cell];
    heading += bend;
    cell += heading;
    straight = (straight + 1) * int{bend == 0};
    if (straight == patience) {
      const int before = length;
#pragma GCC unroll 4
      for (; bends[cell] == 0; cell += heading) ++length;
      patience = length - before > kLongStraight ? 2 : kLongStraight;
    }
  }
  open_.clear(static_cast<int>(cell - heading));  // So that it is not walked again from this end.
  const int to = node_at(static_cast<int>(cell));
  if (to == from) return;
  nodes_[from].links[nodes_[from].degree++] = {to, length};
  nodes_[to].links[nodes_[to].degree++] = {from, length};
}

int CorridorGraph::node_at(int cell) {
  if (bends_[cell] != kKnownNode) {
    node_of_[cell] = static_cast<int>(nodes_.size());
    Node& node = nodes_.emplace_back();
    node.cell = cell;
    node.tile = std::bit_cast<Tile>(static_cast<std::uint8_t>(bends_[cell]));
    node.is_fork = bends_[cell] == kFork;
    bends_[cell] = kKnownNode;
  }
  return node_of_[cell];
}

/// Cuts off a fork with one link left, and joins the links of one with two.
void CorridorGraph::bypass(int fork) {
  const Node& node = nodes_[fork];
  const Link one = node.links[0];
  const Link other = node.links[1];
  if (node.degree == 1) {
    Link& back = link_between(one.to, fork);
    Node& neighbour = nodes_[one.to];
    back = neighbour.links[--neighbour.degree];
  } else if (node.degree == 2) {
    link_between(one.to, fork) = {other.to, one.length + other.length};
    link_between(other.to, fork) = {one.to, one.length + other.length};
  }
}

CorridorGraph::Link& CorridorGraph::link_between(int from, int to) {
  return *std::ranges::find(nodes_[from].links, to, &Link::to);
}

}  // namespace keymaze::fast
