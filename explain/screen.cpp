#include "screen.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

namespace keymaze::explain {
namespace {

constexpr int kGap = 4;

std::string abreast(std::span<const Lines> blocks, int pitch) {
  const std::size_t height = std::ranges::max(blocks, {}, &Lines::size).size();
  std::string text;
  for (std::size_t row = 0; row < height; ++row) {
    std::string line;
    for (const Lines& block : blocks) {
      const std::string part = row < block.size() ? block[row] : "";
      line += part + std::string(pitch - width_of(part), ' ');
    }
    text += without_trailing_blanks(line) + '\n';
  }
  return text;
}

}  // namespace

std::string inked(std::string_view text, Ink ink) {
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text);
}

std::string without_ink(std::string_view text) {
  std::string plain;
  bool in_code = false;
  for (const char byte : text) {
    if (byte == '\x1b') in_code = true;
    if (!in_code) plain += byte;
    if (byte == 'm') in_code = false;
  }
  return plain;
}

std::string without_trailing_blanks(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

int width_of(std::string_view text) {
  const auto begins_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return static_cast<int>(std::ranges::count_if(without_ink(text), begins_character));
}

std::string wrapped(std::string_view text, std::string_view label) {
  const int indent = width_of(label);
  std::string lines(label);
  int used = indent;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word; used += width_of(word)) {
    if (used > indent && used + 1 + width_of(word) > kScreenWidth) {
      lines += '\n' + std::string(indent, ' ');
      used = indent;
    } else if (used > indent) {
      lines += ' ';
      ++used;
    }
    lines += word;
  }
  return lines + '\n';
}

std::string side_by_side(std::span<const Lines> blocks) {
  int pitch = kGap;
  for (const Lines& block : blocks) {
    for (const std::string& line : block) pitch = std::max(pitch, width_of(line) + kGap);
  }
  const std::size_t in_a_row = std::max(1, (kScreenWidth + kGap) / pitch);
  std::string text;
  while (!blocks.empty()) {
    const std::size_t taken = std::min(in_a_row, blocks.size());
    text += abreast(blocks.first(taken), pitch) + '\n';
    blocks = blocks.subspan(taken);
  }
  return text;
}

}  // namespace keymaze::explain
