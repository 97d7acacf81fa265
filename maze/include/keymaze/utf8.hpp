// Steps through text that is meant to be UTF-8 and may be any bytes.
#pragma once

// Internal: <keymaze/keymaze.hpp> has what is meant for users.

#include <cstddef>
#include <string>
#include <string_view>

namespace keymaze::utf8 {

struct Character {
  char32_t code = 0;
  std::size_t bytes = 1;
  bool valid = true;  ///< False for a byte that is not UTF-8; `code` is then that byte.
};

/// The character that begins `text`, which must not be empty.
Character first_character(std::string_view text);

void append(std::string& text, char32_t code);

/// The longest start of `text` that has at most so many bytes and does not end inside a character.
std::string_view prefix(std::string_view text, std::size_t most_bytes);

/// Whether a terminal or a browser would obey the character in place of showing it: the control
/// codes, and those that break a line or change the direction of text.
constexpr bool is_control(char32_t code) {
  const bool directional = code == 0x061C || code == 0x200E || code == 0x200F ||
                           (0x2028 <= code && code <= 0x202E) || (0x2066 <= code && code <= 0x2069);
  return code < 0x20 || (0x7F <= code && code < 0xA0) || directional;
}

}  // namespace keymaze::utf8
