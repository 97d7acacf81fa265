// From the names on a command line to the things named. Each throws UsageError with the choices.
#pragma once

#include <string>
#include <vector>

#include "commands.hpp"
#include "keymaze/engines.hpp"
#include "keymaze/families.hpp"

namespace keymaze::cli {

std::string dialect_choices();
std::string family_choices();

/// Null when none is named.
const Dialect* named_dialect(const DialectArguments& arguments);

/// The name `all` stands for every family that applies.
Families named_families(const Dialect& dialect, const std::vector<std::string>& names);

MakeSolver named_engine(const std::string& name, Routes routes = Routes::skip);
const pitfalls::Pitfall& named_pitfall(const std::string& name);

}  // namespace keymaze::cli
