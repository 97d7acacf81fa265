#include "keymaze/pitfalls.hpp"

#include <algorithm>
#include <unordered_set>

#include <gtest/gtest.h>

#include "keymaze/reader.hpp"
#include "keymaze/reference.hpp"
#include "keymaze/validate.hpp"

namespace keymaze::pitfalls {
namespace {

bool is_wrong_on(Search& search, const Batch& mazes) {
  return std::ranges::any_of(mazes, [&](const Maze& maze) {
    const Outcome outcome = search.solve(maze);
    return outcome.ran_away || outcome.steps != reference::solve(maze);
  });
}

Answer answer_of(std::string_view name, std::string_view rows, Form form = {}) {
  return find(name)->make(form)->solve(sketch(keytask(), rows)).steps;
}

TEST(Catalogue, EachWitnessIsOfficialAndBreaksOnlyTheWrongSearch) {
  ASSERT_EQ(catalogue().size(), 12U);
  for (const Pitfall& pitfall : catalogue()) {
    for (const Witness& entry : pitfall.witnesses) {
      SCOPED_TRACE(testing::Message() << pitfall.name << " in " << entry.dialect);
      const Dialect& dialect = *find_dialect(entry.dialect);
      const Batch witness = pitfall.witness(dialect);
      for (const Maze& maze : witness) EXPECT_EQ(broken_limit(dialect, maze), std::nullopt);
      EXPECT_TRUE(is_wrong_on(*pitfall.make({}), witness));
      Search right;
      EXPECT_FALSE(is_wrong_on(right, witness));
    }
  }
}

TEST(Catalogue, KnowsWhereAPitfallApplies) {
  EXPECT_TRUE(find("deadline-inclusive")->applies_to(hdu1429()));
  EXPECT_FALSE(find("deadline-inclusive")->applies_to(keytask()));
  EXPECT_EQ(find("no-such-pitfall"), nullptr);
}

TEST(Forms, CoverEachVariantInEachOrderThatMatters) {
  EXPECT_EQ(find("duplicate-key")->forms().size(), 1U);
  EXPECT_EQ(find("key-leak")->forms().size(), 24U);
  EXPECT_EQ(find("key-erased")->forms().size(), 48U);
}

TEST(Forms, AKeyLeaksOnlyToLaterNeighbours) {
  EXPECT_EQ(answer_of("key-leak", "b*BX"), 2);
  EXPECT_EQ(answer_of("key-leak", "b*BX", {{Move::right, Move::left, Move::up, Move::down}}), 4);
}

TEST(Forms, EitherExitMayBeTheOneRemembered) {
  EXPECT_EQ(answer_of("one-exit-only", "X*.X"), 2);
  EXPECT_EQ(answer_of("one-exit-only", "X.*X", {.variant = 1}), 2);
  EXPECT_EQ(answer_of("one-exit-only", "*."), std::nullopt);
}

TEST(Forms, OnlyUncheckedSidesLetTheWalkerOut) {
  EXPECT_EQ(answer_of("no-bounds-check", "*#X"), 4);
  EXPECT_EQ(answer_of("no-bounds-check", "*#X", {.variant = 0b0011}), std::nullopt);
}

TEST(Forms, ASurvivingQueueAnswersForThePreviousCase) {
  const std::unique_ptr<Search> search = find("state-leak")->make({.variant = 1});
  EXPECT_EQ(search->solve(sketch(keytask(), "X*.")).steps, 1);
  EXPECT_EQ(search->solve(sketch(keytask(), "X#*")).steps, 1);
}

TEST(Search, GivesTheRouteThatItTook) {
  const Maze maze = sketch(keytask(), "b*BX");
  Search search;
  ASSERT_EQ(search.solve(maze).steps, 4);
  EXPECT_EQ(spell(search.route_to(search.expanded()), maze), "LRRR");
}

TEST(WastefulSearch, AnswersRightlyButExpandsAStateTwice) {
  const Maze maze = sketch(keytask(), "*.#/.b#/##X");
  const auto repeats = [&](Search& search) {
    EXPECT_EQ(search.solve(maze).steps, std::nullopt);
    std::unordered_set<State, StateHash> distinct;
    for (const Node& node : search.nodes()) distinct.insert(node.state);
    return search.expanded() - distinct.size();
  };
  Search right;
  EXPECT_EQ(repeats(right), 0U);
  EXPECT_EQ(repeats(*make_wasteful_search()), 1U);
}

}  // namespace
}  // namespace keymaze::pitfalls
