/* HDU 1429: breadth-first search over (row, column, keys held), with a queue in an array. */
#include <stdio.h>
#include <string.h>

#define SIDE 20
#define KEY_SETS 1024

typedef struct {
  int x, y, keys, time;
} Node;

static const int dx[4] = {-1, 0, 1, 0};
static const int dy[4] = {0, 1, 0, -1};

static int n, m, deadline;
static char map[SIDE][SIDE + 1];
static char seen[SIDE][SIDE][KEY_SETS];
static Node queue[SIDE * SIDE * KEY_SETS];

static int bfs(Node start) {
  int head = 0, tail = 0;
  for (int x = 0; x < n; x++) memset(seen[x], 0, m * sizeof seen[x][0]);
  seen[start.x][start.y][0] = 1;
  queue[tail++] = start;
  while (head < tail) {
    Node now = queue[head++];
    if (now.time >= deadline) break;
    if (map[now.x][now.y] == '^') return now.time;
    for (int d = 0; d < 4; d++) {
      int x = now.x + dx[d], y = now.y + dy[d], keys = now.keys;
      if (x < 0 || x >= n || y < 0 || y >= m) continue;
      char c = map[x][y];
      if (c == '*') continue;
      if (c >= 'A' && c <= 'J' && !(keys & 1 << (c - 'A'))) continue;
      if (c >= 'a' && c <= 'j') keys |= 1 << (c - 'a');
      if (seen[x][y][keys]) continue;
      seen[x][y][keys] = 1;
      queue[tail++] = (Node){x, y, keys, now.time + 1};
    }
  }
  return -1;
}

int main(void) {
  while (scanf("%d %d %d", &n, &m, &deadline) == 3) {
    Node start = {0, 0, 0, 0};
    for (int x = 0; x < n; x++) {
      scanf("%s", map[x]);
      for (int y = 0; y < m; y++) {
        if (map[x][y] == '@') start.x = x, start.y = y;
      }
    }
    printf("%d\n", bfs(start));
  }
  return 0;
}
