// Holds a function of your own to every property, under RapidCheck and GoogleTest:
//
//     KEYMAZE_TEST_SOLVER(MySolver, keymaze::keytask(), my_function);
//
// Link keymaze::keymaze, rapidcheck and GoogleTest. RC_PARAMS="seed=7 max_success=10000" makes a
// repeatable or a longer run.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <gtest/gtest.h>

#include "keymaze/properties.hpp"
#include "keymaze/rapidcheck.hpp"

/// Defines the test `Suite.PROPERTY` for each property that the function's result allows. The
/// function takes a `const Maze&`, and returns an `Answer`, a `std::optional<Route>` or a
/// `Solution`. It is given only mazes within the dialect.
#define KEYMAZE_TEST_SOLVER(Suite, dialect, ...)                                             \
  [[maybe_unused]] static const bool keymaze_tests_of_##Suite = ::keymaze::gtest::add_tests( \
      #Suite, __FILE__, __LINE__, []() -> ::keymaze::Dialect { return dialect; },            \
      [](const ::keymaze::Maze& keymaze_maze) { return (__VA_ARGS__)(keymaze_maze); })

namespace keymaze::gtest {

/// A maze, and the seed of a property's own choices, such as which wall to open.
struct Example {
  const Dialect* dialect = nullptr;
  Maze maze;
  std::uint64_t seed = 0;

  friend std::ostream& operator<<(std::ostream& out, const Example& example) {
    return out << write_input(*example.dialect, {&example.maze, 1});
  }
};

/// The same seed makes other choices in a smaller maze, so each one is tried with several seeds.
inline rc::Shrinkable<Example> shrinkable_example(const Dialect& dialect,
                                                  const rc::Shrinkable<Maze>& maze,
                                                  std::uint64_t seed) {
  constexpr std::uint64_t kSeedsWhenShrinking = 16;
  const auto with_each_seed = [&dialect](const rc::Shrinkable<Maze>& smaller) {
    return rc::seq::map(rc::seq::range<std::uint64_t>(0, kSeedsWhenShrinking),
                        [&dialect, smaller](std::uint64_t other) {
                          return shrinkable_example(dialect, smaller, other);
                        });
  };
  return rc::shrinkable::lambda(
      [&dialect, maze, seed] {
        return Example{&dialect, maze.value(), seed};
      },
      [=] { return rc::seq::mapcat(maze.shrinks(), with_each_seed); });
}

/// Tries a property on mazes of the dialect. A failure's message has the shrunk maze, as an input
/// file, and the way to repeat the run. RC_PARAMS may override `cases`.
inline testing::AssertionResult holds_for_all(
    const Dialect& dialect, const std::function<Violation(const Maze&, Random&)>& violation_of,
    const rc::Gen<Maze>& mazes, int cases) {
  const rc::Gen<Example> examples = [&](rc::Random random, int size) {
    const std::uint64_t seed = random.split().next();
    return shrinkable_example(dialect, mazes(random, size), seed);
  };
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  const std::string name = std::string(test.test_suite_name()) + "." + test.name();
  rc::detail::Configuration settings = rc::detail::configuration();
  const char* asked = std::getenv("RC_PARAMS");
  if (asked == nullptr || std::string_view(asked).find("max_success") == std::string_view::npos)
    settings.testParams.maxSuccess = cases;

  // As in <rapidcheck/gtest.h>: rc::check would print the result, and not return it.
  const rc::detail::TestResult result = rc::detail::checkTestable(
      [&] {
        const Example example = *examples.as("The input");
        Random random(example.seed);
        if (const Violation violation = violation_of(example.maze, random))
          throw rc::detail::CaseResult(rc::detail::CaseResult::Type::Failure, *violation);
      },
      rc::detail::TestMetadata{name, name}, settings.testParams);
  if (result.is<rc::detail::SuccessResult>()) return testing::AssertionSuccess();
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  message << "\nTo repeat it, set RC_PARAMS=\"" << rc::detail::configToMinimalString(settings)
          << "\" and pass --gtest_filter=" << name;
  return testing::AssertionFailure() << message.str();
}

/// Mazes up to ten cells across, on which the naive reference is quick.
inline rc::Gen<Maze> small_mazes(const Dialect& dialect, Families families) {
  constexpr int kMostColoursForTheReference = 10;
  if (dialect.colour_count() > kMostColoursForTheReference && families.size() > 1)
    std::erase(families, find_family("every-colour"));
  return gen::maze(dialect, std::move(families), 10);
}

class PropertyTest : public testing::Test {
 public:
  PropertyTest(Dialect dialect, Property property, Detail given, Solve solve)
      : dialect_(std::move(dialect)),
        property_(property),
        given_(given),
        solve_(std::move(solve)) {}

  void TestBody() override {
    constexpr int kCases = 1'000;
    const MakeSolver watched = [this] { return [this](const Maze& maze) { return watch(maze); }; };
    const auto violation_of = [&](const Maze& maze, Random& random) -> Violation {
      const int before = usable_results_;
      Violation violation = property_.check_within(dialect_, watched, maze, random);
      return usable_results_ > before ? violation : std::nullopt;
    };
    const testing::AssertionResult result = holds_for_all(
        dialect_, violation_of, small_mazes(dialect_, default_families(dialect_)), kCases);
    if (!result) FAIL() << result.message();
    if (usable_results_ > 0) return;
    if (property_.needs == Detail::route) GTEST_SKIP() << "The solver gave no route.";
    if (property_.needs == Detail::work) GTEST_SKIP() << "The solver counted no work.";
    GTEST_SKIP() << "It applied to none of the mazes within " << dialect_.name << ".";
  }

 private:
  /// A `Solution` need not have its route or its work filled in.
  Solution watch(const Maze& maze) {
    Solution solution = solve_(maze);
    const bool lacks_route = given_ == Detail::work && solution.route.empty();
    const bool lacks_work = solution.work.states_expanded + solution.work.states_reached == 0;
    if (!(property_.needs == Detail::route && lacks_route) &&
        !(property_.needs == Detail::work && lacks_work))
      ++usable_results_;
    return solution;
  }

  Dialect dialect_;
  Property property_;
  Detail given_;
  Solve solve_;
  int usable_results_ = 0;
};

inline Solution as_solution(Answer steps) { return {.steps = steps}; }
inline Solution as_solution(Solution solution) { return solution; }
inline Solution as_solution(std::optional<Route> route) {
  if (!route) return {};
  return {.steps = static_cast<int>(route->size()), .route = *std::move(route)};
}

/// `make_dialect` is not called before the tests run, so it may read a file or a global.
template <class Function>
bool add_tests(const char* suite, const char* file, int line, Dialect (*make_dialect)(),
               Function function) {
  using Result = std::invoke_result_t<Function, const Maze&>;
  constexpr bool kIsRoute = std::is_same_v<Result, std::optional<Route>>;
  constexpr bool kIsSolution = std::is_same_v<Result, Solution>;
  static_assert(std::is_same_v<Result, Answer> || kIsRoute || kIsSolution,
                "the function must return keymaze::Answer (std::nullopt when there is no way), "
                "std::optional<keymaze::Route> or keymaze::Solution");
  const Detail given = kIsSolution ? Detail::work : kIsRoute ? Detail::route : Detail::steps;
  const Solve solve = [function](const Maze& maze) { return as_solution(function(maze)); };
  for (const Property& property : all_properties()) {
    if (property.needs > given) continue;
    // Registered as a plain Test, so that the suite may also hold TESTs of your own.
    testing::RegisterTest(suite, std::string(property.name).c_str(), nullptr, nullptr, file, line,
                          [=]() -> testing::Test* {
                            return new PropertyTest(make_dialect(), property, given, solve);
                          });
  }
  return true;
}

}  // namespace keymaze::gtest
