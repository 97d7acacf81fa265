#include "keymaze/utf8.hpp"

#include <bit>
#include <iterator>

#include <utf8.h>

namespace keymaze::utf8 {

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {.code = lead};
  const std::string_view bytes = text.substr(0, std::countl_one(lead));
  if (!::utf8::is_valid(bytes.begin(), bytes.end())) return {.code = lead, .valid = false};
  return {.code = ::utf8::unchecked::peek_next(bytes.begin()), .bytes = bytes.size()};
}

void append(std::string& text, char32_t code) {
  ::utf8::unchecked::append(code, std::back_inserter(text));
}

std::string_view prefix(std::string_view text, std::size_t most_bytes) {
  std::size_t size = 0;
  while (size < text.size()) {
    const std::size_t next = size + first_character(text.substr(size)).bytes;
    if (next > most_bytes) break;
    size = next;
  }
  return text.substr(0, size);
}

}  // namespace keymaze::utf8
