// Real-shaped mazes must look like the real inputs, be cheap, and still catch subtle mistakes.
#include "keymaze/real_shape.hpp"

#include <map>
#include <set>

#include <gtest/gtest.h>

#include "flood.hpp"
#include "keymaze/families.hpp"
#include "keymaze/reader.hpp"
#include "keymaze/solver.hpp"
#include "keymaze/transform.hpp"
#include "keymaze/validate.hpp"
#include "keymaze/writer.hpp"

namespace keymaze {
namespace {

enum class Slip : std::uint8_t { none, settled_on_push, walker_left_out };

/// Dijkstra's algorithm from key to key, for a maze with no loops.
class KeyToKey {
 public:
  explicit KeyToKey(const Maze& maze) : places_(maze.find(Tile::Kind::key)), keys_(places_.size()) {
    for (const Position start : maze.find(Tile::Kind::start)) places_.push_back(start);
    Maze empty = maze;
    for (const Position start : maze.find(Tile::Kind::start)) empty[start] = Tile::floor();
    for (const Position from : places_) {
      Maze one = empty;
      one[from] = Tile::start();
      const Flood flood(one, Doors::open);
      std::vector<Way>& ways = ways_.emplace_back();
      for (std::size_t key = 0; key < keys_; ++key) {
        if (!flood.reaches(places_[key])) continue;
        Way way{key, flood.distance(places_[key]), bit(maze[places_[key]]), 0};
        for (const Position at : flood.path_to(places_[key])) {
          if (maze[at].has_colour() && at != places_[key]) way.needs |= bit(maze[at]);
        }
        ways.push_back(way);
      }
    }
  }

  Answer solve(Slip slip) const {
    State start;
    for (std::size_t place = keys_; place < places_.size(); ++place) start.second.push_back(place);
    std::multimap<int, State> queue{{0, start}};
    std::set<State> seen;
    for (; !queue.empty(); queue.erase(queue.begin())) {
      const auto& [steps, state] = *queue.begin();
      if (state.first + 1 == 1U << keys_) return steps;
      // The walker that moved last is listed first.
      const State name =
          slip == Slip::walker_left_out ? State{state.first, {state.second[0]}} : state;
      if (slip != Slip::settled_on_push && !seen.insert(name).second) continue;
      for (std::size_t walker = 0; walker < state.second.size(); ++walker) {
        for (const Way& way : ways_[state.second[walker]]) {
          if ((state.first & way.gives) != 0 || (way.needs & ~state.first) != 0) continue;
          State next{state.first | way.gives, state.second};
          next.second[walker] = way.key;
          if (slip == Slip::walker_left_out) std::swap(next.second[0], next.second[walker]);
          if (slip == Slip::settled_on_push && !seen.insert(next).second) continue;
          queue.emplace(steps + way.steps, next);
        }
      }
    }
    return std::nullopt;
  }

 private:
  using State = std::pair<unsigned, std::vector<std::size_t>>;
  struct Way {
    std::size_t key;
    int steps;
    unsigned gives;
    unsigned needs;
  };

  static unsigned bit(Tile tile) { return 1U << index_of(tile.colour()); }

  std::vector<Position> places_;  // the keys, then the starts
  std::size_t keys_;
  std::vector<std::vector<Way>> ways_;
};

TEST(RealShape, EachFeatureIsSeenWhenMissing) {
  const auto shape = [](const char* rows) {
    return RealShape::of(aoc2019_18(), sketch(aoc2019_18(), rows));
  };
  const RealShape small = shape("aA#Bb/#...#/#.@.#/#...#/cC#Dd");
  EXPECT_TRUE(small.covers({.full_size = false, .every_colour = false}));
  EXPECT_FALSE(small.full_size || small.every_colour);
  const RealShape row = shape("@ab");
  EXPECT_FALSE(row.centred || row.open_block || row.every_door || row.every_quarter);
}

TEST(RealShape, CorridorsToTheEdgesLeaveTheAnswerAlone) {
  const Maze sparse = window(sketch(aoc2019_18(), "bA@.a"), {-3, -3}, 9, 11);
  const Maze reaching = with_corridors_to_edges(sparse);
  EXPECT_FALSE(RealShape::of(aoc2019_18(), sparse).reaches_edges);
  EXPECT_TRUE(RealShape::of(aoc2019_18(), reaching).reaches_edges);
  EXPECT_EQ(broken_limit(aoc2019_18(), reaching), std::nullopt) << reaching;
  EXPECT_EQ(Solver().solve(reaching).steps, 6);
}

TEST(RealShape, MazesOfEveryDugSizeAreLikeTheRealInputsAndCheap) {
  Random random(1);
  for (const Dialect* dialect : {&aoc2019_18(), &aoc2019_18_part2()}) {
    Batch mazes{generate(*dialect, *default_families(*dialect).back(), 81, random)};
    for (const int dug : {0, 25, 31, 47, 81})
      mazes.push_back(real_shaped_maze(*dialect, random, dug));
    for (const Maze& maze : mazes) {
      ASSERT_EQ(broken_limit(*dialect, maze), std::nullopt) << maze;
      EXPECT_TRUE(is_real_shaped(*dialect, maze)) << maze;
      EXPECT_FALSE(has_more_key_sets(maze, 256)) << maze;
    }
    EXPECT_LT(mazes[1].cells() - mazes[1].count(Tile::Kind::wall), 420);
  }
}

TEST(RealShape, OneMazeInTenCatchesEachSlipOfDijkstrasAlgorithm) {
  constexpr int kMazes = 60;
  Random random(1);
  for (const Dialect* dialect : {&aoc2019_18(), &aoc2019_18_part2()}) {
    int settled = 0;
    int left_out = 0;
    for (int index = 0; index < kMazes; ++index) {
      const Maze maze = real_shaped_maze(*dialect, random);
      const KeyToKey search(maze);
      const Answer right = Solver().solve(maze).steps;
      ASSERT_EQ(search.solve(Slip::none), right) << maze;
      if (search.solve(Slip::settled_on_push) != right) ++settled;
      if (search.solve(Slip::walker_left_out) != right) ++left_out;
    }
    EXPECT_GE(settled, kMazes / 10);
    if (dialect->limits.split_start) {
      EXPECT_GE(left_out, kMazes / 10);
    }
  }
}

}  // namespace
}  // namespace keymaze
