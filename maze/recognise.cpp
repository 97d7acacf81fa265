#include "recognise.hpp"

#include <algorithm>
#include <vector>

#include "formats/codec.hpp"
#include "line_kinds.hpp"
#include "text.hpp"

namespace keymaze {
namespace {

using Candidates = std::vector<const Dialect*>;

/// Chooses among dialects that have the same header. The first start tile decides, since any other
/// tile could be a typing mistake. With no start, the first row that fits only one dialect decides.
const Dialect* choose_by_tiles(const Candidates& candidates, CaseScanner& scanner) {
  const Dialect* only_fit = nullptr;
  for (std::size_t distance = 1; candidates.size() > 1 && distance <= kMaxSide; ++distance) {
    const std::string_view row = scanner.peek(distance);
    const auto has_its_start = [&](const Dialect* dialect) {
      return row.find(dialect->symbols.start) != std::string_view::npos;
    };
    const auto has_the_row = [&](const Dialect* dialect) { return is_row(*dialect, row); };
    const auto ends_here = [&](const Dialect* dialect) {
      return is_terminator(*dialect, row) || (HeaderPattern(*dialect).matches(row) &&
                                              std::ranges::none_of(candidates, has_the_row));
    };
    if (row.empty() || std::ranges::any_of(candidates, ends_here)) break;
    if (const auto found = std::ranges::find_if(candidates, has_its_start);
        found != candidates.end())
      return *found;
    if (only_fit == nullptr && std::ranges::count_if(candidates, has_the_row) == 1) {
      only_fit = *std::ranges::find_if(candidates, has_the_row);
    }
  }
  return only_fit != nullptr ? only_fit : candidates.front();
}

/// A header at the end of a title, as in `Sample Input 1 10`. It counts only if a row of the
/// announced width follows.
std::optional<CaseStart> header_after_title(const Candidates& candidates, CaseScanner& scanner) {
  const std::string line(scanner.line().substr(0, 200));
  const std::vector<std::string_view> words = text::words(line);
  for (const std::string_view word : words) {
    const std::size_t offset = word.data() - line.data();
    if (word.data() == words.front().data() || !is_title(line.substr(0, offset))) continue;
    for (const Dialect* dialect : candidates) {
      if (dialect->layout.format != CaseFormat::header_and_rows) continue;
      const std::optional<std::size_t> size = HeaderPattern(*dialect).matches(line.substr(offset));
      if (!size) continue;
      const std::vector<std::string_view> after =
          text::words(std::string_view(line).substr(offset + *size));
      const std::string_view row = after.empty() ? scanner.peek() : after.front();
      const std::string width = std::to_string(text::without_blanks(row).size());
      const bool names_the_width =
          std::ranges::count(text::words(line.substr(offset, *size)), width) > 0;
      if (!names_the_width || !is_row(*dialect, row) ||
          HeaderPattern(*dialect).matches(row) == row.size())
        continue;
      Candidates alike = candidates;
      std::erase_if(alike, [&](const Dialect* other) {
        return other->layout.format != dialect->layout.format ||
               header_text(*other) != header_text(*dialect) || !is_row(*other, row);
      });
      return CaseStart{choose_by_tiles(alike, scanner), offset};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<CaseStart> find_case_start(CaseScanner& scanner) {
  const Dialect* known = scanner.dialect_if_known();
  const Candidates candidates = known != nullptr
                                    ? Candidates{known}
                                    : Candidates(all_dialects().begin(), all_dialects().end());
  Candidates opened;
  for (const Dialect* dialect : candidates) {
    const bool same_format =
        opened.empty() || opened.front()->layout.format == dialect->layout.format;
    if (same_format && codec_of(*dialect).opens(*dialect, scanner.line()))
      opened.push_back(dialect);
  }
  if (!opened.empty()) return CaseStart{choose_by_tiles(opened, scanner)};

  for (const Dialect* dialect : candidates) {
    if (dialect->layout.format != CaseFormat::bare_grid || !is_row(*dialect, scanner.line()))
      continue;
    const std::string_view next = scanner.peek();
    if (is_first_row(*dialect, scanner.line(), next)) return CaseStart{dialect};
  }
  return header_after_title(candidates, scanner);
}

}  // namespace keymaze
