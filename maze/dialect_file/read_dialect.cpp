// From a dialect file's settings to a Dialect.
#include <array>
#include <cerrno>
#include <cstring>
#include <deque>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "dialect_file/choices.hpp"
#include "dialect_file/settings.hpp"
#include "keymaze/dialect_file.hpp"
#include "keymaze/dialect_text.hpp"
#include "line_source.hpp"
#include "text.hpp"

namespace keymaze {
namespace dialect_file {
namespace {

// Far more than any dialect needs, and too little to nest tables until the stack overflows.
constexpr std::size_t kMostBytes = 8'192;

constexpr auto kKnownKeys = std::to_array<std::string_view>({"name",
                                                             "goal",
                                                             "tiles.wall",
                                                             "tiles.floor",
                                                             "tiles.start",
                                                             "tiles.exit",
                                                             "tiles.keys",
                                                             "tiles.doors",
                                                             "input.cases",
                                                             "input.header",
                                                             "input.terminator",
                                                             "input.blank_line",
                                                             "input.format",
                                                             "output.steps",
                                                             "output.none",
                                                             "output.free_form",
                                                             "limits.min_side",
                                                             "limits.max_side",
                                                             "limits.exits",
                                                             "limits.max_cases",
                                                             "limits.seconds",
                                                             "limits.memory_mib",
                                                             "limits.pairs",
                                                             "limits.walled",
                                                             "limits.puzzle"});

class DialectBuilder {
 public:
  DialectBuilder(std::string_view toml, std::string_view file_name)
      : settings_(toml, file_name, kKnownKeys) {
    dialect_.storage = texts_;
    dialect_.name =
        keep(settings_.text("name").value_or(std::filesystem::path(file_name).stem().string()));
    dialect_.goal = settings_.choice<Goal>("goal", kGoalWords).value_or(Goal::reach_exit);
  }

  Dialect build() && {
    read_tiles();
    read_input();
    read_output();
    read_limits();
    if (const std::optional<DialectFault> fault = find_fault(dialect_))
      settings_.fail(fault->key, fault->cause);
    // A wrong guess at these would send a right program a file that it cannot read.
    require("input.cases", R"("one", "count", "to-end" or "terminator")");
    if (!dialect_.is_puzzle()) require("limits.max_side", "the most rows and columns");
    return std::move(dialect_);
  }

 private:
  std::string_view keep(std::string text) { return texts_->emplace_back(std::move(text)); }

  std::string_view text_or(std::string_view key, std::string_view usual) {
    return settings_.has(key) ? keep(*settings_.text(key)) : usual;
  }

  void require(std::string_view key, std::string_view meaning) const {
    const std::size_t dot = key.find('.');
    if (!settings_.has(key))
      settings_.fail(
          key, fmt::format("[{}] needs {}: {}", key.substr(0, dot), key.substr(dot + 1), meaning));
  }

  std::optional<char> tile(std::string_view key) const {
    const std::optional<std::string> symbol = settings_.text(key);
    if (!symbol) return std::nullopt;
    if (symbol->size() != 1)
      settings_.fail(key, fmt::format("a tile is one ASCII character, not \"{}\"", *symbol));
    return symbol->front();
  }

  void read_tiles() {
    require("tiles.start", "the tile on which the walker starts");
    require("tiles.keys", "one character for each colour");
    Symbols& symbols = dialect_.symbols;
    symbols.wall = tile("tiles.wall").value_or(symbols.wall);
    symbols.floor = tile("tiles.floor").value_or(symbols.floor);
    symbols.start = tile("tiles.start").value();
    symbols.exit = tile("tiles.exit");
    symbols.keys = text_or("tiles.keys", "");
    symbols.doors = text_or("tiles.doors", "");
  }

  void read_input() {
    Layout& layout = dialect_.layout;
    layout.format =
        settings_.choice<CaseFormat>("input.format", kFormatWords).value_or(layout.format);
    layout.header = text_or("input.header", "");
    if (settings_.has("input.header") && layout.header.empty()) {
      settings_.fail("input.header",
                     R"(the header is empty; for rows alone, say format = "bare-grid")");
    }
    dialect_.has_deadline = layout.header.find(kDeadlinePlaceholder) != std::string_view::npos;
    dialect_.limits.square = layout.header.find(kSidePlaceholder) != std::string_view::npos;

    const std::optional<Cases> cases = settings_.choice<Cases>("input.cases", kCasesWords);
    layout.one_case = cases == Cases::one;
    layout.counted = cases == Cases::count;
    if (cases == Cases::terminator) require("input.terminator", R"(the last line, such as "0 0")");
    if (settings_.has("input.terminator")) {
      if (cases && cases != Cases::terminator)
        settings_.fail("input.terminator", R"(a terminator needs cases = "terminator")");
      layout.terminator = keep(*settings_.text("input.terminator") + '\n');
    }

    if (settings_.has_text("input.blank_line")) {
      if (settings_.text("input.blank_line") != "between")
        settings_.fail("input.blank_line", R"(blank_line must be true, false or "between")");
      layout.between_cases = "\n";
    } else if (settings_.boolean("input.blank_line") == true) {
      layout.after_case = "\n";
    }
  }

  void read_output() {
    AnswerText& answers = dialect_.answers;
    answers.steps = text_or("output.steps", answers.steps);
    answers.none = text_or("output.none", answers.none);
    answers.free_form = settings_.boolean("output.free_form") == true;
  }

  void read_limits() {
    Limits& limits = dialect_.limits;
    if (settings_.boolean("limits.puzzle") == true) {
      limits = aoc2019_18().limits;
      for (const char* key :
           {"limits.min_side", "limits.max_side", "limits.pairs", "limits.walled"}) {
        if (settings_.has(key)) settings_.fail(key, "puzzle = true sets this limit already");
      }
    } else {
      limits.min_side = settings_.integer("limits.min_side").value_or(limits.min_side);
      // `build` refuses a missing max_side, but last, so that faults with a line number come first.
      limits.max_side = settings_.integer("limits.max_side").value_or(std::max(limits.min_side, 5));
      limits.pairing =
          settings_.choice<Pairing>("limits.pairs", kPairsWords).value_or(limits.pairing);
      limits.walled = settings_.boolean("limits.walled") == true;
    }
    if (dialect_.goal == Goal::reach_exit) {
      const Exits exits = settings_.choice<Exits>("limits.exits", kExitsWords).value_or(Exits::one);
      limits.one_exit = exits == Exits::one;
      limits.needs_exit = exits == Exits::one_or_more;
    } else if (settings_.has("limits.exits") && !dialect_.symbols.exit) {
      settings_.fail("limits.exits", R"(with goal = "all-keys" there are no exits)");
    }
    limits.max_cases = settings_.integer("limits.max_cases");
    limits.seconds = settings_.number("limits.seconds");
    limits.memory_mib = settings_.integer("limits.memory_mib");
  }

  Settings settings_;
  // A deque, since adding a text must not move the others.
  std::shared_ptr<std::deque<std::string>> texts_ = std::make_shared<std::deque<std::string>>();
  Dialect dialect_;
};

/// Any encoding and line ends that a maze file may have, and the spaces and fences of web pages.
Dialect read_stream(std::istream& input, const std::string& file_name) {
  LineSource lines(input, file_name);
  std::string toml;
  while (const std::optional<std::string_view> line = lines.next()) {
    if (!line->starts_with("```")) toml += text::with_plain_spaces(*line);
    toml += '\n';
    if (toml.size() > kMostBytes) {
      throw InputError(file_name, {.line = lines.number()},
                       fmt::format("a dialect file has at most {} bytes", kMostBytes));
    }
  }
  return DialectBuilder(toml, file_name).build();
}

}  // namespace
}  // namespace dialect_file

Dialect load_dialect(const std::filesystem::path& file) {
  std::ifstream input(file, std::ios::binary);
  if (!input)
    throw InputError(file.string(), {},
                     fmt::format("the file cannot be read: {}", std::strerror(errno)));
  return dialect_file::read_stream(input, file.string());
}

Dialect read_dialect(std::string_view toml, std::string_view file_name) {
  std::istringstream input{std::string(toml)};
  return dialect_file::read_stream(input, std::string(file_name));
}

}  // namespace keymaze
