// The choice of strategy, the bounds that often make a full search needless, and the budget.
#include "escape/dispatcher.hpp"

#include <bit>
#include <stdexcept>

#include <fmt/core.h>

namespace keymaze::fast {
namespace {

/// A maze is thin when it has at most one loop for this many open cells.
constexpr int kCellsPerLoop = 64;

/// In a connected grid, the loops number the pairs of open neighbours, less the open cells, plus
/// one. Islands lower the count, which does no harm, as only speed depends on it.
bool is_thin(const Survey& survey) {
  const int rows = survey.maze().rows();
  const int columns = survey.maze().columns();
  int cells = 0;
  int pairs = 0;
  for (int first = 0; first < columns; first += kWordBits - 1) {
    const int count = std::min(columns - first, kWordBits);
    const Word own = ~Word{0} >> 1;  // The last column only pairs with the one before it.
    Word above = 0;
    for (int row = 0; row < rows; ++row) {
      const Word open = survey.open_cells(row * columns + first, count);
      cells += std::popcount(open & own);
      pairs += std::popcount(open & open >> 1) + std::popcount(open & own & above);
      above = open;
    }
  }
  return (pairs - cells + 1) * kCellsPerLoop <= cells;
}

Strategy choose(const Survey& survey) {
  if (fits(Strategy::word, survey)) return Strategy::word;
  if (fits(Strategy::corridors, survey) && is_thin(survey)) return Strategy::corridors;
  if (fits(Strategy::landmarks, survey)) return Strategy::landmarks;
  if (fits(Strategy::bitboard, survey)) return Strategy::bitboard;
  return Strategy::array;
}

void require_fit(Strategy strategy, const Survey& survey) {
  if (survey.states() > kEscapeStateBudget) {
    throw TooManyStates(fmt::format(
        "{} x {} cells with {} colours of key make {} states; the solver's budget is {}",
        survey.maze().rows(), survey.maze().columns(), survey.colours(), survey.states(),
        kEscapeStateBudget));
  }
  if (!fits(strategy, survey)) {
    throw std::invalid_argument(
        fmt::format("the strategy '{}' does not apply to this maze", name_of(strategy)));
  }
}

}  // namespace

bool fits(Strategy strategy, const Survey& survey) {
  if (!ArraySearch::fits(survey)) return false;
  if (strategy == Strategy::automatic || strategy == Strategy::array) return true;
  if (survey.maze().goal() != Goal::reach_exit || survey.colours() > kMaxTabledColours) {
    return false;
  }
  switch (strategy) {
    case Strategy::word:
      return WordSearch::fits(survey);
    case Strategy::bitboard:
      return BitboardSearch::fits(survey);
    case Strategy::landmarks:
      return LandmarkSearch::fits(survey);
    case Strategy::corridors:
      return CorridorSearch::fits(survey);
    default:
      return false;
  }
}

Solution Dispatcher::solve(const Maze& maze, const SolveOptions& options) {
  survey_.take(maze, available_kernels()[options.instruction_set]);
  require_fit(options.strategy, survey_);
  const bool is_automatic = options.strategy == Strategy::automatic;
  Solution solution{.work = {.strategy = is_automatic ? choose(survey_) : options.strategy}};
  const Query query{
      .survey = survey_,
      .limit = static_cast<int>(std::clamp<std::int64_t>(maze.deadline().value_or(kFar), 0, kFar)),
      .work = options.count_work ? &solution.work : nullptr};

  Doors doors = Doors::locked;
  const Strategy strategy = solution.work.strategy;
  if (is_automatic && strategy != Strategy::word && strategy != Strategy::corridors) {
    solution.steps = search_within_bounds(query, solution.work, doors);
  } else {
    if (strategy == Strategy::bitboard) bitboard_.load(survey_);
    solution.steps = search(strategy, query, doors);
  }

  if (options.route && solution.steps) {
    array_.solve({.survey = survey_}, doors);
    solution.route = array_.route(survey_);
  }
  return solution;
}

Answer Dispatcher::search(Strategy strategy, const Query& query, Doors doors) {
  switch (strategy) {
    case Strategy::word:
      return word_.solve(query);
    case Strategy::bitboard:
      return bitboard_.solve(query, doors);
    case Strategy::landmarks:
      return landmarks_.solve(query);
    case Strategy::corridors:
      return corridors_.solve(query);
    default:
      return array_.solve(query, doors);
  }
}

Answer Dispatcher::search_within_bounds(Query query, Work& work, Doors& doors) {
  const Strategy chosen = work.strategy;
  const Strategy flood = chosen == Strategy::array ? Strategy::array : Strategy::bitboard;
  if (flood == Strategy::bitboard) bitboard_.load(survey_);
  work = {.strategy = flood};
  const Answer lower = search(flood, {survey_, query.limit}, Doors::open);
  if (!lower) return std::nullopt;
  const Answer upper = search(flood, query, Doors::shut);
  doors = Doors::shut;
  if (upper == lower) return upper;
  work = {.strategy = chosen};
  query.limit = upper.value_or(query.limit);
  const Answer shorter = search(chosen, query, Doors::locked);
  if (!shorter) return upper;
  doors = Doors::locked;
  return shorter;
}

}  // namespace keymaze::fast
