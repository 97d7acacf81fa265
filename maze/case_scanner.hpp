// What a dialect's reader is built from: lines that are not blank, headers of numbers, rows of
// tiles, and errors that point at a place.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "keymaze/reader.hpp"
#include "line_source.hpp"

namespace keymaze {

/// One number of a header line.
struct Field {
  std::string_view name;
  std::int64_t value = 0;
  std::size_t offset = 0;
};

/// Whether the line is exactly `count` words, each of which begins like a number.
bool is_header(std::string_view line, std::size_t count);

class CaseScanner {
 public:
  /// Skips a title and settles the dialect.
  CaseScanner(std::istream& input, ReadOptions options);

  const Dialect& dialect() const { return *options_.dialect; }

  /// Moves to the next line that is not blank. False at the end of the input.
  bool advance();
  std::string_view line() const { return line_; }
  std::int64_t line_number() const { return line_number_; }

  /// Marks the current line as the first of a case.
  void begin_case();
  std::int64_t case_line() const { return case_line_; }

  /// Reads the current line as exactly these numbers.
  void read_header(std::span<Field> fields);

  /// Reads the rows that a header announced.
  void read_grid(const Field& rows, const Field& columns, Maze& maze);

  /// For grids with no header: adds the cells in `line()[begin, end)` as one more row.
  void add_row(std::size_t begin, std::size_t end);
  /// Makes a maze of the rows added since `begin_case`.
  void finish_rows(Maze& maze);
  int starts_seen() const { return starts_; }

  /// Tells the user that the current line is left out.
  void note_skipped(std::string_view what) const;

  /// Throws an InputError that points at a byte offset in the current line.
  [[noreturn]] void fail(std::size_t offset, std::string_view cause) const;
  /// The same for the first line of the current case.
  [[noreturn]] void fail_case(std::string_view cause) const;
  /// The same for a character that does not belong there: names it and adds a hint.
  [[noreturn]] void fail_unexpected(std::size_t offset, std::string_view what) const;

 private:
  struct HeldLine {
    std::string text;
    std::int64_t number = 0;
  };

  void find_first_case();
  /// The dialect whose first case could begin on the current line, or null.
  const Dialect* recognise();
  /// Makes the next `advance` give the current line again.
  void put_back();
  void require_side(const Field& side) const;
  bool read_clean_row(std::string_view symbols, std::span<Tile> row);
  /// Reads `line()[begin, end)` into `row` and returns how many cells there were.
  std::size_t read_cells(std::size_t begin, std::size_t end, std::span<Tile> row);
  void require_width(std::size_t cells, std::size_t width, std::size_t end) const;
  void require_start() const;

  ReadOptions options_;
  LineSource lines_;
  std::string_view line_;
  std::int64_t line_number_ = 0;
  std::vector<HeldLine> put_back_;  // the next line last
  std::string held_;                // what `line_` views after a line was put back
  std::int64_t case_line_ = 0;
  std::string case_text_;

  std::array<Tile, 256> tile_of_{};
  // Summed over a row: 1 for the start symbol, kNoTile for a byte that is no tile.
  std::array<std::uint16_t, 256> remark_of_{};
  int starts_ = 0;
  std::vector<Tile> added_tiles_;
  std::size_t added_width_ = 0;
};

}  // namespace keymaze
