// Starts a program directly, with no shell, in a clean and repeatable state.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace keymaze::judge {

struct Command {
  std::vector<std::string> argv;         ///< A first word with no slash is looked up in $PATH.
  std::vector<std::string> environment;  ///< `NAME=value`, on top of ours.
  std::filesystem::path folder;          ///< Empty: the current one.
  std::optional<std::int64_t> stack_bytes;
  std::optional<std::int64_t> file_bytes;  ///< The largest file that it may write.
};

/// Starts the command on these standard streams, as the leader of a new session and a subreaper.
/// It is killed if the calling thread dies. Throws SetupError when it cannot be found or started.
pid_t spawn(const Command& command, const std::array<int, 3>& streams);

}  // namespace keymaze::judge
