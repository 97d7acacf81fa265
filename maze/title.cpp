#include "title.hpp"

#include <algorithm>

#include "text.hpp"

namespace keymaze {

bool is_title(std::string_view line) {
  const std::string symbols = text::without_blanks(line);
  if (symbols.find_first_not_of("-=") == std::string::npos) return true;
  if (text::look_alike(text::first_character(symbols).code)) return false;
  const auto holds_a_start = [&](const Dialect* dialect) {
    return is_row(*dialect, line) && symbols.find(dialect->symbols.start) != std::string::npos;
  };
  const auto prose = std::ranges::count_if(symbols, [](char symbol) {
    return text::is_letter(symbol) || static_cast<unsigned char>(symbol) > 0x7F;
  });
  const std::vector<std::string_view> words = text::words(line);
  const auto is_word = [](std::string_view word) {
    return word.size() > 2 && std::ranges::all_of(word, text::is_letter);
  };
  const bool is_sentence =
      words.size() > 2 && !text::is_digit(symbols.front()) && std::ranges::any_of(words, is_word);
  return (2 * prose >= std::ssize(symbols) || is_sentence) &&
         std::ranges::none_of(all_dialects(), holds_a_start);
}

bool is_row(const Dialect& dialect, std::string_view line) {
  const std::string symbols = text::without_blanks(line);
  const std::size_t words = text::words(line).size();
  return (words == 1 || words == symbols.size()) && std::ranges::all_of(symbols, [&](char symbol) {
           return dialect.tile_of(symbol).has_value();
         });
}

bool is_first_row(const Dialect& dialect, std::string_view line, std::string_view next_line) {
  const std::string next = text::without_blanks(next_line);
  return is_row(dialect, next_line) && text::without_blanks(line).size() == next.size() &&
         next.find_first_not_of(dialect.symbols.wall) != std::string::npos;
}

}  // namespace keymaze
