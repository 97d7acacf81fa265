// Each command's arguments, and the function that carries it out.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "keymaze/cli.hpp"

namespace keymaze::cli {

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct DialectArguments {
  std::optional<std::string> name;
  int part = 1;
};

struct SolveArguments {
  DialectArguments dialect;
  std::string engine = "fast";
  bool route = false;
  bool json = false;
  std::string file = "-";
};

struct CheckArguments {
  DialectArguments dialect;
  std::optional<std::uint64_t> seed;
  std::optional<std::int64_t> cases;
  std::optional<double> budget;
  std::optional<int> jobs;
  std::optional<std::string> shard;
  std::optional<double> time_limit;
  std::optional<int> memory_limit;
  bool no_sanitize = false;
  std::vector<std::string> families;
  bool json = false;
  std::optional<std::string> junit;
  std::optional<std::string> html;
  std::string out = ".keymaze";
  std::optional<std::string> engine;
  std::optional<std::string> source;
  std::vector<std::string> command;
  std::vector<std::string> as_typed;  ///< The whole command line, for the line that repeats it.
};

struct ExplainArguments {
  DialectArguments dialect;
  std::optional<std::string> pitfall;
  std::optional<std::int64_t> case_number;
  std::optional<std::string> html;
  std::optional<std::string> file;
};

struct PitfallsArguments {
  DialectArguments dialect;
  bool json = false;
  bool matrix = false;
  std::vector<std::string> files;
};

struct GenerateArguments {
  DialectArguments dialect;
  std::vector<std::string> families;
  std::uint64_t seed = 1;
  std::optional<std::int64_t> cases;
  std::optional<int> side;
  std::optional<std::string> suite;
};

struct ValidateArguments {
  DialectArguments dialect;
  std::string file = "-";
};

Exit run_solve(const SolveArguments& arguments, const Console& console);
Exit run_check(const CheckArguments& arguments, const Console& console);
Exit run_explain(const ExplainArguments& arguments, const Console& console);
Exit run_pitfalls(const PitfallsArguments& arguments, const Console& console);
Exit run_generate(const GenerateArguments& arguments, const Console& console);
Exit run_validate(const ValidateArguments& arguments, const Console& console);

}  // namespace keymaze::cli
