// Names mistakes from the subject's behaviour. A wrong name is worse than none, so a pitfall is
// named only by an experiment that turns its cause on and off.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnosis/experimenter.hpp"
#include "run_batch.hpp"

namespace keymaze {

struct NamedMistake {
  Diagnosis diagnosis;
  /// Whether it accounts for the failure that the report shows.
  bool explains_the_failure = false;
  /// A trial on which the subject made it, for when it does not.
  std::optional<Trial> evidence;
};

/// One fact about the subject, and what to do about it.
struct Observation {
  std::string sentence;
  std::optional<std::string> advice;
};

using Observations = std::vector<Observation>;

inline constexpr std::string_view kExpandEachStateOnce =
    "Expand each state (cell, keys) once. Search breadth-first, so that the first way to a state "
    "is the shortest; mark a state as it is queued, and never take a mark back.";

/// The pitfalls that predict the subject's very answers. `shown` is the failure, if it is one maze.
std::vector<NamedMistake> name_by_answers(Experimenter& experimenter,
                                          const std::optional<Trial>& shown);

/// The pitfalls whose symptoms depend on memory layout or timing, which no model predicts. What is
/// found that is short of a name goes into `observations`.
std::vector<NamedMistake> name_by_symptoms(Experimenter& experimenter, const Finding& finding,
                                           Observations& observations);

}  // namespace keymaze
