#include "parting.hpp"

#include <algorithm>

namespace keymaze::explain {
namespace {

using pitfalls::Attempt;

/// `next` is the index that the attempt's node would get.
std::optional<Parting::Kind> difference(const Trace& right, int next, const Attempt& attempt) {
  const bool wrong_queues = attempt.result == Attempt::Result::queued;
  const bool right_queues = next < right.size() && right.nodes[next].parent == attempt.from &&
                            right.nodes[next].step == attempt.step;
  if (right_queues != wrong_queues) {
    return right_queues ? Parting::Kind::refused : Parting::Kind::invented;
  }
  if (right_queues && right.nodes[next].state != attempt.to) return Parting::Kind::other_keys;
  return std::nullopt;
}

bool stop_differently(const Trace& right, const Trace& wrong) {
  const Trace& shorter = wrong.expanded < right.expanded ? wrong : right;
  if (shorter.ending == Ending::cut_short) return false;
  return right.expanded != wrong.expanded || right.ending != wrong.ending;
}

}  // namespace

Comparison compare(const Trace& right, pitfalls::Search& search, const Maze& maze) {
  std::optional<Parting> parting;
  int queued = 1;
  Trace wrong = record(search, maze, [&](const Attempt& attempt) {
    if (parting || attempt.from >= right.expanded) return;
    if (const auto kind = difference(right, queued, attempt)) {
      parting = {*kind, attempt.from, queued, attempt};
    } else if (attempt.result == Attempt::Result::queued) {
      ++queued;
    }
  });

  if (wrong.leftovers > 0) {
    parting = {.kind = Parting::Kind::leftovers};
  } else if (!parting && stop_differently(right, wrong)) {
    parting = {Parting::Kind::stopping, std::min(right.expanded, wrong.expanded), queued};
  }
  return {std::move(wrong), parting};
}

}  // namespace keymaze::explain
