// Key Task: breadth-first search over (row, column, keys held).
#include <cctype>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State {
  int row, column, keys, steps;
};

const int kRowStep[] = {-1, 1, 0, 0};
const int kColumnStep[] = {0, 0, -1, 1};

int colour_bit(char tile) {
  const std::size_t colour = std::string("byrg").find(static_cast<char>(std::tolower(tile)));
  return colour == std::string::npos ? 0 : 1 << colour;
}

int escape(const std::vector<std::string>& grid, int rows, int columns) {
  std::vector<bool> seen(rows * columns * 16);
  std::queue<State> queue;
  const auto visit = [&](State state) {
    const int index = (state.row * columns + state.column) * 16 + state.keys;
    if (seen[index]) return;
    seen[index] = true;
    queue.push(state);
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (grid[row][column] == '*') visit({row, column, 0, 0});
    }
  }
  while (!queue.empty()) {
    const State state = queue.front();
    queue.pop();
    if (grid[state.row][state.column] == 'X') return state.steps;
    for (int way = 0; way < 4; ++way) {
      const int row = state.row + kRowStep[way];
      const int column = state.column + kColumnStep[way];
      if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
      const char tile = grid[row][column];
      if (tile == '#') continue;
      if (std::isupper(tile) && (colour_bit(tile) & ~state.keys)) continue;
      visit({row, column, state.keys | colour_bit(tile), state.steps + 1});
    }
  }
  return -1;
}

int main() {
  int rows, columns;
  while (std::cin >> rows >> columns && rows > 0) {
    std::vector<std::string> grid(rows);
    for (std::string& row : grid) std::cin >> row;
    const int steps = escape(grid, rows, columns);
    if (steps < 0) {
      std::cout << "The poor student is trapped!\n";
    } else {
      std::cout << "Escape possible in " << steps << " steps.\n";
    }
  }
}
