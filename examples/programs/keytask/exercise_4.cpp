// Key Task, exercise 4: this program has one mistake.
#include <iostream>
#include <string>
#include <vector>

struct Walker {
  int r, c;
  unsigned keys;
};

class Labyrinth {
 public:
  Labyrinth(int rows, int cols)
      : tiles_(rows + 2, std::vector<char>(cols + 2)),
        known_(rows + 2, std::vector<unsigned>(cols + 2)) {
    for (int r = 1; r <= rows; ++r) {
      for (int c = 1; c <= cols; ++c) {
        std::cin >> tiles_[r][c];
        if (tiles_[r][c] == '*') wave_.push_back({r, c, 0});
      }
    }
  }

  // The number of steps to an exit, or 0.
  int flood() {
    for (int steps = 1; !wave_.empty(); ++steps) {
      std::vector<Walker> last;
      last.swap(wave_);
      for (const Walker& w : last) {
        if (enter(w.r, w.c - 1, w.keys) || enter(w.r, w.c + 1, w.keys) ||
            enter(w.r - 1, w.c, w.keys) || enter(w.r + 1, w.c, w.keys)) {
          return steps;
        }
      }
    }
    return 0;
  }

 private:
  static unsigned bit(char tile, const std::string& letters) {
    const std::size_t at = letters.find(tile);
    return at == std::string::npos ? 0 : 1u << at;
  }

  // True when the cell is an exit.
  bool enter(std::size_t r, std::size_t c, unsigned keys) {
    if (r >= tiles_.size() || c >= tiles_[r].size()) return false;
    const char tile = tiles_[r][c];
    if (tile == '#' || (bit(tile, "RGBY") & ~keys) != 0) return false;
    keys |= bit(tile, "rgby");
    if ((known_[r][c] >> keys & 1) == 0) wave_.push_back({int(r), int(c), keys});
    known_[r][c] |= 1u << keys;
    return tile == 'X';
  }

  std::vector<std::vector<char>> tiles_;
  std::vector<std::vector<unsigned>> known_;  // One bit for each of the 16 key sets.
  std::vector<Walker> wave_;
};

int main() {
  int rows, cols;
  while (std::cin >> rows >> cols, rows != 0) {
    if (const int steps = Labyrinth(rows, cols).flood()) {
      std::cout << "Escape possible in " << steps << " steps." << std::endl;
    } else {
      std::cout << "The poor student is trapped!" << std::endl;
    }
  }
}
