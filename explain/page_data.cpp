#include "page_data.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "explanation.hpp"
#include "keymaze/writer.hpp"

namespace keymaze::explain {
namespace {

using Json = nlohmann::json;

// A state takes two bytes and a change of keys up to sixteen. With kTraceBudget, these limits keep
// a page of two searches under 5 MB.
constexpr std::size_t kMostKeyChanges = 50'000;
constexpr std::size_t kLongestText = 12'000;
constexpr std::size_t kMostObservations = 20;

std::string clipped(std::string_view bytes) {
  if (bytes.size() <= kLongestText) return printable(bytes);
  return fmt::format("{}\n[{} left out]", printable(bytes.substr(0, kLongestText)),
                     counted(static_cast<std::int64_t>(bytes.size() - kLongestText), "more byte"));
}

Json state_data(const Scene& scene, const State& state) {
  Json numbers{state.keys.bits};
  for (int walker = 0; walker < scene.walkers(); ++walker) {
    numbers.push_back(state.walkers[walker].row);
    numbers.push_back(state.walkers[walker].column);
  }
  return numbers;
}

Json trace_data(const Scene& scene, const Trace& trace) {
  constexpr std::string_view kDigits = "0123456789abcdefg";
  constexpr std::array kEndings{"goal", "empty-queue", "deadline", "ran-away", "cut-short"};
  Json roots = Json::array();
  int next = 0;
  for (; next <= trace.leftovers; ++next) {
    roots.push_back({trace.nodes[next].steps, state_data(scene, trace.nodes[next].state)});
  }

  std::string children;
  std::string moves;
  std::vector<std::uint32_t> key_changes;
  int parent = 0;
  for (;
       parent < std::min(trace.expanded, kTraceBudget) && key_changes.size() < 2 * kMostKeyChanges;
       ++parent) {
    const int first = next;
    for (; next < trace.size() && trace.nodes[next].parent == parent; ++next) {
      const Node& node = trace.nodes[next];
      moves += kDigits[4 * node.step.walker + static_cast<int>(node.step.move)];
      if (node.state.keys == trace.nodes[parent].state.keys) continue;
      key_changes.insert(key_changes.end(),
                         {static_cast<std::uint32_t>(next), node.state.keys.bits});
    }
    children += kDigits[next - first];
  }
  const Ending ending = parent < trace.expanded ? Ending::cut_short : trace.ending;
  return {{"roots", roots},
          {"children", children},
          {"moves", moves},
          {"keyChanges", key_changes},
          {"ending", kEndings[static_cast<int>(ending)]}};
}

/// In symbols that are the same for every dialect, but for the letters.
Json maze_data(const Scene& scene) {
  const Dialect neutral{.symbols = {.exit = '^', .keys = scene.dialect().symbols.keys}};
  return {{"rows", write_rows(neutral, scene.maze())},
          {"letters", neutral.symbols.keys},
          {"walkers", scene.walkers()}};
}

Json parting_data(const Scene& scene, const Mistake& mistake) {
  const std::optional<Parting>& parting = mistake.comparison.parting;
  const Contrast& contrast = mistake.contrast;
  if (!parting || !contrast.disputed) return nullptr;
  return {{"time", parting->kind == Parting::Kind::leftovers ? 0 : parting->node + 1},
          {"state", state_data(scene, *contrast.disputed)},
          {"walker", parting->attempt.step.walker},
          {"right", contrast.right},
          {"wrong", contrast.wrong}};
}

Json mistake_data(const Scene& scene, const Mistake& mistake) {
  const pitfalls::Pitfall& pitfall = *mistake.pitfall;
  return {{"name", pitfall.name},
          {"summary", pitfall.summary},
          {"belief", pitfall.lesson.belief},
          {"symptom", pitfall.lesson.symptom},
          {"fix", pitfall.lesson.fix},
          {"where", mistake.contrast.where},
          {"outcome", mistake.outcome},
          {"parting", parting_data(scene, mistake)},
          {"search", trace_data(scene, mistake.comparison.wrong)}};
}

Json failure_data(const Request& request, const Failure& failure) {
  Sentences observations = failure.observations;
  observations.resize(std::min(observations.size(), kMostObservations));
  std::ranges::transform(observations, observations.begin(), clipped);
  return {{"verdict", clipped(failure.verdict)},
          {"input", clipped(write_input(*request.dialect, request.cases))},
          {"expected", clipped(failure.expected)},
          {"actual", clipped(failure.actual)},
          {"diagnosis", failure.diagnosis ? Json(clipped(*failure.diagnosis)) : Json()},
          {"observations", observations}};
}

}  // namespace

std::string page_data(const Request& request) {
  const Explanation explanation = work_out(request);
  const Scene& scene = explanation.scene;
  Json legs = Json::array();
  for (const Leg& leg : explanation.legs)
    legs.push_back({{"lastStep", leg.last_step}, {"text", leg.text}});
  Json layers = Json::array();
  for (const KeySet keys : main_layers(explanation)) layers.push_back(keys.bits);

  return Json{
      {"title", clipped(request.title)},
      {"facts", explanation.facts},
      {"headline", explanation.headline},
      {"obstacle", explanation.obstacle},
      {"effort", explanation.effort},
      {"maze", maze_data(scene)},
      {"mainLayers", layers},
      {"search", trace_data(scene, explanation.search)},
      {"route", explanation.walk ? trace_data(scene, *explanation.walk) : Json()},
      {"late", explanation.walk && !explanation.answer},
      {"legs", legs},
      {"mistake", explanation.mistake ? mistake_data(scene, *explanation.mistake) : Json()},
      {"failure", request.failure ? failure_data(request, *request.failure) : Json()},
  }
      .dump();
}

}  // namespace keymaze::explain
