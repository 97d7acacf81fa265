// Says what the right and the wrong search each did where they part, and what came of it. The
// words come from the two traces and not from the pitfall's name, so they hold on any maze.
#pragma once

#include <optional>
#include <string>

#include "parting.hpp"
#include "words.hpp"

namespace keymaze::explain {

struct Contrast {
  std::string where;
  std::string right;  ///< Empty, like `wrong`, when the searches never part.
  std::string wrong;
  std::optional<State> disputed;  ///< The state that was refused, invented or misjudged.
};

Contrast tell_parting(const Scene& scene, const Trace& right, const Comparison& comparison);

/// `walk` is the shortest route, where there is one.
Sentences tell_outcome(const Scene& scene, Answer answer, const std::optional<Trace>& walk,
                       const Comparison& comparison);

}  // namespace keymaze::explain
