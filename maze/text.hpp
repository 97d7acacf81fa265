// The little that the readers need to know about characters.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "keymaze/utf8.hpp"

namespace keymaze::text {

using utf8::Character;
using utf8::first_character;

/// Spaces of every kind that editors and web pages leave behind.
bool is_blank(Character character);

/// The slow part of `skip_blanks`, which decodes UTF-8.
std::size_t skip_any_blanks(std::string_view line, std::size_t from);

/// The offset of the first character at or after `from` that is not blank, or the size.
inline std::size_t skip_blanks(std::string_view line, std::size_t from = 0) {
  while (from < line.size() && line[from] == ' ') ++from;
  const bool is_done = from >= line.size() || (line[from] > ' ' && line[from] <= '~');
  return is_done ? from : skip_any_blanks(line, from);
}

/// The runs of characters between blanks, as views into `line`.
std::vector<std::string_view> words(std::string_view line);

/// The characters that are not blank.
std::string without_blanks(std::string_view line);

/// With an ASCII space for each blank but the tab.
std::string with_plain_spaces(std::string_view line);

/// The fewest bytes to add, drop or change to turn one text into the other.
std::size_t edit_distance(std::string_view one, std::string_view other);

/// The choice with the least edit distance to the word.
std::string_view nearest(std::string_view word, std::span<const std::string_view> choices);

std::size_t count_characters(std::string_view line);

constexpr bool is_digit(char symbol) { return '0' <= symbol && symbol <= '9'; }

/// The length of the integer, perhaps negative, with which the text begins; else 0.
inline std::size_t number_size(std::string_view text) {
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  std::size_t end = sign;
  while (end < text.size() && is_digit(text[end])) ++end;
  return end > sign ? end : 0;
}

inline bool is_number(std::string_view text) {
  return !text.empty() && number_size(text) == text.size();
}

/// The ASCII character that this one is easily mistaken for.
std::optional<char> look_alike(char32_t code);

/// `'x'`, `'＃' (U+FF03)` or `byte 0xA3`.
std::string name_of(Character character);

/// Safe to print above a caret, as each character stays one: control characters and stray bytes
/// become `?`, a tab becomes a space.
std::string masked(std::string_view line);

constexpr bool is_letter(char symbol) {
  return ('a' <= symbol && symbol <= 'z') || ('A' <= symbol && symbol <= 'Z');
}

}  // namespace keymaze::text
