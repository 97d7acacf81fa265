// Key Task, exercise 5: this program has one mistake.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Point {
  int row, col, state, step;
};

int rows, cols, colour[128];
char g[102][102];
bool vis[102][102][16];
int dir[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

bool inside(const Point& p) { return 1 <= p.row && p.row <= rows && 1 <= p.col && p.col <= cols; }

void solve(Point start) {
  queue<Point> que;
  que.push(start);
  vis[start.row][start.col][0] = true;
  for (; !que.empty(); que.pop()) {
    for (auto& d : dir) {
      Point p = que.front();
      p.row += d[0], p.col += d[1], p.step++;
      if (!inside(p)) continue;
      int ch = g[p.row][p.col];
      if (ch == 'X') {
        printf("Escape possible in %d steps.\n", p.step);
        return;
      } else if (ch >= 'a' && ch <= 'z') {
        p.state |= colour[ch];
        vis[p.row][p.col][p.state] = true;
        que.push(p);
      } else if (ch == '.' || ch == '*' || (p.state & colour[ch])) {
        if (vis[p.row][p.col][p.state]) continue;
        vis[p.row][p.col][p.state] = true;
        que.push(p);
      }
    }
  }
  printf("The poor student is trapped!\n");
}

int main() {
  colour['b'] = colour['B'] = 1;
  colour['y'] = colour['Y'] = 2;
  colour['r'] = colour['R'] = 4;
  colour['g'] = colour['G'] = 8;
  while (scanf("%d%d", &rows, &cols) != EOF && (rows || cols)) {
    Point start = {};
    for (int i = 1; i <= rows; i++) {
      scanf("%s", g[i] + 1);
      memset(vis[i], false, sizeof vis[i]);
      for (int j = 1; j <= cols; j++) {
        if (g[i][j] == '*') start.row = i, start.col = j;
      }
    }
    solve(start);
  }
}
