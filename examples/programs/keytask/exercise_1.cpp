// Key Task, exercise 1: this program has one mistake.
#include <cstdio>
#include <cstring>
#include <queue>

struct Node {
  int x, y, keys, time;
};

const char* const KEYS = "byrg";
const char* const DOORS = "BYRG";
const int dx[] = {0, 0, 1, -1};
const int dy[] = {1, -1, 0, 0};

int R, C;
char maze[105][105];
bool visited[105][105];

int bfs(int sx, int sy) {
  std::memset(visited, 0, sizeof visited);
  std::queue<Node> q;
  q.push({sx, sy, 0, 0});
  visited[sx][sy] = true;
  while (!q.empty()) {
    Node now = q.front();
    q.pop();
    for (int i = 0; i < 4; i++) {
      Node next = {now.x + dx[i], now.y + dy[i], now.keys, now.time + 1};
      if (next.x < 0 || next.x >= R || next.y < 0 || next.y >= C) continue;
      char c = maze[next.x][next.y];
      if (c == '#' || visited[next.x][next.y]) continue;
      if (c == 'X') return next.time;
      const char* door = std::strchr(DOORS, c);
      if (door && !(next.keys & 1 << (door - DOORS))) continue;
      if (const char* key = std::strchr(KEYS, c)) next.keys |= 1 << (key - KEYS);
      visited[next.x][next.y] = true;
      q.push(next);
    }
  }
  return -1;
}

int main() {
  while (std::scanf("%d %d", &R, &C) == 2 && R) {
    int sx = 0, sy = 0;
    for (int i = 0; i < R; i++) {
      std::scanf("%s", maze[i]);
      if (const char* start = std::strchr(maze[i], '*')) sx = i, sy = start - maze[i];
    }
    int answer = bfs(sx, sy);
    if (answer == -1) {
      std::puts("The poor student is trapped!");
    } else {
      std::printf("Escape possible in %d steps.\n", answer);
    }
  }
}
