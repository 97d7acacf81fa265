// A fuzzer sees only crashes, so a broken promise is turned into one.
#pragma once

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace keymaze {

inline void require(bool holds, std::string_view complaint) {
  if (holds) return;
  std::cerr << "keymaze: " << complaint << '\n';
  std::abort();
}

}  // namespace keymaze
