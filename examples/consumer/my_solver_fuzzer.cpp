#include <keymaze/check.hpp>

#include "my_solver.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return keymaze::fuzz_one_input(keymaze::keytask(), escape, {data, size});
}
