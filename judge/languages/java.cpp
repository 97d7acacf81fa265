// Builds a Java source, whatever its file, class and package are called.
#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "embedded/leetcode_java.hpp"
#include "embedded/leetcode_java_pair.hpp"
#include "languages/build.hpp"
#include "languages/java_outline.hpp"
#include "lines.hpp"

namespace keymaze::judge {
namespace {

/// On one line, so that the user's lines keep their numbers.
constexpr std::string_view kLeetCodeImports =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
    "import java.util.stream.*; import javafx.util.*; ";

constexpr std::int64_t kJvmBytes = 256 * kMiB;
constexpr int kLargestStackMib = 1024;  // The JVM refuses more.

/// Both tools come from one JDK when $JAVA_HOME names it.
std::string jdk_tool(const char* name) {
  const char* home = std::getenv("JAVA_HOME");
  if (home == nullptr) return name;
  const auto tool = std::filesystem::path(home) / "bin" / name;
  std::error_code ignored;
  return exists(tool, ignored) ? absolute(tool).string() : name;
}

/// The class path is an empty one, so that javac looks at no file but these.
Outcome compile(const Source& source, const Words& files, const char* encoding) {
  const std::string folder = source.build_folder->path();
  return run_tool(
      joined({jdk_tool("javac"), "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
              "-J-XX:-UsePerfData", "-J-Duser.language=en", "-XDstringConcat=inline", "-proc:none",
              "-encoding", encoding, "-cp", folder + "/nothing", "-d", folder},
             files),
      source);
}

Words java_command(const Source& source, const Limits& limits, const std::string& main_class) {
  return {jdk_tool("java"),
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:-UsePerfData",
          "-XX:+DisplayVMOutputToStderr",
          fmt::format("-Xmx{}m", std::max(limits.memory_mib, 8)),
          fmt::format("-Xss{}m", std::min(limits.memory_mib, kLargestStackMib)),
          "-DONLINE_JUDGE=true",
          "-cp",
          source.build_folder->path(),
          main_class};
}

}  // namespace

Build build_java(const Source& source, const Limits& limits) {
  const ScratchFolder& folder = *source.build_folder;
  JavaOutline outline = outline_java(source.text);
  const std::string name = (outline.public_type.empty() ? "Main" : outline.public_type) + ".java";
  std::string text = source.text;
  Words files;
  if (source.is_leetcode_class) {
    // The driver is in no package, so the class leaves its own.
    const auto lines = std::ranges::count(text.substr(0, outline.package_end), '\n');
    text.replace(0, outline.package_end, std::string(lines, '\n').append(kLeetCodeImports));
    files = {folder.write("LeetCodeDriver.java", embedded::leetcode_java),
             folder.write("Pair.java", embedded::leetcode_java_pair)};
    outline.main_class = "LeetCodeDriver";
  }
  const std::string copy = folder.write(name, text);
  files.insert(files.begin(), copy);

  Outcome outcome = compile(source, files, "UTF-8");
  // Latin-1 takes any bytes, which serves for comments in GBK and the like.
  if (contains(outcome.errors, "unmappable character")) {
    outcome = compile(source, files, "ISO-8859-1");
  }
  if (!outcome.succeeded()) {
    const std::string complaint = replace_all(complaint_of(outcome), copy, source.path.string());
    throw CompileError(replace_all(complaint, kLeetCodeImports, ""));
  }
  if (outline.main_class.empty()) {
    throw CompileError(source.path.string() + ": error: no class has a main method\n");
  }
  return {.plain = {.command = {.argv = java_command(source, limits, outline.main_class)},
                    .speed = kJavaSpeed,
                    .source = {source.path, name},
                    .build_folder = source.build_folder,
                    .runtime_bytes = kJvmBytes}};
}

}  // namespace keymaze::judge
