#include "diagnosis/signatures.hpp"

namespace keymaze {

std::span<const Signature> signatures() {
  using namespace sketches;
  constexpr std::string_view kKeyBehindStart = "a.@A^";
  constexpr std::string_view kBackOverAKey = "@.A^/#b##/#a##";
  constexpr std::string_view kBackThroughADoor = "@b.A^/##B##/##a##";
  constexpr std::string_view kTwoSideKeys = "@...AB^/#.#.###/#a#b###";
  constexpr std::string_view kKeysRoundALoop = "b../d@./cAa";
  constexpr std::string_view kWorthWaiting =
      "##a#######/##.#######/##.#######/bC@#@....c/##########/##@#@#####";
  constexpr std::string_view kOneLock = "@aA^";
  constexpr std::string_view kTwoLocks = "@abAB^";

  static const std::vector<Signature> all{
      {"duplicate-key",
       {"@.A^/#b##/#B##/#a##", "@aa^", kBackOverAKey, kBackThroughADoor, kSideKey, kTwoLocks}},
      // The last comes back round a loop, which a search that merely never turns back can do.
      {"door-revisit",
       {kSideKey, kKeyBehindStart, kOneLock, "^Aa@", "@#/a#/A^", kTwoLocks,
        "^A@.../###.#a/###..."}},
      {"start-not-floor", {kKeyBehindStart, "^A@.a", kSideKey, kOneLock}},
      {"merged-key-sets",
       {kTwoSideKeys, "@...A^/#.#.##/#b#.##/###a##", kSideKey, kTwoLocks, kFarSideKey}},
      {"key-consumed", {"@aAA^", kBackThroughADoor, kTwoLocks, kBackOverAKey, kOneLock}},
      {"key-erased",
       {kTwoSideKeys, "@...A^/#.#.##/#b#.##/###a##", kSideKey, kTwoLocks, kFarSideKey}},
      {"key-leak", {"a@A^", "^A@a", "a.@...A^", "^A...@.a", kOneLock}},
      {"deadline-inclusive", {"@.^ 2", "@.^ 1", "@.^ 3", "@....^ 5", "@....^ 4"}},
      {"one-exit-only", {"@^^", "^^@", "^@.^", "^.@^", "^@..", "..@^"}},
      // Twice, since a recursive search shows it only when the key's side is tried first.
      {"shared-keys", {"a.@...A^", "a#@...A^", "b...@.A^", "@a..A^"}},
      {"shared-keys", {"^A...@.a", "^A...@#a", "^A.@...b", "^A..a@"}},
      {"key-count-state",
       {"@...A^/#.#.##/#b#.##/###a##", kTwoSideKeys, kSideKey, kTwoLocks, kFarSideKey}},
      {"last-key-only", {"@abA^", "@baB^", "@ab", "@baA^", "@aAbB^", "@a"}},
      {"mask-arithmetic", {"@aaA^", "@aaB^", "@.AB^/#b###/#a###", "@aa^", kOneLock, kTwoLocks}},
      {"wrong-key-opens", {"a....@bA^", "b....@aB^", "a....@.A^", "b....@.B^", kOneLock, "@bB^"}},
      {"restart-on-key",
       {"a.@...^", "^...@.a", "b.@a...c", "c...a@.b", "a....@.^", "^.@....a", kOneLock,
        kKeysRoundALoop, kWorthWaiting, kNearestKeyCanWait}},
      {"restart-on-key", {"a.@...A^", "^A...@.a", kSideKey, kKeyBehindStart, kOneLock}},
      {"depth-first",
       {"@./^.", "@^/..", "^./@.", "..^/.../..@", "@.^/.../...", "@../.../^..", "a@..b", "b..@a",
        "..@.^", "^.@..", "@.../#.#^"}},
      {"settled-on-push", {kFartherKeyFirst, kNearestKeyCanWait, kNearestKeyFirst, kOneLock}},
      {"walkers-apart", {kWalkersWait, "a@#@Ab/######/#@#@##", kSideKey}},
      {"walker-left-out", {kLeftAtTheFarKey, kWalkersWait, kFartherKeyFirst, kWorthWaiting}},
      {"walker-left-out", {kLeftAtTheFarKeyTurned, kWalkersWait, kFartherKeyFirst, kWorthWaiting}},
  };
  return all;
}

}  // namespace keymaze
