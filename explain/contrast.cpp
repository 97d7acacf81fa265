#include "contrast.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_set>

#include <fmt/core.h>

namespace keymaze::explain {
namespace {

using pitfalls::Attempt;

/// The words for a parting at a move.
class DisputedMove {
 public:
  DisputedMove(const Scene& scene, const Trace& right, const Parting& parting)
      : scene_(scene),
        attempt_(parting.attempt),
        from_(right.nodes[parting.node]),
        earlier_(right.nodes.data(), parting.queued),
        at_(attempt_.to.walkers[attempt_.step.walker]),
        tile_(tile_under(scene.maze(), at_)),
        rightful_{attempt_.to.walkers,
                  tile_.is_key() ? from_.state.keys.with(tile_.colour()) : from_.state.keys} {}

  Contrast refused() const { return {where(), right_queues(), wrong_refuses(), rightful_}; }
  Contrast invented() const { return {where(), right_refuses(), wrong_queues(), attempt_.to}; }
  Contrast other_keys() const { return {where(), right_queues(), wrong_queues(), attempt_.to}; }

 private:
  std::string where() const {
    constexpr std::array kDirections{"up", "down", "left", "right"};
    return fmt::format(
        "They part at {}, {} from the start, on {} move {}{}.", scene_.name(from_.state),
        counted(from_.steps, "step"),
        scene_.walkers() > 1 ? fmt::format("walker {}'s", attempt_.step.walker) : "the",
        kDirections[static_cast<int>(attempt_.step.move)],
        tile_.is_floor() ? "" : " onto " + scene_.name(tile_));
  }

  std::string right_queues() const {
    return fmt::format("queues {}, a new state.", scene_.name(rightful_));
  }

  std::string right_refuses() const {
    if (!scene_.maze().contains(at_)) {
      return fmt::format("refuses: {} is outside the grid.", cell_name(at_));
    }
    if (tile_.is_wall()) return "refuses: walls cannot be entered.";
    if (tile_.is_door() && !from_.state.keys.has(tile_.colour())) {
      return fmt::format("refuses: {} is not held.", scene_.name(Tile::key(tile_.colour())));
    }
    return fmt::format("skips {}, which it has queued before.", scene_.name(rightful_));
  }

  std::string wrong_queues() const {
    const bool repeat = std::ranges::count(earlier_, attempt_.to, &Node::state) > 0;
    return fmt::format("queues {}{}{}.", scene_.name(attempt_.to), repeat ? " a second time" : "",
                       key_error());
  }

  std::string wrong_refuses() const {
    if (attempt_.result == Attempt::Result::blocked) {
      return fmt::format("refuses: it treats {} as a wall.", scene_.name(tile_));
    }
    if (attempt_.to != rightful_) {
      return fmt::format("takes that for {}{}, and skips it as seen.", scene_.name(attempt_.to),
                         key_error());
    }
    std::vector<std::string> key_sets;
    for (const Node& node : earlier_) {
      if (node.state.walkers == rightful_.walkers) key_sets.push_back(scene_.name(node.state.keys));
    }
    if (key_sets.empty()) return "skips it as seen, though it has not been there in this case.";
    return fmt::format("skips it as seen, though it has been there only with {}.",
                       listed(key_sets));
  }

  std::string key_error() const {
    const KeySet gained{attempt_.to.keys.bits & ~rightful_.keys.bits};
    const KeySet lost{rightful_.keys.bits & ~attempt_.to.keys.bits};
    if (gained != KeySet{})
      return fmt::format(", though this walker never took {}", scene_.name(gained));
    if (lost != KeySet{})
      return fmt::format(", though the walker should hold {}", scene_.name(rightful_.keys));
    return "";
  }

  const Scene& scene_;
  const Attempt& attempt_;
  const Node& from_;
  std::span<const Node> earlier_;
  Position at_;
  Tile tile_;
  State rightful_;
};

Contrast tell_leftovers(const Scene& scene, const Trace& wrong) {
  const Node& first = wrong.nodes.front();
  return {"They part before the first move.", "begins with only the start in its queue.",
          fmt::format("still holds {} of an earlier case, and first takes {} at {}.",
                      counted(wrong.leftovers, "state"), scene.name(first.state),
                      counted(first.steps, "step")),
          first.state};
}

std::string tell_stop(const Scene& scene, const Trace& trace, int node) {
  if (trace.expanded > node || trace.ending == Ending::cut_short) return "searches on from there.";
  if (trace.ending == Ending::goal) return "accepts it as the goal.";
  return fmt::format("gives up: the goal must be reached in fewer than {}.",
                     counted(scene.maze().deadline().value_or(0), "step"));
}

Contrast tell_stopping(const Scene& scene, const Trace& right, const Trace& wrong, int node) {
  const Node& head = right.nodes[node];
  return {fmt::format("They make the same moves, and part on taking {} from the queue, {} from the "
                      "start.",
                      scene.name(head.state), counted(head.steps, "step")),
          tell_stop(scene, right, node), tell_stop(scene, wrong, node), head.state};
}

std::string finding(Answer answer) {
  return answer ? "a route of " + counted(*answer, "step") : "no route";
}

/// Why the wrong answer came about: a flaw in its route, or a state that it lacks.
std::optional<std::string> tell_cause(const Scene& scene, const std::optional<Trace>& walk,
                                      const Trace& wrong) {
  if (wrong.ending == Ending::goal) {
    int root = wrong.expanded;
    while (wrong.nodes[root].parent >= 0) root = wrong.nodes[root].parent;
    if (root < wrong.leftovers) return "Its route begins in the earlier case.";
    if (const auto fault = replay_fault(wrong.route_to(wrong.expanded), scene.maze())) {
      return fmt::format("Its route is no solution: {}.", *fault);
    }
  }
  if (!walk) return std::nullopt;
  std::unordered_set<State, pitfalls::StateHash> queued;
  for (const Node& node : wrong.nodes) queued.insert(node.state);
  for (const Node& node : walk->nodes) {
    if (queued.contains(node.state)) continue;
    return fmt::format("It never queues {}, which is step {} of the shortest route.",
                       scene.name(node.state), node.steps);
  }
  return std::nullopt;
}

}  // namespace

Contrast tell_parting(const Scene& scene, const Trace& right, const Comparison& comparison) {
  if (!comparison.parting) {
    if (right.ending != Ending::cut_short) return {"On this maze the two searches never part."};
    return {fmt::format("The two searches do not part within the first {}.",
                        counted(right.size(), "state"))};
  }
  const Parting& parting = *comparison.parting;
  switch (parting.kind) {
    case Parting::Kind::leftovers:
      return tell_leftovers(scene, comparison.wrong);
    case Parting::Kind::refused:
      return DisputedMove(scene, right, parting).refused();
    case Parting::Kind::invented:
      return DisputedMove(scene, right, parting).invented();
    case Parting::Kind::other_keys:
      return DisputedMove(scene, right, parting).other_keys();
    case Parting::Kind::stopping:
      break;
  }
  return tell_stopping(scene, right, comparison.wrong, parting.node);
}

Sentences tell_outcome(const Scene& scene, Answer answer, const std::optional<Trace>& walk,
                       const Comparison& comparison) {
  const Trace& wrong = comparison.wrong;
  if (wrong.ending == Ending::cut_short) {
    return {fmt::format("The wrong search was not followed past {}, so its answer is not known.",
                        counted(wrong.size(), "state"))};
  }
  if (wrong.ending == Ending::ran_away) {
    return {"The wrong search runs away.",
            fmt::format("It was stopped after queueing {}, most of them repeats.",
                        counted(wrong.size(), "state"))};
  }
  if (wrong.steps() == answer) {
    return {fmt::format("Both find {}{}, so this maze would not catch the mistake.",
                        finding(answer), comparison.parting ? " all the same" : "")};
  }
  Sentences sentences{fmt::format("The wrong search finds {}; the right one finds {}.",
                                  finding(wrong.steps()), finding(answer))};
  if (const auto cause = tell_cause(scene, answer ? walk : std::nullopt, wrong)) {
    sentences.push_back(*cause);
  }
  return sentences;
}

}  // namespace keymaze::explain
