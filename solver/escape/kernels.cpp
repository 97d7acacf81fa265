// The vector loops, written once with Highway, which includes this file again for each
// instruction set.
#include "escape/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_IS_DEBUG_BUILD 0  // Its assertions need libhwy.so.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "escape/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace keymaze::fast::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
constexpr int kLanes = static_cast<int>(hn::MaxLanes(hn::ScalableTag<T>()));

template <class Tag, class Mask>
HWY_INLINE Word bits_of(Tag tag, Mask mask) {
  static_assert(std::endian::native == std::endian::little);
  Word bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

HWY_INLINE void classify_word(const Tile* tiles, Word& open, Word& marked) {
  const hn::ScalableTag<std::uint8_t> tag;
  Word walls = 0;
  Word floors = 0;
  for (int at = 0; at < kWordBits; at += kLanes<std::uint8_t>) {
    const auto codes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(tiles + at));
    walls |= bits_of(tag, hn::Eq(codes, hn::Set(tag, Tile::wall().code()))) << at;
    floors |= bits_of(tag, hn::Eq(codes, hn::Set(tag, Tile::floor().code()))) << at;
  }
  open = ~walls;
  marked = ~(walls | floors);
}

void classify(std::span<const Tile> tiles, Word* open, Word* marked) {
  for (; tiles.size() >= kWordBits; tiles = tiles.subspan(kWordBits)) {
    classify_word(tiles.data(), *open++, *marked++);
  }
  std::array<Tile, kWordBits> rest;
  rest.fill(Tile::wall());
  std::ranges::copy(tiles, rest.begin());
  classify_word(rest.data(), *open, *marked);
}

WaveResult advance(const Wave& wave) {
  static constexpr std::array<Word, 10> kAlternating{1, 0, 1, 0, 1, 0, 1, 0, 1, 0};
  const hn::ScalableTag<Word> tag;
  const auto none = hn::Zero(tag);
  const Wave own = wave;  // Stores cannot change a copy, so it stays in registers.
  auto reached = none;
  int hits = 0;
  for (int row = 0; row < own.rows; row += kLanes<Word>) {
    // A cell's neighbours in its own row are its own bit and, by turns, the one below or above.
    const Word* const turn = kAlternating.data() + ((row + own.parity) & 1);
    const auto level = hn::Load(tag, own.from + row);
    const auto sideways = hn::Or(level << hn::LoadU(tag, turn), level >> hn::LoadU(tag, turn + 1));
    const auto around =
        hn::Or3(sideways, hn::LoadU(tag, own.from + row - 1), hn::LoadU(tag, own.from + row + 1));
    const auto unseen = hn::Load(tag, own.unseen + row);
    const auto fresh = hn::And(around, unseen);
    hn::Store(fresh, tag, own.to + row);
    hn::Store(hn::Xor(unseen, fresh), tag, own.unseen + row);
    reached = hn::Or(reached, fresh);
    const auto hit = hn::Ne(hn::And(fresh, hn::Load(tag, own.wanted + row)), none);
    for (Word lanes = bits_of(tag, hit); lanes != 0; lanes &= lanes - 1) {
      own.hit_rows[hits++] = row + std::countr_zero(lanes);
    }
  }
  return {.moved = !hn::AllTrue(tag, hn::Eq(reached, none)), .hits = hits};
}

/// Floods the room from one point a lane, beginning with point `first`.
void measure_from(const Room& room, int first, int limit, Distances* between) {
  const hn::ScalableTag<std::uint32_t> tag;
  const hn::ScalableTag<int> int_tag;
  using Rows = std::array<hn::Vec<decltype(tag)>, Room::kMaxSide + 1>;
  const int rows = room.rows;
  const int points = room.points;
  const auto none = hn::Zero(tag);
  Rows inside;   // The floor reached so far.
  Rows touched;  // That and the cells next to it.
  for (int row = 0; row <= rows; ++row) {
    const auto here = hn::Eq(hn::LoadU(tag, &room.row[first]), hn::Set(tag, row));
    inside[row] = hn::IfThenElseZero(here, hn::LoadU(tag, &room.column[first]));
  }
  for (int point = 0; point < points; ++point) {
    hn::Store(hn::Set(int_tag, kFar), int_tag, &between[point][first]);
  }
  bool grew = true;
  for (int steps = 1; grew && steps < limit; ++steps) {
    auto above = none;
    auto level = inside[0];
    auto fresh = none;
    for (int row = 0; row < rows; ++row) {
      const auto below = inside[row + 1];
      const auto sideways = hn::Or3(level, hn::ShiftLeft<1>(level), hn::ShiftRight<1>(level));
      const auto around = hn::Or3(sideways, above, below);
      const auto floor = hn::And(around, hn::Set(tag, room.floor[row]));
      touched[row] = around;
      inside[row] = floor;
      fresh = hn::Or(fresh, hn::AndNot(level, floor));
      above = level;
      level = below;
    }
    const auto now = hn::Set(int_tag, steps);
    for (int point = 0; point < points; ++point) {
      const auto met = hn::TestBit(touched[room.row[point]], hn::Set(tag, room.column[point]));
      int* const known = &between[point][first];
      const auto old = hn::Load(int_tag, known);
      hn::Store(hn::IfThenElse(hn::RebindMask(int_tag, met), hn::Min(old, now), old), int_tag,
                known);
    }
    grew = !hn::AllTrue(tag, hn::Eq(fresh, none));
  }
}

void measure(const Room& room, int limit, Distances* between) {
  for (int first = 0; first < room.points; first += kLanes<int>) {
    measure_from(room, first, limit, between);
  }
}

Word relax(const Distances* between, int points, Word from, Distances& steps) {
  const hn::ScalableTag<int> tag;
  Word nearer = 0;
  for (int first = 0; first < points; first += kLanes<int>) {
    const auto old = hn::Load(tag, &steps[first]);
    auto best = old;
    for (Word rest = from; rest != 0; rest &= rest - 1) {
      const int point = std::countr_zero(rest);
      const auto onward = hn::Load(tag, &between[point][first]);
      best = hn::Min(best, hn::Add(hn::Set(tag, steps[point]), onward));
    }
    hn::Store(best, tag, &steps[first]);
    nearer |= bits_of(tag, hn::Lt(best, old)) << first;
  }
  return nearer;
}

void find_bends(const Tile* grid, int cells, int stride, std::int16_t* bends) {
  const hn::ScalableTag<std::int16_t> tag;
  const hn::Rebind<std::uint8_t, decltype(tag)> byte_tag;
  const auto* const codes = reinterpret_cast<const std::uint8_t*>(grid);
  const auto wall = hn::Set(tag, Tile::wall().code());
  const auto two = hn::Set(tag, 2);
  for (int cell = 0; cell < cells; cell += kLanes<std::int16_t>) {
    auto ways = hn::Zero(tag);
    auto sum = hn::Zero(tag);
#pragma GCC unroll 4
    for (const int offset : {-stride, -1, 1, stride}) {
      const auto tile = hn::PromoteTo(tag, hn::LoadU(byte_tag, codes + cell + offset));
      const auto open = hn::VecFromMask(tag, hn::Ne(tile, wall));  // -1 or 0
      ways = hn::Sub(ways, open);
      sum = hn::Add(sum, hn::And(open, hn::Set(tag, static_cast<std::int16_t>(offset))));
    }
    const auto end = hn::IfThenElse(hn::Lt(ways, two), hn::Set(tag, kDeadEnd), hn::Set(tag, kFork));
    hn::StoreU(hn::IfThenElse(hn::Eq(ways, two), sum, end), tag, bends + cell);
  }
}

}  // namespace

constexpr Kernels kernels(std::string_view name) {
  return {name, classify, advance, measure, relax, find_bends};
}

}  // namespace keymaze::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keymaze::fast {
namespace {

std::vector<Kernels> detect_kernels() {
  std::vector<Kernels> found;
#if HWY_TARGETS & HWY_AVX2
  __builtin_cpu_init();
  const auto all = [](auto... features) { return (static_cast<bool>(features) & ...); };
  if (all(__builtin_cpu_supports("avx512f"), __builtin_cpu_supports("avx512vl"),
          __builtin_cpu_supports("avx512dq"), __builtin_cpu_supports("avx512bw"))) {
    constexpr Kernels kAvx512 = N_AVX3::kernels("AVX-512");
    found.push_back(kAvx512);
  }
  if (all(__builtin_cpu_supports("avx2"), __builtin_cpu_supports("fma"),
          __builtin_cpu_supports("bmi"), __builtin_cpu_supports("bmi2"))) {
    constexpr Kernels kAvx2 = N_AVX2::kernels("AVX2");
    found.push_back(kAvx2);
  }
#elif HWY_STATIC_TARGET == HWY_NEON
  found.push_back(N_NEON::kernels("NEON"));
#endif
#if HWY_TARGETS & HWY_EMU128
  found.push_back(N_EMU128::kernels("portable"));
#else
  found.push_back(N_SCALAR::kernels("portable"));
#endif
  return found;
}

}  // namespace

std::span<const Kernels> available_kernels() {
  static const std::vector<Kernels> available = detect_kernels();
  return available;
}

}  // namespace keymaze::fast
#endif
