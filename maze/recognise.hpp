// Whether a case begins on a line of a pasted file, and in which dialect.
#pragma once

#include <optional>

#include "case_scanner.hpp"

namespace keymaze {

struct CaseStart {
  const Dialect* dialect = nullptr;
  std::size_t offset = 0;  ///< Past a title on the header's own line.
};

/// Whether a case begins on the scanner's line. Until the scanner has a dialect, every built-in one
/// is tried. It looks ahead, but never past that case.
std::optional<CaseStart> find_case_start(CaseScanner& scanner);

}  // namespace keymaze
