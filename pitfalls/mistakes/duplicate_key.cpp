#include "mistakes/mistakes.hpp"

namespace keymaze::pitfalls {
namespace {

class DuplicateKey : public Search {
  using Search::Search;

  bool may_enter(Tile tile, KeySet keys) const override {
    if (tile.is_key()) return !keys.has(tile.colour());  // WRONG: a key is always walkable
    return Search::may_enter(tile, keys);
  }
};

}  // namespace

Pitfall duplicate_key() {
  return {
      .name = "duplicate-key",
      .summary = "a key whose colour is already held is treated as a wall",
      .lesson =
          {.belief = "A key cell is only worth entering to pick the key up.",
           .symptom = "Wrong Answer when a second copy of a key, or the way back over the first, "
                      "is on the route.",
           .fix =
               "Always allow the step onto a key. `keys |= bit` does no harm when the bit is set."},
      .witnesses = {{"hdu1429", {"@aa/**^"}, 9},
                    {"keytask", {"*bbX"}},
                    {"leetcode864", {"ab@AcBC"}},
                    {"aoc2019-18", {"#####/#@ab#/##c##/#####"}}},
      .make = make<DuplicateKey>,
  };
}

}  // namespace keymaze::pitfalls
