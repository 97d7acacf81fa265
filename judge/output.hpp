// Reads the answers in a program's output, as leniently as a judge does.
#pragma once

#include <string_view>

#include "keymaze/dialect.hpp"
#include "keymaze/subject.hpp"

namespace keymaze::judge {

/// The ending is `pass` or `bad_output`. `Reply::output` is left to the caller.
Reply read_output(const Dialect& dialect, std::string_view output, std::size_t mazes);

}  // namespace keymaze::judge
