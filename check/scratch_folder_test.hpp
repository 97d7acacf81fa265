#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace keymaze {

/// An empty folder that is removed at the end of a test. Its name has a space and a quote.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("keymaze's test " + std::to_string(std::random_device()()));
};

}  // namespace keymaze
