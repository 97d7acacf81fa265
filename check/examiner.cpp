#include "examiner.hpp"

#include <algorithm>

#include "keymaze/reference.hpp"
#include "keymaze/solver.hpp"

namespace keymaze {
namespace {

/// A search that runs away meets one limit or the other, as the size of the maze has it.
bool is_like(Verdict verdict, const Examiner::Quarry& quarry) {
  return verdict == quarry.verdict ||
         (quarry.patience == Patience::brief && is_runaway(verdict) && is_runaway(quarry.verdict));
}

/// Removes the first `size` mazes, or all that are left, and returns them.
std::span<const Maze> take(std::span<const Maze>& mazes, std::size_t size) {
  const std::span<const Maze> front = mazes.first(std::min(size, mazes.size()));
  mazes = mazes.subspan(front.size());
  return front;
}

}  // namespace

Answer fast_answer(const Maze& maze) {
  thread_local Solver solver;
  return solver.solve(maze).steps;
}

bool Marked::hit_a_limit() const { return is_runaway(verdict) || verdict == Verdict::output_limit; }

std::optional<std::size_t> Marked::first_wrong() const {
  const auto [given, wanted] = std::ranges::mismatch(reply.answers, expected);
  if (given == reply.answers.end() || wanted == expected.end()) return std::nullopt;
  return wanted - expected.begin();
}

std::size_t Examiner::largest_batch() const {
  return dialect_.layout.one_case ? 1 : std::max<std::size_t>(subject_.comfortable_batch(), 2);
}

Marked Examiner::examine(std::span<const Maze> mazes, Patience patience) const {
  Marked marked{.reply = subject_.run(mazes, patience)};
  marked.expected.reserve(mazes.size());
  for (const Maze& maze : mazes) {
    marked.expected.push_back(oracle_ == Oracle::fast ? fast_answer(maze) : reference::solve(maze));
  }
  const Verdict ending = marked.reply.ending;
  if (standard_ == Standard::undefined_behavior) {
    marked.verdict = ending == Verdict::undefined_behavior ? ending : Verdict::pass;
  } else {
    marked.verdict =
        ending == Verdict::pass && marked.first_wrong() ? Verdict::wrong_answer : ending;
  }
  return marked;
}

bool Examiner::passes(std::span<const Maze> mazes) const {
  return examine(mazes, Patience::brief).passed();
}

bool Examiner::passes_all(std::span<const Maze> mazes) const {
  while (!mazes.empty()) {
    if (!passes(take(mazes, largest_batch()))) return false;
  }
  return true;
}

std::optional<std::vector<Answer>> Examiner::answers(std::span<const Maze> mazes) const {
  std::vector<Answer> all;
  while (!mazes.empty()) {
    const Reply reply = subject_.run(take(mazes, largest_batch()), Patience::full);
    if (reply.ending != Verdict::pass) return std::nullopt;
    all.insert(all.end(), reply.answers.begin(), reply.answers.end());
  }
  return all;
}

bool Examiner::fails(std::span<const Maze> mazes, const Quarry& quarry) const {
  return Clock::now() < quarry.until && is_like(examine(mazes, quarry.patience).verdict, quarry);
}

// All the mazes go in one run. If that ends abnormally, those left unanswered are halved.
const Maze* Examiner::first_failing_maze(std::span<const Maze> mazes, const Quarry& quarry) const {
  if (mazes.size() == 1) return fails(mazes, quarry) ? mazes.data() : nullptr;
  if (mazes.empty() || Clock::now() >= quarry.until) return nullptr;

  const Marked marked = examine(mazes, quarry.patience);
  if (marked.passed()) return nullptr;
  const bool lines_match_cases =
      marked.verdict != Verdict::bad_output && marked.verdict != Verdict::output_limit;
  const std::size_t answered =
      lines_match_cases ? std::min(marked.reply.answers.size(), mazes.size()) : 0;
  // A subject that carries state from case to case is wrong on many that would pass alone.
  int second_chances = quarry.verdict == Verdict::wrong_answer ? 4 : 0;
  for (std::size_t index = 0; index < answered && second_chances > 0; ++index) {
    if (marked.reply.answers[index] == marked.expected[index]) continue;
    if (fails(mazes.subspan(index, 1), quarry)) return &mazes[index];
    --second_chances;
  }
  if (marked.verdict == Verdict::wrong_answer) return nullptr;

  // With every answer given, the fault came at the very end, and any maze may be its cause.
  std::span<const Maze> rest = mazes.subspan(answered < mazes.size() ? answered : 0);
  const std::size_t first_part = rest.size() < mazes.size() ? 1 : rest.size() / 2;
  if (const Maze* found = first_failing_maze(take(rest, first_part), quarry)) return found;
  return first_failing_maze(rest, quarry);
}

std::optional<std::size_t> Examiner::first_failing(std::span<const Batch> inputs,
                                                   const Quarry& quarry) const {
  if (std::ranges::any_of(inputs, [](const Batch& input) { return input.size() > 1; })) {
    const auto found =
        std::ranges::find_if(inputs, [&](const Batch& input) { return fails(input, quarry); });
    if (found == inputs.end()) return std::nullopt;
    return found - inputs.begin();
  }
  Batch mazes;
  mazes.reserve(inputs.size());
  for (const Batch& input : inputs) mazes.push_back(input.front());
  for (std::span<const Maze> rest = mazes; !rest.empty();) {
    if (const Maze* found = first_failing_maze(take(rest, largest_batch()), quarry))
      return found - mazes.data();
  }
  return std::nullopt;
}

}  // namespace keymaze
