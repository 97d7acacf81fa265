#include "keymaze/printable.hpp"

#include <fmt/core.h>

#include "keymaze/utf8.hpp"

namespace keymaze {

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const utf8::Character character = utf8::first_character(bytes);
    const bool layout = character.code == '\n' || character.code == '\t' || bytes.starts_with("\r\n");
    const bool banned_in_xml = character.code == 0xFFFE || character.code == 0xFFFF;
    const bool safe = character.valid && !banned_in_xml && (layout || !utf8::is_control(character.code));
    for (const char byte : bytes.substr(0, character.bytes)) {
      text += safe ? std::string(1, byte) : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
    bytes.remove_prefix(character.bytes);
  }
  return text;
}

std::string wrapped(std::string_view lead, std::string_view text) {
  constexpr std::size_t kColumns = 80;
  const std::size_t room = kColumns - lead.size();
  std::string lines(lead);
  while (text.size() > room) {
    const std::size_t space = std::min(text.rfind(' ', room), text.find(' ', room));
    if (space == std::string_view::npos) break;
    lines.append(text.substr(0, space)).append("\n").append(lead.size(), ' ');
    text.remove_prefix(space + 1);
  }
  return lines.append(text).append("\n");
}

}  // namespace keymaze
