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

/// Up to 64 tiles, in vectors. Those that are missing count as floor.
class TileWord {
 public:
  HWY_INLINE explicit TileWord(std::span<const Tile> tiles) {
#if HWY_TARGET == HWY_AVX3
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(tiles.data());
    codes_[0] = hn::MaskedLoad(hn::FirstN(Tag(), tiles.size()), Tag(), bytes);
#else
    std::memcpy(static_cast<void*>(codes_.data()), tiles.data(), tiles.size());
#endif
  }

  HWY_INLINE Word equal_to(Tile tile) const {
    return select([tile](auto codes)
                      HWY_ATTR { return hn::Eq(codes, hn::Set(Tag(), tile.code())); });
  }

  /// Kinds are in the order floor, wall, start, exit, key, door.
  HWY_INLINE Word after(Tile tile) const {
    return select([tile](auto codes)
                      HWY_ATTR { return hn::Gt(codes, hn::Set(Tag(), tile.code())); });
  }

 private:
  using Tag = hn::ScalableTag<std::uint8_t>;

  HWY_INLINE Word select(const auto& test) const {
    Word bits = 0;
#pragma GCC unroll 4
    for (std::size_t index = 0; index < codes_.size(); ++index) {
      bits |= bits_of(Tag(), test(codes_[index])) << index * kLanes<std::uint8_t>;
    }
    return bits;
  }

  std::array<hn::Vec<Tag>, kWordBits / kLanes<std::uint8_t>> codes_{};
};

int classify(std::span<const Tile> tiles, Word* open, Word* marked) {
  int count = 0;
  const auto add = [&](const TileWord& word) HWY_ATTR {
    *open++ = ~word.equal_to(Tile::wall());
    *marked = word.after(Tile::wall());
    count += std::popcount(*marked++);
  };
  for (; tiles.size() >= kWordBits; tiles = tiles.subspan(kWordBits)) {
    add(TileWord(tiles.first(kWordBits)));
  }
  add(TileWord(tiles));
  return count;
}

void sort_by_kind(std::span<const Tile> tiles, Kinds& kinds) {
  const TileWord word(tiles);
  kinds.open = ~word.equal_to(Tile::wall()) & ~Word{0} >> (kWordBits - tiles.size());
  kinds.start = word.equal_to(Tile::start());
  kinds.exits = word.equal_to(Tile::exit());
  kinds.doors = word.after(Tile::key(nth_colour(kMaxColours - 1)));
  const Word keys = word.after(Tile::exit()) & ~kinds.doors;
  kinds.key_count = std::popcount(keys);
  kinds.useful_keys = 0;
  for (Word rest = keys; rest != 0; rest &= rest - 1) {
    const Colour colour = tiles[std::countr_zero(rest)].colour();
    const Word doors = kinds.doors_of[index_of(colour)] = word.equal_to(Tile::door(colour));
    const Word same = kinds.keys_of[index_of(colour)] = word.equal_to(Tile::key(colour));
    kinds.useful_keys |= same * Word{doors != 0};
  }
}

void align_rows(const Word* bits, int rows, int columns, Word* words) {
  const int row_words = columns / kWordBits + 1;
  for (int first = 0; first < columns; first += kWordBits) {
    const Word in_row = ~Word{0} >> std::max(first + kWordBits - columns, 0);
    Word* word = words + first / kWordBits;
    for (int row = 0; row < rows; ++row, word += row_words) {
      const unsigned bit = row * columns + first;
      const Word* const pair = bits + bit / kWordBits;
      // Two shifts, as one of 64 bits is undefined.
      *word = (pair[0] >> bit % kWordBits | pair[1] << 1 << ~bit % kWordBits) & in_row;
    }
  }
}

Census take_census(const Word* words, int size, int row_words) {
  Census census;
  for (const Word* word = words; word < words + size; ++word) {
    const Word right = word[0] >> 1 | word[1] << (kWordBits - 1);
    census.cells += std::popcount(*word);
    census.pairs += std::popcount(*word & right) + std::popcount(*word & word[row_words]);
  }
  return census;
}

int trim_dead_ends(const Word* words, const Word* keep, int size, int row_words, Word* trimmed) {
  const hn::ScalableTag<Word> tag;
  constexpr int kLast = kWordBits - 1;
  std::size_t changed = 0;
  for (int at = 0; at < size; at += kLanes<Word>) {
    const auto load = [&](int offset) HWY_ATTR { return hn::LoadU(tag, words + at + offset); };
    const auto cells = load(0);
    const auto left = hn::Or(hn::ShiftLeft<1>(cells), hn::ShiftRight<kLast>(load(-1)));
    const auto right = hn::Or(hn::ShiftRight<1>(cells), hn::ShiftLeft<kLast>(load(1)));
    const auto up = load(-row_words);
    const auto down = load(row_words);
    const auto through = hn::Or3(hn::And(left, right), hn::And(up, down),
                                 hn::And(hn::Or(left, right), hn::Or(up, down)));
    const auto kept = hn::And(cells, hn::Or(through, hn::LoadU(tag, keep + at)));
    hn::StoreU(kept, tag, trimmed + at);
    changed += hn::CountTrue(tag, hn::Ne(kept, cells));
  }
  return static_cast<int>(changed);
}

/// Swaps each bit of `mask` with the bit that is kShift places above it.
template <int kShift, class Vector>
HWY_INLINE Vector swap_bits(Vector bits, Word mask) {
  const auto differ =
      hn::And(hn::Xor(bits, hn::ShiftRight<kShift>(bits)), hn::Set(hn::ScalableTag<Word>(), mask));
  return hn::Xor(bits, hn::Or(differ, hn::ShiftLeft<kShift>(differ)));
}

void split_bits(const Word* words, int size, Word* split) {
  const hn::ScalableTag<Word> tag;
  for (int at = 0; at < size; at += kLanes<Word>) {
    auto bits = swap_bits<1>(hn::LoadU(tag, words + at), 0x2222'2222'2222'2222);
    bits = swap_bits<2>(bits, 0x0C0C'0C0C'0C0C'0C0C);
    bits = swap_bits<4>(bits, 0x00F0'00F0'00F0'00F0);
    bits = swap_bits<8>(bits, 0x0000'FF00'0000'FF00);
    hn::StoreU(swap_bits<16>(bits, 0x0000'0000'FFFF'0000), tag, split + at);
  }
}

int list_hit_rows(const Wave& wave) {
  const hn::ScalableTag<Word> tag;
  int hits = 0;
  for (int row = wave.begin; row < wave.end; row += kLanes<Word>) {
    const auto hit = hn::And(hn::Load(tag, wave.to + row), hn::Load(tag, wave.wanted + row));
    for (Word lanes = bits_of(tag, hn::Ne(hit, hn::Zero(tag))); lanes != 0; lanes &= lanes - 1) {
      wave.hit_rows[hits++] = row + std::countr_zero(lanes);
    }
  }
  return hits;
}

WaveResult advance(const Wave& wave) {
  static constexpr std::array<Word, kVectorWords + 2> kAlternating{1, 0, 1, 0, 1, 0, 1, 0, 1, 0};
  const hn::ScalableTag<Word> tag;
  const auto none = hn::Zero(tag);
  const Wave own = wave;  // Stores cannot change a copy, so it stays in registers.
  // A cell's neighbours in its own row are its own bit and, by turns, the one below or above.
  auto shift_left = hn::LoadU(tag, &kAlternating[own.parity]);
  auto shift_right = hn::LoadU(tag, &kAlternating[own.parity + 1]);
  auto reached = none;
  auto hit = none;
  for (std::ptrdiff_t row = own.begin; row < own.end; row += kLanes<Word>) {
    const auto level = hn::Load(tag, own.from + row);
    const auto sideways = hn::Or(level << shift_left, level >> shift_right);
    const auto around =
        hn::Or3(sideways, hn::LoadU(tag, own.from + row - 1), hn::LoadU(tag, own.from + row + 1));
    const auto unseen = hn::Load(tag, own.unseen + row);
    const auto fresh = hn::And(around, unseen);
    hn::Store(fresh, tag, own.to + row);
    hn::Store(hn::Xor(unseen, fresh), tag, own.unseen + row);
    reached = hn::Or(reached, fresh);
    hit = hn::OrAnd(hit, fresh, hn::Load(tag, own.wanted + row));
    if constexpr (kLanes<Word> == 1) std::swap(shift_left, shift_right);
  }
  return {.moved = !hn::AllTrue(tag, hn::Eq(reached, none)),
          .hits = hn::AllTrue(tag, hn::Eq(hit, none)) ? 0 : list_hit_rows(wave)};
}

/// A room once for each lane, with an empty row below.
using Floods = std::array<hn::Vec<hn::ScalableTag<std::uint32_t>>, Room::kMaxSide + 1>;

/// Grows `inside` by a step across floor, and notes in `touched` all that the step could enter.
/// Returns whether it grew.
HWY_INLINE bool grow(const Room& room, Floods& inside, Floods& touched) {
  const hn::ScalableTag<std::uint32_t> tag;
  auto above = hn::Zero(tag);
  auto level = inside[0];
  auto fresh = hn::Zero(tag);
  for (int row = 0, rows = room.rows; row < rows; ++row) {
    const auto below = inside[row + 1];
    const auto sideways = hn::Or(hn::ShiftLeft<1>(level), hn::ShiftRight<1>(level));
    const auto around = hn::Or3(sideways, above, below);
    const auto grown = hn::OrAnd(level, around, hn::Set(tag, room.floor[row]));
    touched[row] = around;
    inside[row] = grown;
    fresh = hn::Or(fresh, hn::Xor(level, grown));
    above = level;
    level = below;
  }
  return !hn::AllTrue(tag, hn::Eq(fresh, hn::Zero(tag)));
}

/// Floods the room from one point a lane, beginning with point `first`. It looks at the points
/// only every second step: whether a distance is odd follows from where its ends lie.
void measure_from(const Room& room, int first, int limit, Distances* between) {
  const hn::ScalableTag<std::uint32_t> tag;
  const hn::ScalableTag<int> int_tag;
  const int points = room.points;
  Floods inside;
  Floods touched;
  for (int row = 0; row <= room.rows; ++row) {
    const auto here = hn::Eq(hn::LoadU(tag, &room.row[first]), hn::Set(tag, row));
    inside[row] = hn::IfThenElseZero(here, hn::LoadU(tag, &room.column[first]));
  }
  for (int point = 0; point < points; ++point) {
    hn::Store(hn::Set(int_tag, kFar + 1), int_tag, &between[point][first]);
  }
  bool grew = true;
  for (int steps = 2; grew && steps <= limit; steps += 2) {
    Floods ignored;
    grow(room, inside, ignored);
    grew = grow(room, inside, touched);
    for (int point = 0; point < points; ++point) {
      const auto met = hn::TestBit(touched[room.row[point]], hn::Set(tag, room.column[point]));
      const auto old = hn::Load(int_tag, &between[point][first]);
      const auto least = hn::Min(old, hn::Set(int_tag, steps));
      hn::Store(hn::IfThenElse(hn::RebindMask(int_tag, met), least, old), int_tag,
                &between[point][first]);
    }
  }
  for (int point = 0; point < points; ++point) {
    const auto odd =
        hn::Xor(hn::LoadU(int_tag, &room.parity[first]), hn::Set(int_tag, room.parity[point]));
    hn::Store(hn::Sub(hn::Load(int_tag, &between[point][first]), odd), int_tag,
              &between[point][first]);
  }
}

void measure(const Room& room, int limit, Distances* between) {
  for (int first = 0; first < room.points; first += kLanes<int>) {
    measure_from(room, first, limit, between);
  }
}

/// Lowers `steps` by going on from each point in `from`. Returns the points that came nearer.
/// Two vectors at a time halve the mispredicted ends of the inner loop.
HWY_INLINE Word relax(const Distances* between, int points, Word from, Distances& steps) {
  const hn::ScalableTag<int> tag;
  Word nearer = 0;
  for (int low = 0; low < points; low += 2 * kLanes<int>) {
    const int high = low + kLanes<int>;
    auto best_low = hn::Load(tag, &steps[low]);
    auto best_high = hn::Load(tag, &steps[high]);
    for (Word rest = from; rest != 0; rest &= rest - 1) {
      const std::size_t point = std::countr_zero(rest);
      const auto so_far = hn::Set(tag, steps[point]);
      best_low = hn::Min(best_low, hn::Add(so_far, hn::Load(tag, &between[point][low])));
      best_high = hn::Min(best_high, hn::Add(so_far, hn::Load(tag, &between[point][high])));
    }
    nearer |= bits_of(tag, hn::Lt(best_low, hn::Load(tag, &steps[low]))) << low;
    nearer |= bits_of(tag, hn::Lt(best_high, hn::Load(tag, &steps[high]))) << high;
    hn::Store(best_low, tag, &steps[low]);
    hn::Store(best_high, tag, &steps[high]);
  }
  return nearer;
}

Word spread(const Distances* between, const Entries& entries, Distances& steps) {
  const hn::ScalableTag<int> tag;
  const int whole_pairs = (entries.points + 2 * kLanes<int> - 1) & -2 * kLanes<int>;
  for (int first = 0; first < whole_pairs; first += kLanes<int>) {
    const Word bits = entries.entered >> first;
    const auto entered = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
    const auto arrivals = hn::LoadU(tag, entries.arrivals + first);
    hn::Store(hn::IfThenElse(entered, arrivals, hn::Set(tag, entries.limit)), tag, &steps[first]);
  }
  Word reached = 0;
  for (Word from = entries.entered; from != 0; from &= entries.passable) {
    from = relax(between, entries.points, from, steps);
    reached |= from;
  }
  return reached;
}

}  // namespace

constexpr Kernels kernels(std::string_view name) {
  return {name,           classify,   sort_by_kind, align_rows, take_census,
          trim_dead_ends, split_bits, advance,      measure,    spread};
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

const std::vector<Kernels>& available_kernels() {
  static const std::vector<Kernels> available = detect_kernels();
  return available;
}

}  // namespace keymaze::fast
#endif
