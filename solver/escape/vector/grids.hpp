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

inline OpenCounts count_open(const Word* words, int size, int row_words) {
  OpenCounts counts;
  for (const Word* word = words; word < words + size; ++word) {
    const Word right = word[0] >> 1 | word[1] << (kWordBits - 1);
    counts.cells += std::popcount(*word);
    counts.pairs += std::popcount(*word & right) + std::popcount(*word & word[row_words]);
  }
  return counts;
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
