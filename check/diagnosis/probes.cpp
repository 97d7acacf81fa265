#include "diagnosis/probes.hpp"

#include "keymaze/families.hpp"

namespace keymaze {

Batch probes(const Dialect& dialect, std::size_t count,
             const std::function<bool(const Maze&)>& wanted) {
  constexpr std::size_t kMostDraws = 2'000;
  // Mistakes that need a large maze or many colours are not the catalogue's, and would blur it.
  const int most_cells = dialect.limits.walled ? 81 : 49;
  Families families = default_families(dialect);
  for (const char* large : {"every-colour", "full-size", "word-edges"})
    std::erase(families, find_family(large));
  if (dialect.layout.one_case) count /= 4;

  Random random(0);
  Batch found;
  for (std::size_t draw = 0; draw < kMostDraws && found.size() < count; ++draw) {
    Maze maze = generate(dialect, *families[draw % families.size()], random.between(3, 6), random);
    if (maze.cells() <= most_cells && wanted(maze)) found.push_back(std::move(maze));
  }
  return found;
}

}  // namespace keymaze
