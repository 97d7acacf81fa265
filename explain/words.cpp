#include "words.hpp"

#include <fmt/format.h>

namespace keymaze::explain {
namespace {

/// The bytes of the printable UTF-8 character that `text` begins with, or 0 if there is none.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return (lead >= ' ' && lead != 0x7F) || lead == '\n' || lead == '\t' ? 1 : 0;

  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead > 0xF4 || text.size() < length) return 0;
  std::uint32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3F);
  }
  const std::uint32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0xA0;
  const bool surrogate = 0xD800 <= code && code <= 0xDFFF;
  return least <= code && code <= 0x10FFFF && !surrogate ? length : 0;
}

}  // namespace

std::string Scene::name(Tile tile) const {
  if (tile.is_key()) return fmt::format("key {}", dialect().symbol_of(tile));
  if (tile.is_door()) return fmt::format("door {}", dialect().symbol_of(tile));
  if (tile.is_exit()) return "the exit";
  if (tile.is_start()) return "the start";
  return tile.is_wall() ? "a wall" : "the floor";
}

std::string Scene::name(KeySet keys) const {
  std::vector<char> letters;
  for (int index = 0; index < dialect().colour_count(); ++index) {
    if (keys.has(nth_colour(index))) letters.push_back(dialect().symbols.keys[index]);
  }
  return fmt::format("{{{}}}", fmt::join(letters, ","));
}

std::string Scene::name(const State& state) const {
  std::string text;
  for (int walker = 0; walker < walkers_; ++walker) text += cell_name(state.walkers[walker]) + ' ';
  return text + "with " + name(state.keys);
}

std::string cell_name(Position at) { return fmt::format("({},{})", at.row, at.column); }

std::string counted(std::int64_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string listed(std::vector<std::string> items) {
  constexpr std::size_t kLongest = 10;
  if (items.size() > kLongest) {
    items[kLongest - 1] = fmt::format("{} more", items.size() - kLongest + 1);
    items.resize(kLongest);
  }
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += index + 1 == items.size() ? " and " : ", ";
    text += items[index];
  }
  return text;
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = printable_length(bytes);
    if (length == 0) text += fmt::format("\\x{:02X}", static_cast<unsigned char>(bytes.front()));
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

}  // namespace keymaze::explain
