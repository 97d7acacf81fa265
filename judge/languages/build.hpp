// Turns a source file into something to run. Each language has one file here.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "keymaze/judge.hpp"
#include "program_subject.hpp"

namespace keymaze::judge {

struct Source {
  std::filesystem::path path;  ///< As the user gave it.
  std::string text;            ///< Without a byte order mark; in any encoding.
  /// A `class Solution` as it stands in LeetCode's editor, which needs a driver.
  bool is_leetcode_class = false;
  std::shared_ptr<const ScratchFolder> build_folder;
};

struct Build {
  Executable plain;
  std::optional<Executable> sanitized;
  std::vector<std::string> notes;
};

Build build_c(const Source& source, const Limits& limits);
Build build_cpp(const Source& source, const Limits& limits);
Build build_python(const Source& source, const Limits& limits);
Build build_java(const Source& source, const Limits& limits);

using Words = std::vector<std::string>;

Words joined(Words first, const Words& second);

/// The command in an environment variable such as `CXX="ccache g++"`, or else the usual one.
Words tool_from(const char* variable, const char* usual);

/// Runs a compiler in the current folder, with its temporary files in the build folder.
Outcome run_tool(const Words& argv, const Source& source);

/// What a compiler that failed has to say.
std::string complaint_of(const Outcome& outcome);

}  // namespace keymaze::judge
