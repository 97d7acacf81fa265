// Why a subject meets a limit of time or memory.
#pragma once

#include <optional>

#include "diagnosis/naming.hpp"

namespace keymaze {

/// For a failure on one maze that hit a limit.
std::optional<Observation> cause_of_slowness(Experimenter& experimenter, const Maze& shown);

}  // namespace keymaze
