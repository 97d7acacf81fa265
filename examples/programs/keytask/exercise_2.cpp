// Key Task, exercise 2: this program has one mistake.
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

using Ring = set<char>;
using Situation = tuple<int, int, Ring>;

bool step_onto(char tile, Ring& ring) {
  switch (tile) {
    case '#':
      return false;
    case 'B':
    case 'Y':
    case 'R':
    case 'G':
      return ring.count(tile - 'A' + 'a') > 0;
    case 'b':
    case 'y':
    case 'r':
    case 'g':
      return ring.insert(tile).second;
    default:
      return true;
  }
}

string solve(const vector<string>& plan, Situation start) {
  map<Situation, int> distance{{start, 0}};
  for (deque<Situation> open{start}; !open.empty(); open.pop_front()) {
    const auto [y, x, ring] = open.front();
    const int steps = distance[open.front()];
    if (plan[y][x] == 'X') return "Escape possible in " + to_string(steps) + " steps.";
    for (auto [ny, nx] : {pair(y - 1, x), pair(y, x + 1), pair(y + 1, x), pair(y, x - 1)}) {
      Ring next_ring = ring;
      if (!step_onto(plan[ny][nx], next_ring)) continue;
      const Situation next{ny, nx, next_ring};
      if (distance.emplace(next, steps + 1).second) open.push_back(next);
    }
  }
  return "The poor student is trapped!";
}

int main() {
  for (int height, width; cin >> height >> width && height != 0;) {
    vector<string> plan(height + 2, string(width + 2, '#'));
    Situation start;
    for (int y = 1; y <= height; y++) {
      for (int x = 1; x <= width; x++) {
        cin >> plan[y][x];
        if (plan[y][x] == '*') start = {y, x, Ring()};
      }
    }
    cout << solve(plan, start) << '\n';
  }
}
