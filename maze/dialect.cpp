#include "keymaze/dialect.hpp"

#include <algorithm>
#include <array>

namespace keymaze {
namespace {

char door_symbol(char key) { return static_cast<char>(key - 'a' + 'A'); }

}  // namespace

char Dialect::symbol_of(Tile tile) const {
  if (tile.is_floor()) return symbols.floor;
  if (tile.is_wall()) return symbols.wall;
  if (tile.is_start()) return symbols.start;
  if (tile.is_exit()) return symbols.exit.value();
  const char key = symbols.keys.at(index_of(tile.colour()));
  return tile.is_key() ? key : door_symbol(key);
}

std::optional<Tile> Dialect::tile_of(char symbol) const {
  if (symbol == symbols.floor) return Tile::floor();
  if (symbol == symbols.wall) return Tile::wall();
  if (symbol == symbols.start) return Tile::start();
  if (symbol == symbols.exit) return Tile::exit();
  for (int index = 0; index < colour_count(); ++index) {
    if (symbol == symbols.keys[index]) return Tile::key(nth_colour(index));
    if (symbol == door_symbol(symbols.keys[index])) return Tile::door(nth_colour(index));
  }
  return std::nullopt;
}

std::span<const Dialect* const> all_dialects() {
  static const std::array dialects{&hdu1429(), &keytask(), &leetcode864(), &aoc2019_18()};
  return dialects;
}

const Dialect* find_dialect(std::string_view name) {
  for (const Dialect* dialect : all_dialects()) {
    if (dialect->name == name || std::ranges::count(dialect->aliases, name) > 0) return dialect;
  }
  return nullptr;
}

}  // namespace keymaze
