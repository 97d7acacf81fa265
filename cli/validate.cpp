#include "keymaze/validate.hpp"

#include <ostream>

#include <fmt/core.h>

#include "input.hpp"
#include "keymaze/prose.hpp"
#include "lookup.hpp"

namespace keymaze::cli {

Exit run_validate(const ValidateArguments& arguments, const Console& console) {
  Input input(arguments.file, named_dialect(arguments.dialect), console);
  try {
    const ValidFile file = validate(input.stream(), input.options());
    console.out << fmt::format("{}: valid {}, {}\n", printable(input.options().name),
                               file.dialect->name, counted(file.cases, "case"));
    return Exit::fine;
  } catch (const InputError& fault) {
    console.err << printable(fault.what()) << '\n';
    return Exit::at_fault;
  }
}

}  // namespace keymaze::cli
