// The catalogue of classic mistakes. Each is one file under pitfalls/mistakes/.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "keymaze/dialect.hpp"
#include "keymaze/search.hpp"

namespace keymaze::pitfalls {

struct Lesson {
  std::string_view belief;   ///< What the author wrongly took to be true.
  std::string_view symptom;  ///< How it shows on a judge.
  std::string_view fix;
};

/// The smallest known input on which the pitfall's own form fails.
struct Witness {
  std::string_view dialect;
  std::vector<std::string_view> cases;  ///< As `sketch` takes them.
  Deadline deadline;
};

struct Pitfall {
  std::string_view name;
  std::string_view summary;
  Lesson lesson;
  std::vector<Witness> witnesses;  ///< One for each dialect in which the mistake can be made.
  /// `Form{}` is the catalogue's own form.
  std::unique_ptr<Search> (*make)(Form form) = nullptr;
  int variants = 1;
  bool order_matters = false;  ///< Whether its answers depend on `Form::order`.

  bool applies_to(const Dialect& dialect) const;
  /// Whether it shows only after an earlier case.
  bool spans_cases() const { return witnesses.front().cases.size() > 1; }
  /// Empty where the pitfall does not apply.
  Batch witness(const Dialect& dialect) const;
  /// Every form that can answer differently, the catalogue's own first.
  std::vector<Form> forms() const;
};

std::span<const Pitfall> catalogue();

/// Those that apply to the dialect, in the same order.
std::vector<const Pitfall*> catalogue(const Dialect& dialect);

/// Null when there is none of that name.
const Pitfall* find(std::string_view name);

/// Tests "visited" with the keys held before a pickup and marks it with those held after. Its
/// answers are right, so it is not in the catalogue: only a count of its work gives it away.
std::unique_ptr<Search> make_wasteful_search();

}  // namespace keymaze::pitfalls
