// Finds the few declarations in a Java source that decide how it is compiled and started.
#pragma once

#include <string>
#include <string_view>

namespace keymaze::judge {

/// A name is empty when there is no such declaration.
struct JavaOutline {
  std::string package;
  std::size_t package_end = 0;  ///< The offset past the package declaration.
  std::string public_type;      ///< javac wants the file to be named after it.
  std::string main_class;       ///< As `java` takes it: `contest.Outer$Inner`.
};

JavaOutline outline_java(std::string_view text);

}  // namespace keymaze::judge
