// Picks what tells the cause out of a failed program's stderr.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace keymaze::judge {

/// The user's file, under both of its names. Empty for a command.
struct SourceName {
  std::string shown;   ///< As the user gave it.
  std::string traced;  ///< The last part of its path in stack traces.
};

/// Remarks: the uncaught exception and the user's line, or else the last lines.
std::vector<std::string> last_words(std::string_view errors, const SourceName& source);

/// Whether the program ended because an allocation failed.
bool ran_out_of_memory(std::string_view errors);

/// "SIGSEGV", with its usual cause where it has one.
std::string describe_signal(int number);

}  // namespace keymaze::judge
