// Mends a freshly drawn or freshly shrunk maze so that it keeps a dialect's limits.
#pragma once

#include "keymaze/dialect.hpp"

namespace keymaze {

/// Without the rows and columns of pure wall at its edges.
Maze cropped(const Maze& maze);

/// One more than the index of the maze's highest colour; 0 if it has no key or door.
int colours_in_use(const Maze& maze);

/// Adds the border or padding, and pairs keys with doors, as the dialect demands. The result may
/// still break a limit that has no harmless cure, such as a missing start.
Maze conformed(const Dialect& dialect, Maze maze);

}  // namespace keymaze
