// Builds C and C++: under the first setting that takes the source, and again with sanitizers.
#include <future>

#include <fmt/core.h>

#include "embedded/checked_gets.hpp"
#include "embedded/forced_headers.hpp"
#include "embedded/leetcode_cpp.hpp"
#include "languages/build.hpp"
#include "lines.hpp"
#include "sanitizer_report.hpp"

namespace keymaze::judge {
namespace {

struct Setting {
  std::string_view standard;
  bool forces_headers = false;
};

struct Language {
  Words compiler;
  std::string extension;
  std::vector<Setting> settings;  ///< In the order tried. No one of them serves all old programs.
};

Words sanitizer_flags() {
  // Left out: an array of length 0 made for the closing `0 0`, and memset or memcpy of no bytes at
  // null. Right programs do both, to no effect.
  return {"-O1",
          "-g1",
          "-fno-omit-frame-pointer",
          "-fsanitize=address,undefined",
          "-fno-sanitize=vla-bound,nonnull-attribute",
          "-fno-sanitize-recover=all",
          "-U_FORTIFY_SOURCE"};
}

std::string as_string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char byte : text) {
    const bool plain = byte >= ' ' && byte != '"' && byte != '\\';
    literal += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
  }
  return literal + '"';
}

/// A copy in which every message names the user's file and line, whatever its path holds.
std::string translation_unit(const Source& source) {
  std::string own =
      fmt::format("#line 1 {}\n{}\n\n", as_string_literal(source.path.string()), source.text);
  if (!source.is_leetcode_class) return own;
  return fmt::format("#line 1 \"<LeetCode driver>\"\n{}{}#line 1 \"<LeetCode driver>\"\n{}\n",
                     embedded::leetcode_cpp, own, "#undef main\nKEYMAZE_MAIN");
}

class Builder {
 public:
  Builder(const Source& source, Language language)
      : source_(source),
        language_(std::move(language)),
        unit_(folder().write("program" + language_.extension, translation_unit(source))) {}

  Build build(bool sanitize) const {
    const Setting usual = language_.settings.front();
    // The first setting nearly always serves, so its sanitizer build starts at once.
    std::future<bool> early;
    if (sanitize) early = std::async(std::launch::async, [&] { return build_sanitized(usual); });
    const Outcome first = compile(unit_, "plain", usual, {"-O2"});
    bool sanitized = sanitize && early.get();

    Build build{.plain = executable("plain", kNativeSpeed)};
    if (!first.succeeded()) {
      const Setting setting = build_with_fallback(first);
      build.notes.push_back(
          fmt::format("{} does not compile with -std={}; it was built with -std={}{}.",
                      source_.path.string(), usual.standard, setting.standard,
                      setting.forces_headers ? " and the common C headers forced in" : ""));
      sanitized = sanitize && build_sanitized(setting);
    }
    if (sanitized) {
      build.sanitized = executable("sanitized", kSanitizedSpeed);
    } else if (sanitize) {
      build.notes.emplace_back(
          "A build with ASan and UBSan cannot be made or started here, so undefined behaviour is "
          "not looked for.");
    }
    return build;
  }

 private:
  const ScratchFolder& folder() const { return *source_.build_folder; }

  Executable executable(std::string_view name, Speed speed) const {
    return {.command = {.argv = {folder().path() / name}},
            .speed = speed,
            .source = {source_.path, source_.path.filename()},
            .build_folder = source_.build_folder};
  }

  Outcome compile(const std::string& unit, std::string_view name, Setting setting,
                  Words flags) const {
    if (setting.forces_headers) {
      flags = joined(flags, {"-include", folder().write("forced.h", embedded::forced_headers)});
    }
    return run_tool(joined(joined(language_.compiler, flags),
                           {fmt::format("-std={}", setting.standard), "-DONLINE_JUDGE", "-iquote",
                            absolute(source_.path).parent_path(), unit, "-o",
                            folder().path() / name, "-lm", "-pthread"}),
                    source_);
  }

  /// When nothing serves, the first errors are the ones that the user would get too.
  Setting build_with_fallback(const Outcome& first) const {
    for (const Setting setting : std::span(language_.settings).subspan(1)) {
      if (compile(unit_, "plain", setting, {"-O2", "-Wfatal-errors"}).succeeded()) return setting;
    }
    const std::string empty = write_empty_program();
    const Outcome control = compile(empty, "empty", language_.settings.back(), {});
    if (control.succeeded()) throw CompileError(complaint_of(first));
    throw SetupError(fmt::format("{} cannot build even an empty program:\n{}",
                                 language_.compiler.front(), complaint_of(control)));
  }

  std::string write_empty_program() const {
    return folder().write("empty" + language_.extension, "int main(void) { return 0; }\n");
  }

  bool build_sanitized(Setting setting) const {
    Words flags = sanitizer_flags();
    if (contains(source_.text, "gets")) {
      flags.push_back(folder().write("gets" + language_.extension, embedded::checked_gets));
    }
    if (!compile(unit_, "sanitized", setting, flags).succeeded()) return false;
    if (!compile(write_empty_program(), "empty", {setting.standard}, sanitizer_flags())
             .succeeded()) {
      return false;
    }
    const Command empty{.argv = {folder().path() / "empty"},
                        .environment = sanitizer_environment(false)};
    return run_process(empty, "", {.seconds = 5, .memory_bytes = 512 * kMiB}).succeeded();
  }

  const Source& source_;
  Language language_;
  std::string unit_;
};

}  // namespace

Build build_c(const Source& source, const Limits& limits) {
  Language c{tool_from("CC", "cc"),
             ".c",
             {{"gnu17"}, {"gnu99"}, {"gnu89"}, {"gnu2x"}, {"gnu17", true}, {"gnu89", true}}};
  return Builder(source, std::move(c)).build(limits.sanitize);
}

Build build_cpp(const Source& source, const Limits& limits) {
  Language cpp{tool_from("CXX", "c++"), ".cpp"};
  if (source.is_leetcode_class) {
    cpp.settings = {{"gnu++20"}, {"gnu++2b"}, {"gnu++17"}, {"gnu++14"}};
  } else {
    cpp.settings = {{"gnu++20"}, {"gnu++17"},       {"gnu++14"},       {"gnu++11"},
                    {"gnu++98"}, {"gnu++20", true}, {"gnu++11", true}, {"gnu++98", true}};
  }
  return Builder(source, std::move(cpp)).build(limits.sanitize);
}

}  // namespace keymaze::judge
