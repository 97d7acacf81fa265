// The search on a space that is written out as a table.
#include "collect/a_star.hpp"

#include <gmock/gmock.h>

namespace keymaze::collect {
namespace {

/// Keys 0 and 1 in either order lead to key 2. The order that is tried first is the longer.
class TwoOrders final : public StateSpace {
 public:
  State start() const override { return {}; }
  int cell_of(int site) const override { return site; }
  int bound(const State&) const override { return 0; }

  std::int64_t find_hops(const State& state, std::vector<Hop>& hops) override {
    expanded.push_back(state.keys);
    const auto hop = [&](int colour, int steps) { hops.push_back({0, 0, colour, steps}); };
    if (state.keys == 0b00) {
      hop(0, 1);
      hop(1, 2);
    }
    if (state.keys == 0b01) hop(1, 5);
    if (state.keys == 0b10) hop(0, 1);
    if (state.keys == 0b11) hop(2, 10);
    return 1;
  }

  std::vector<KeySet> expanded;
};

TEST(AStar, ExpandsAStateOnceThoughItFindsAShorterWay) {
  TwoOrders space;
  AStar search({});
  EXPECT_EQ(search.run(space, 0b111, {}), 2 + 1 + 10);
  EXPECT_THAT(space.expanded, testing::ElementsAre(0b00, 0b01, 0b10, 0b11));
  EXPECT_EQ(search.states_expanded(), 4);
  EXPECT_EQ(search.states_reached(), 5);
  EXPECT_EQ(search.path().at(1).keys, 0b10);
}

TEST(AStar, MaySpendExactlyItsBudget) {
  TwoOrders space;
  EXPECT_EQ(AStar({.states = 6, .effort = 4}).run(space, 0b111, {}), 13);
  EXPECT_THROW(AStar({.states = 5}).run(space, 0b111, {}), TooManyStates);
  EXPECT_THROW(AStar({.effort = 3}).run(space, 0b111, {}), TooManyStates);
}

}  // namespace
}  // namespace keymaze::collect
