// How far a search for every key may go before it gives up.
#pragma once

#include <cstdint>

namespace keymaze::collect {

struct Budget {
  std::int64_t states = 4'000'000;    ///< Bounds the memory, at under 100 bytes each.
  std::int64_t effort = 500'000'000;  ///< Bounds the time: cells and edges looked at.
};

}  // namespace keymaze::collect
