#include "text.hpp"

#include <bit>
#include <cstdint>

#include <fmt/core.h>

namespace keymaze::text {
namespace {

bool is_control(char32_t code) { return code < 0x20 || (0x7F <= code && code < 0xA0); }

}  // namespace

Character first_character(std::string_view utf8) {
  const auto lead = static_cast<unsigned char>(utf8.front());
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {.code = lead};

  const Character stray{.code = lead, .valid = false};
  if (bytes == 1 || bytes > 4 || bytes > utf8.size()) return stray;
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : utf8.substr(1, bytes - 1)) {
    if ((next & 0xC0) != 0x80) return stray;
    code = code << 6 | (next & 0x3F);
  }
  constexpr char32_t kSmallest[] = {0x80, 0x800, 0x10000};
  const bool surrogate = 0xD800 <= code && code <= 0xDFFF;
  if (code < kSmallest[bytes - 2] || code > 0x10FFFF || surrogate) return stray;
  return {.code = code, .bytes = bytes};
}

void append_utf8(std::string& utf8, char32_t code) {
  if (code < 0x80) {
    utf8 += static_cast<char>(code);
    return;
  }
  const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  utf8 += static_cast<char>(0xFF80U >> trailing | code >> (6 * trailing));
  for (int index = trailing - 1; index >= 0; --index) {
    utf8 += static_cast<char>(0x80 | (code >> (6 * index) & 0x3F));
  }
}

bool is_blank(Character character) {
  // U+00A0 also matches as a stray byte, which is how Windows-1252 saves a no-break space.
  // U+FEFF is the byte order mark, at the top of a file or where two files were joined.
  constexpr std::u32string_view kBlanks = U" \t\f\v\u00A0\u202F\u3000\uFEFF";
  const bool typographic = U'\u2000' <= character.code && character.code <= U'\u200B';
  return typographic || kBlanks.find(character.code) != std::u32string_view::npos;
}

std::size_t skip_blanks(std::string_view line, std::size_t from) {
  while (from < line.size()) {
    if (line[from] > ' ' && line[from] <= '~') break;  // nearly always, and quick to see
    const Character character = first_character(line.substr(from));
    if (!is_blank(character)) break;
    from += character.bytes;
  }
  return from;
}

std::vector<std::string_view> words(std::string_view line) {
  std::vector<std::string_view> found;
  for (std::size_t begin = skip_blanks(line); begin < line.size();) {
    std::size_t end = begin;
    while (end < line.size() && skip_blanks(line, end) == end) {
      end += first_character(line.substr(end)).bytes;
    }
    found.push_back(line.substr(begin, end - begin));
    begin = skip_blanks(line, end);
  }
  return found;
}

std::string without_blanks(std::string_view line) {
  std::string joined;
  for (const std::string_view word : words(line)) joined += word;
  return joined;
}

std::size_t count_characters(std::string_view utf8) {
  std::size_t count = 0;
  for (; !utf8.empty(); utf8.remove_prefix(first_character(utf8).bytes)) ++count;
  return count;
}

std::optional<char> look_alike(char32_t code) {
  if (U'！' <= code && code <= U'～') return static_cast<char>(code - U'！' + '!');
  constexpr std::u32string_view kLookAlikes = U"。·…∗×“”‘’−";
  constexpr std::string_view kMeant = "...*X\"\"''-";
  const std::size_t index = kLookAlikes.find(code);
  if (index == std::u32string_view::npos) return std::nullopt;
  return kMeant[index];
}

std::string name_of(Character character) {
  const auto number = static_cast<std::uint32_t>(character.code);
  if (!character.valid || is_control(character.code)) return fmt::format("byte 0x{:02X}", number);
  std::string utf8;
  append_utf8(utf8, character.code);
  if (utf8.size() == 1) return fmt::format("'{}'", utf8);
  return fmt::format("'{}' (U+{:04X})", utf8, number);
}

std::string printable(std::string_view utf8) {
  std::string shown;
  while (!utf8.empty()) {
    const Character character = first_character(utf8);
    if (is_blank(character)) {
      shown += ' ';
    } else if (!character.valid || is_control(character.code)) {
      shown += '?';
    } else {
      shown += utf8.substr(0, character.bytes);
    }
    utf8.remove_prefix(character.bytes);
  }
  return shown;
}

}  // namespace keymaze::text
