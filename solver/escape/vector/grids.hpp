// The kernels that work on whole grids of bits.
// Part of kernels.cpp, which includes it once for each instruction set.

inline void align_rows(const Word* bits, int rows, int columns, Word* words) {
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

inline Census take_census(const Word* words, int size, int row_words) {
  Census census;
  for (const Word* word = words; word < words + size; ++word) {
    const Word right = word[0] >> 1 | word[1] << (kWordBits - 1);
    census.cells += std::popcount(*word);
    census.pairs += std::popcount(*word & right) + std::popcount(*word & word[row_words]);
  }
  return census;
}

inline int trim_dead_ends(const Word* words, const Word* keep, int size, int row_words,
                          Word* trimmed) {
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

inline void split_bits(const Word* words, int size, Word* split) {
  const hn::ScalableTag<Word> tag;
  for (int at = 0; at < size; at += kLanes<Word>) {
    auto bits = swap_bits<1>(hn::LoadU(tag, words + at), 0x2222'2222'2222'2222);
    bits = swap_bits<2>(bits, 0x0C0C'0C0C'0C0C'0C0C);
    bits = swap_bits<4>(bits, 0x00F0'00F0'00F0'00F0);
    bits = swap_bits<8>(bits, 0x0000'FF00'0000'FF00);
    hn::StoreU(swap_bits<16>(bits, 0x0000'0000'FFFF'0000), tag, split + at);
  }
}

inline int list_hit_rows(const Wave& wave) {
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

inline WaveResult advance(const Wave& wave) {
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
