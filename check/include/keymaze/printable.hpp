// A program may print any bytes at all. These make them safe for a terminal, JSON and XML.
#pragma once

#include <string>
#include <string_view>

namespace keymaze {

/// Valid UTF-8 in which each stray byte, and each control character but newline, tab and the CR of
/// a CRLF, is spelled `\xNN`.
std::string printable(std::string_view bytes);

/// The words of `text` in lines of at most 80 columns. The first line begins with `lead`, and the
/// others are indented as far. Each ends with a newline.
std::string wrapped(std::string_view lead, std::string_view text);

}  // namespace keymaze
