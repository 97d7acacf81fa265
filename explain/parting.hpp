// Runs a pitfall beside the right search and finds the first point at which their queues differ.
// A move that both drop, for whatever reasons, is no difference.
#pragma once

#include <cstdint>
#include <optional>

#include "trace.hpp"

namespace keymaze::explain {

struct Parting {
  enum class Kind : std::uint8_t {
    leftovers,   ///< The wrong queue is not empty at the start.
    refused,     ///< Only the right search queues the move.
    invented,    ///< Only the wrong search queues the move.
    other_keys,  ///< Both queue the move, with different keys.
    stopping,    ///< They disagree on whether to stop at `node`, or why.
  };

  Kind kind = Kind::leftovers;
  int node = 0;               ///< The node at the head of the queue.
  int queued = 0;             ///< Both had queued this many nodes, all alike.
  pitfalls::Attempt attempt;  ///< The wrong search's, for the three kinds that are moves.
};

struct Comparison {
  Trace wrong;
  std::optional<Parting> parting;  ///< None if they agree for as long as both traces last.
};

/// `right` must have tried the directions in the same order as `search`.
Comparison compare(const Trace& right, pitfalls::Search& search, const Maze& maze);

}  // namespace keymaze::explain
