#include <algorithm>

#include "keymaze/pitfalls.hpp"
#include "keymaze/reader.hpp"

namespace keymaze::pitfalls {

// Each names a function in mistakes/.
#define KEYMAZE_PITFALLS(ENTRY) \
  ENTRY(duplicate_key)          \
  ENTRY(door_revisit)           \
  ENTRY(unmarked_key_state)     \
  ENTRY(no_bounds_check)        \
  ENTRY(start_not_floor)        \
  ENTRY(merged_key_sets)        \
  ENTRY(key_consumed)           \
  ENTRY(key_erased)             \
  ENTRY(key_leak)               \
  ENTRY(state_leak)             \
  ENTRY(deadline_inclusive)     \
  ENTRY(one_exit_only)

#define KEYMAZE_DECLARE(name) Pitfall name();
#define KEYMAZE_CALL(name) name(),

KEYMAZE_PITFALLS(KEYMAZE_DECLARE)

std::span<const Pitfall> catalogue() {
  static const std::vector<Pitfall> all{KEYMAZE_PITFALLS(KEYMAZE_CALL)};
  return all;
}

std::vector<const Pitfall*> catalogue(const Dialect& dialect) {
  std::vector<const Pitfall*> found;
  for (const Pitfall& pitfall : catalogue()) {
    if (pitfall.applies_to(dialect)) found.push_back(&pitfall);
  }
  return found;
}

const Pitfall* find(std::string_view name) {
  const auto found = std::ranges::find(catalogue(), name, &Pitfall::name);
  return found == catalogue().end() ? nullptr : &*found;
}

bool Pitfall::applies_to(const Dialect& dialect) const {
  return std::ranges::count(witnesses, dialect.name, &Witness::dialect) > 0;
}

Batch Pitfall::witness(const Dialect& dialect) const {
  const auto found = std::ranges::find(witnesses, dialect.name, &Witness::dialect);
  if (found == witnesses.end()) return {};
  Batch mazes;
  for (const std::string_view rows : found->cases) {
    mazes.push_back(sketch(dialect, rows, found->deadline));
  }
  return mazes;
}

std::vector<Form> Pitfall::forms() const {
  std::vector<Form> all;
  for (Form form; form.variant < variants; ++form.variant) {
    do {
      all.push_back(form);
    } while (order_matters && std::ranges::next_permutation(form.order).found);
  }
  return all;
}

}  // namespace keymaze::pitfalls
