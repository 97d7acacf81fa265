// Seeded randomness that gives the same bytes with every compiler and standard library, which the
// distributions of <random> and std::shuffle do not. The engine is SplitMix64.
#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>

namespace keymaze {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// The `stream`-th independent sequence of a seed.
  Random(std::uint64_t seed, std::uint64_t stream)
      : state_(Random(Random(seed).next() + stream).next()) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  /// 0 to `bound` - 1.
  int below(std::int64_t bound) {
    assert(bound > 0);
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

  /// Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }

  bool chance(int percent) { return below(100) < percent; }

  auto pick(const auto& choices) { return choices[below(std::ssize(choices))]; }

  void shuffle(auto&& items) {
    for (auto left = std::ssize(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace keymaze
