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
  const BitGrid& open = survey.open();
  const Census census = survey.kernels().take_census(open.words(), open.size(), open.row_words());
  return (census.pairs - census.cells + 1) * kCellsPerLoop <= census.cells;
}

bool is_small(const Survey& survey) { return survey.longer_side() <= Room::kMaxSide; }

/// The landmarks strategy floods the maze once a landmark, and bitboard once a key set. In a small
/// maze the first floods from many landmarks at once. In a large one the second gains more from
/// a limit.
bool prefers_landmarks(const Survey& survey, bool has_upper_bound) {
  return fits(Strategy::landmarks, survey) && (is_small(survey) || !has_upper_bound) &&
         std::ssize(survey.landmarks()) <= 2 << survey.colours();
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
      return WordSearch().load(survey.maze(), survey.kernels());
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
  const Kernels& kernels = available_kernels()[options.instruction_set];
  const std::int64_t deadline = maze.deadline().value_or(kFar);
  const auto limit = static_cast<int>(std::clamp<std::int64_t>(deadline, 0, kFar));
  const bool is_automatic = options.strategy == Strategy::automatic;
  const bool by_word =
      (is_automatic || options.strategy == Strategy::word) && word_.load(maze, kernels);
  if (!by_word || options.route) survey_.take(maze, kernels);

  Solution solution;
  Doors doors = Doors::locked;
  if (by_word) {
    solution.work.strategy = Strategy::word;
    solution.steps = word_.solve(limit, options.count_work ? &solution.work : nullptr);
  } else {
    require_fit(options.strategy, survey_);
    counts_work_ = options.count_work;
    const Outcome outcome = is_automatic ? run_chosen(limit) : run_forced(options.strategy, limit);
    solution.steps = outcome.steps;
    solution.work = outcome.work;
    doors = outcome.doors;
  }
  if (options.route && solution.steps) {
    array_.solve({survey_}, doors);
    solution.route = array_.route(survey_);
  }
  return solution;
}

Dispatcher::Outcome Dispatcher::run_forced(Strategy strategy, int limit) {
  survey_.draw_rows();
  if (BitboardSearch::fits(survey_)) survey_.draw_chessboard();
  return run(strategy, limit);
}

Dispatcher::Outcome Dispatcher::run_chosen(int limit) {
  survey_.draw_rows();
  if (fits(Strategy::corridors, survey_) && is_thin(survey_)) {
    // Routes are long here, so the floods that give the bounds would cost more than they save.
    const bool by_landmarks = is_small(survey_) && prefers_landmarks(survey_, false);
    return run(by_landmarks ? Strategy::landmarks : Strategy::corridors, limit);
  }
  return run_within_bounds(limit);
}

/// The best route through no door is the answer, unless opening every door gives a shorter one.
Dispatcher::Outcome Dispatcher::run_within_bounds(int limit) {
  const bool has_chessboard = fits(Strategy::bitboard, survey_);
  const Strategy flood = has_chessboard ? Strategy::bitboard : Strategy::array;
  if (has_chessboard) survey_.draw_chessboard();
  const Outcome upper = run(flood, limit, Doors::shut);
  limit = upper.steps.value_or(limit);
  if (has_chessboard) survey_.narrow(limit);
  if (survey_.colours() == 0 || !run(flood, limit, Doors::open).steps) return upper;
  const bool by_landmarks = prefers_landmarks(survey_, upper.steps.has_value());
  const Outcome exact = run(by_landmarks ? Strategy::landmarks : flood, limit);
  return exact.steps ? exact : upper;
}

inline Dispatcher::Outcome Dispatcher::run(Strategy strategy, int limit, Doors doors) {
  Outcome outcome{.work = {.strategy = strategy}, .doors = doors};
  const Query query{survey_, limit, counts_work_ ? &outcome.work : nullptr};
  switch (strategy) {
    case Strategy::bitboard:
      outcome.steps = bitboard_.solve(query, doors);
      break;
    case Strategy::landmarks:
      outcome.steps = landmarks_.solve(query);
      break;
    case Strategy::corridors:
      outcome.steps = corridors_.solve(query);
      break;
    default:
      outcome.steps = array_.solve(query, doors);
  }
  return outcome;
}

}  // namespace keymaze::fast
