// The part of CaseScanner that finds where the mazes begin, and in which dialect.
#include <algorithm>

#include "case_scanner.hpp"
#include "text.hpp"
#include "title.hpp"

namespace keymaze {

void CaseScanner::find_first_case() {
  constexpr int kMostTitleLines = 8;
  int titles = 0;
  for (; advance(); ++titles) {
    const Dialect* const recognised = recognise();
    if (recognised == nullptr && titles < kMostTitleLines && is_title(line_)) {
      note_skipped("the title");
      continue;
    }
    if (options_.dialect == nullptr) options_.dialect = recognised;
    if (options_.dialect == nullptr) {
      fail_unexpected(text::skip_blanks(line_),
                      "expected 'n m T', 'R C', a JSON array or a grid, but the line begins with");
    }
    put_back();
    return;
  }
  if (options_.dialect == nullptr || titles > 0) fail(0, "there is no maze in the input");
}

const Dialect* CaseScanner::recognise() {
  for (const Dialect* dialect : all_dialects()) {
    if (dialect->opens_case(line_)) return dialect;
  }
  const auto bare = std::ranges::find_if(all_dialects(), [&](const Dialect* dialect) {
    return dialect->layout.one_case && is_row(*dialect, line_);
  });
  if (bare == all_dialects().end()) return nullptr;

  // Look one line ahead, then come back.
  HeldLine word{std::string(line_), line_number_};
  const bool is_maze = advance() && is_first_row(**bare, word.text, line_);
  if (!line_.empty()) put_back();
  put_back_.push_back(std::move(word));
  advance();
  return is_maze ? *bare : nullptr;
}

void CaseScanner::put_back() { put_back_.push_back({std::string(line_), line_number_}); }

}  // namespace keymaze
