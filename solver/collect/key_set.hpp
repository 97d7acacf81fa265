// Sets of colours as bit masks.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "keymaze/tile.hpp"

namespace keymaze::collect {

/// Bit i stands for colour i.
using KeySet = std::uint32_t;

template <class T>
using PerColour = std::array<T, kMaxColours>;

constexpr KeySet only(int colour) { return KeySet{1} << colour; }
constexpr KeySet only(Tile tile) { return only(index_of(tile.colour())); }
constexpr bool overlap(KeySet a, KeySet b) { return (a & b) != 0; }
constexpr bool includes(KeySet whole, KeySet part) { return (part & ~whole) == 0; }

/// The colours of a set in ascending order, for a range-based `for`.
struct Members {
  KeySet rest;

  constexpr Members begin() const { return *this; }
  static constexpr Members end() { return {0}; }
  constexpr int operator*() const { return std::countr_zero(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const Members&) const = default;
};

}  // namespace keymaze::collect
