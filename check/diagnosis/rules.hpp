// Finds by experiment the rules that the subject really plays by, and states where they differ from
// the statement's.
#pragma once

#include <optional>

#include "diagnosis/naming.hpp"

namespace keymaze {

/// Whether the subject gets nowhere even on the plainest maze, so that no other experiment can tell
/// anything.
std::optional<Observation> never_finds_the_goal(Experimenter& experimenter, const Finding& finding);

/// Moving, counting, walls and exits, on mazes without locks. Stops at the first that differs.
std::optional<Observation> rule_of_movement(Experimenter& experimenter);

/// Which keys it steps onto, and which key opens which door. If all goes wrong from one colour on,
/// that is the threshold.
std::optional<Threshold> rules_of_locks(Experimenter& experimenter, const Maze& shown,
                                        Observations& observations);

/// The first of a list of abilities that it lacks, such as coming back with a key.
std::optional<Observation> missing_ability(Experimenter& experimenter);

/// A corridor with no lock that it cannot get through, narrowed down to the cells that matter.
std::optional<Observation> blocked_corridor(Experimenter& experimenter, const Maze& shown);

}  // namespace keymaze
