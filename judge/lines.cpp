#include "lines.hpp"

#include <algorithm>

namespace keymaze::judge {

std::string_view after(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  return at == std::string_view::npos ? std::string_view() : text.substr(at + marker.size());
}

std::string_view leading_digits(std::string_view text) {
  return text.substr(0, text.find_first_not_of("0123456789"));
}

std::string excerpt(std::string_view line) {
  constexpr std::size_t kLongest = 200;
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
  if (line.size() <= kLongest) return std::string(line);
  return std::string(line.substr(0, kLongest)) + "...";
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace keymaze::judge
