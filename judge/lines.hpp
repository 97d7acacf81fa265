// Helpers for text from another program, which may hold any bytes.
#pragma once

#include <string>
#include <string_view>

#include "keymaze/prose.hpp"

namespace keymaze::judge {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool is_digit(char symbol) { return '0' <= symbol && symbol <= '9'; }

/// What follows the first `marker`; empty when there is none.
std::string_view after(std::string_view text, std::string_view marker);

std::string_view leading_digits(std::string_view text);

/// Short enough to quote in a remark, and without its indentation.
std::string excerpt(std::string_view line);

std::string replace_all(std::string text, std::string_view from, std::string_view to);

}  // namespace keymaze::judge
