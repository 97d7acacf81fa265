#include "case_scanner.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include <fmt/core.h>

#include "text.hpp"

namespace keymaze {
namespace {

constexpr std::uint16_t kNoTile = 2 * kMaxSide;

/// Sixteen bytes, which the compiler keeps in one vector register if the processor has any.
using Block = signed char __attribute__((vector_size(16)));

/// Reads a block of symbols at once. False if there is more in it than wall and floor.
bool read_plain_block(const char* symbols, Block walls, Block floors, Tile* tiles) {
  static_assert(Tile::floor().code() == 0);
  Block block;
  std::memcpy(&block, symbols, sizeof block);
  const Block codes = (block == walls) & static_cast<signed char>(Tile::wall().code());
  std::memcpy(static_cast<void*>(tiles), &codes, sizeof codes);
  const auto plain =
      std::bit_cast<std::array<std::int64_t, 2>>((block == walls) | (block == floors));
  return (plain[0] & plain[1]) == -1;
}

bool begins_like_number(std::string_view word) {
  if (word.size() > 1 && word.front() == '-') word.remove_prefix(1);
  return text::is_digit(word.front());
}

std::string hint_for(text::Character character, const Dialect* dialect) {
  if (character.code == 0) return "; if the file is UTF-16, save it with a byte order mark";
  if (!character.valid) return "; save the file as UTF-8";
  if (const std::optional<char> meant = text::look_alike(character.code)) {
    return fmt::format("; it only looks like '{}'", *meant);
  }
  if (character.code > 0x7F) return {};
  for (const Dialect* other : all_dialects()) {
    if (other != dialect && other->tile_of(static_cast<char>(character.code))) {
      return fmt::format("; it is a tile in {}", other->name);
    }
  }
  return {};
}

}  // namespace

bool is_header(std::string_view line, std::size_t count) {
  const std::vector<std::string_view> words = text::words(line);
  return words.size() == count && std::ranges::all_of(words, begins_like_number);
}

CaseScanner::CaseScanner(std::istream& input, ReadOptions options)
    : options_(std::move(options)), lines_(input, options_.name) {
  find_first_case();
  for (std::size_t byte = 0; byte < tile_of_.size(); ++byte) {
    const std::optional<Tile> tile = dialect().tile_of(static_cast<char>(byte));
    tile_of_[byte] = tile.value_or(Tile::wall());
    remark_of_[byte] = !tile ? kNoTile : tile->is_start() ? 1 : 0;
  }
}

bool CaseScanner::advance() {
  if (!put_back_.empty()) {
    held_ = std::move(put_back_.back().text);
    line_ = held_;
    line_number_ = put_back_.back().number;
    put_back_.pop_back();
    return true;
  }
  while (const std::optional<std::string_view> next = lines_.next()) {
    line_ = *next;
    line_number_ = lines_.number();
    const std::string_view content = line_.substr(text::skip_blanks(line_));
    if (content.starts_with("```")) {
      note_skipped("the Markdown fence");
    } else if (!content.empty()) {
      return true;
    }
  }
  line_ = {};
  line_number_ = lines_.number() + 1;
  return false;
}

void CaseScanner::begin_case() {
  case_line_ = line_number();
  case_text_ = line_;
  starts_ = 0;
  added_tiles_.clear();
}

void CaseScanner::read_header(std::span<Field> fields) {
  std::size_t at = text::skip_blanks(line_);
  for (Field& field : fields) {
    if (at == line_.size()) fail(at, fmt::format("{} is missing from the header", field.name));
    field.offset = at;
    const char* const line_end = line_.data() + line_.size();
    const auto [end, error] = std::from_chars(line_.data() + at, line_end, field.value);
    if (error == std::errc::invalid_argument) {
      const bool extra_row = &field == fields.data() && remark_of_[line_[at] & 0xFF] != kNoTile;
      if (extra_row) fail(at, "expected the header of a case, but this is a row: one too many?");
      fail_unexpected(at, fmt::format("expected {}, found", field.name));
    }
    if (line_[at] == '-') fail(at, fmt::format("{} is negative", field.name));
    if (error != std::errc{}) fail(at, fmt::format("{} overflows 64 bits", field.name));
    at = text::skip_blanks(line_, end - line_.data());
  }
  if (at < line_.size()) {
    fail_unexpected(at, fmt::format("a {} header is {} numbers, but this one goes on with",
                                    dialect().name, fields.size()));
  }
}

void CaseScanner::require_side(const Field& side) const {
  if (side.value < 1 || side.value > kMaxSide) {
    fail(side.offset, fmt::format("{} is {}; it must be 1 to {}", side.name, side.value, kMaxSide));
  }
}

void CaseScanner::read_grid(const Field& rows, const Field& columns, Maze& maze) {
  require_side(rows);
  require_side(columns);
  maze.reshape(static_cast<int>(rows.value), static_cast<int>(columns.value), dialect().goal);
  const std::size_t width = maze.columns();
  for (int index = 0; index < maze.rows(); ++index) {
    const auto missing = [&] {
      return fmt::format("row {} is missing: the header on line {} announces {} rows", index + 1,
                         case_line_, maze.rows());
    };
    const std::span<Tile> row = maze.tiles().subspan(index * width, width);
    if (read_clean_row(lines_.peek(width), row)) {
      lines_.skip(width);
      continue;
    }
    if (!advance()) fail(0, missing());
    if (dialect().opens_case(line_)) fail(text::skip_blanks(line_), missing());
    require_width(read_cells(0, line_.size(), row), width, line_.size());
  }
  require_start();
}

// Nearly every row is nothing but tiles, and this sets the speed of reading.
bool CaseScanner::read_clean_row(std::string_view symbols, std::span<Tile> row) {
  if (symbols.size() != row.size()) return false;
  int starts = starts_;
  const auto look_up = [&](std::size_t begin, std::size_t end) {
#pragma GCC unroll 4
    for (std::size_t column = begin; column < end; ++column) {
      const auto byte = static_cast<unsigned char>(symbols[column]);
      row[column] = tile_of_[byte];
      starts += remark_of_[byte];
    }
  };
  std::size_t done = 0;
  if (row.size() >= 2 * sizeof(Block)) {
    const Block walls = Block{} + static_cast<signed char>(dialect().symbols.wall);
    const Block floors = Block{} + static_cast<signed char>(dialect().symbols.floor);
    for (; done + sizeof(Block) <= row.size(); done += sizeof(Block)) {
      if (!read_plain_block(&symbols[done], walls, floors, &row[done])) {
        look_up(done, done + sizeof(Block));
      }
    }
  }
  look_up(done, row.size());
  if (starts > 1) return false;
  starts_ = starts;
  return true;
}

std::size_t CaseScanner::read_cells(std::size_t begin, std::size_t end, std::span<Tile> row) {
  const int walkers = dialect().limits.four_walkers ? kMaxWalkers : 1;
  const std::string_view symbols = line_.substr(0, end);
  std::size_t cells = 0;
  for (std::size_t at = begin; (at = text::skip_blanks(symbols, at)) < end; ++at) {
    const auto byte = static_cast<unsigned char>(symbols[at]);
    if (remark_of_[byte] == kNoTile) {
      fail_unexpected(at, fmt::format("unknown {} tile", dialect().name));
    }
    if (cells == row.size()) fail(at, fmt::format("the row is longer than {} cells", row.size()));
    starts_ += remark_of_[byte];
    if (starts_ > walkers) {
      fail(at, fmt::format("too many starts: {} allows {}", dialect().name, walkers));
    }
    row[cells++] = tile_of_[byte];
  }
  return cells;
}

void CaseScanner::add_row(std::size_t begin, std::size_t end) {
  const std::size_t before = added_tiles_.size();
  if (before == 0) added_width_ = kMaxSide;
  if (before == added_width_ * kMaxSide) {
    fail(begin, fmt::format("the grid has more than {} rows", kMaxSide));
  }
  added_tiles_.resize(before + std::min(added_width_, end - begin));
  const std::size_t cells = read_cells(begin, end, std::span(added_tiles_).subspan(before));
  if (cells == 0) fail(begin, "the row is empty");
  if (before == 0) added_width_ = cells;
  require_width(cells, added_width_, end);
  added_tiles_.resize(before + cells);
}

void CaseScanner::finish_rows(Maze& maze) {
  require_start();
  maze.reshape(static_cast<int>(added_tiles_.size() / added_width_), static_cast<int>(added_width_),
               dialect().goal);
  std::ranges::copy(added_tiles_, maze.tiles().begin());
}

void CaseScanner::require_width(std::size_t cells, std::size_t width, std::size_t end) const {
  if (cells < width) fail(end, fmt::format("the row is short: {} of {} cells", cells, width));
}

void CaseScanner::require_start() const {
  if (starts_ == 0) fail_case(fmt::format("the maze has no start '{}'", dialect().symbols.start));
}

void CaseScanner::fail_case(std::string_view cause) const {
  throw InputError(options_.name, {.line = case_line_}, cause, case_text_);
}

void CaseScanner::note_skipped(std::string_view what) const {
  if (!options_.on_note) return;
  options_.on_note(fmt::format("{}:{}: skipped {} \"{}\"", options_.name, line_number(), what,
                               text::masked(line_.substr(text::skip_blanks(line_), 60))));
}

void CaseScanner::fail(std::size_t offset, std::string_view cause) const {
  const auto before = static_cast<std::int64_t>(text::count_characters(line_.substr(0, offset)));
  throw InputError(options_.name, {line_number_, before + 1}, cause, line_);
}

void CaseScanner::fail_unexpected(std::size_t offset, std::string_view what) const {
  const text::Character character = text::first_character(line_.substr(offset));
  fail(offset, fmt::format("{} {}{}", what, text::name_of(character),
                           hint_for(character, options_.dialect)));
}

}  // namespace keymaze
