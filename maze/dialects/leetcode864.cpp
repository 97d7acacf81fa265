// LeetCode 864, "Shortest Path to Get All Keys": each case is a JSON array of rows. The reader
// also takes the statement's `Input: grid = [...]`, and an array spread over several lines.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "case_scanner.hpp"
#include "dialects/plain_answer.hpp"
#include "keymaze/writer.hpp"
#include "text.hpp"

namespace keymaze {
namespace {

/// The offset past whichever of `Input:`, `grid` and `=` begin the line.
std::size_t skip_label(std::string_view line) {
  std::size_t at = text::skip_blanks(line);
  for (const std::string_view word : {"Input", "输入", ":", "：", "grid", "="}) {
    if (line.substr(at).starts_with(word)) at = text::skip_blanks(line, at + word.size());
  }
  return at;
}

bool opens_case(std::string_view line) {
  const std::string_view rest = line.substr(skip_label(line));
  if (rest.empty()) return line.find('=') != std::string_view::npos;
  return rest.front() == '[' && (rest.size() == 1 || !text::is_letter(rest[1]));  // not [a title]
}

/// The lines that stand between the statement's examples.
bool is_statement_prose(std::string_view line) {
  line.remove_prefix(text::skip_blanks(line));
  constexpr std::array kOpenings{"Example", "Output", "Explanation", "示例", "输出", "解释"};
  return line.find('[') == std::string_view::npos &&
         std::ranges::any_of(kOpenings, [&](const char* word) { return line.starts_with(word); });
}

/// Reads one array. Its tokens may stand on any number of lines.
class ArrayReader {
 public:
  explicit ArrayReader(CaseScanner& scanner) : scanner_(scanner) {}

  void read() {
    while ((at_ = skip_label(scanner_.line())) == scanner_.line().size()) next_line();
    if (!take('[')) scanner_.fail_unexpected(at_, "expected '[' to open the grid, found");
    while (!take(']')) {
      read_row();
      if (!take(',') && peek() != ']') scanner_.fail_unexpected(at_, "expected ',' or ']', found");
    }
    at_ = text::skip_blanks(scanner_.line(), at_);
    if (scanner_.line().substr(at_).starts_with(';'))
      at_ = text::skip_blanks(scanner_.line(), at_ + 1);
    if (at_ < scanner_.line().size()) scanner_.fail_unexpected(at_, "the grid is followed by");
  }

 private:
  void next_line() {
    if (!scanner_.advance()) scanner_.fail(0, "the input ends before the grid's closing ']'");
    at_ = 0;
  }

  char peek() {
    while ((at_ = text::skip_blanks(scanner_.line(), at_)) == scanner_.line().size()) next_line();
    return scanner_.line()[at_];
  }

  bool take(char token) {
    const bool found = peek() == token;
    if (found) ++at_;
    return found;
  }

  void read_row() {
    const char quote = peek();  // Python prints a list of strings with single quotes.
    if (quote != '"' && quote != '\'') {
      scanner_.fail_unexpected(at_, "expected a row in quotes, found");
    }
    const std::size_t end = scanner_.line().find(quote, at_ + 1);
    if (end == std::string_view::npos) scanner_.fail(at_, "the row has no closing quote");
    scanner_.add_row(at_ + 1, end);
    at_ = end + 1;
  }

  CaseScanner& scanner_;
  std::size_t at_ = 0;
};

bool read_case(CaseScanner& scanner, Maze& maze) {
  while (scanner.advance()) {
    if (is_statement_prose(scanner.line())) {
      scanner.note_skipped("the statement's line");
      continue;
    }
    scanner.begin_case();
    ArrayReader(scanner).read();
    scanner.finish_rows(maze);
    return true;
  }
  return false;
}

std::string write_case(const Maze& maze) {
  return fmt::format("[\"{}\"]\n", fmt::join(write_rows(leetcode864(), maze), "\",\""));
}

}  // namespace

const Dialect& leetcode864() {
  static const Dialect dialect{
      .name = "leetcode864",
      .goal = Goal::collect_keys,
      .symbols = {.keys = "abcdef"},
      .limits = {.max_side = 30, .pairing = Pairing::exactly_one},
      .opens_case = opens_case,
      .read_case = read_case,
      .write_case = write_case,
      .write_answer = write_plain_answer,
  };
  return dialect;
}

}  // namespace keymaze
