// Key Task, exercise 3: this program has one mistake.
#include <stdio.h>

const int MAX_STATES = 100 * 100 * 16;

int n, m;
char cell[100 * 100];
int dist[MAX_STATES];
int fifo[MAX_STATES], head, tail;

void relax(int position, int mask, int d) {
  int state = position * 16 + mask;
  if (dist[state] >= 0) return;
  dist[state] = d;
  fifo[tail++] = state;
}

void try_move(int to, int mask, int d) {
  char c = cell[to];
  if (c == '.' || c == 'X') relax(to, mask, d);
  for (int k = 0; k < 4; k++) {
    if (c == "bgry"[k]) relax(to, mask | 1 << k, d);
    if (c == "BGRY"[k] && mask >> k & 1) relax(to, mask, d);
  }
}

int search() {
  head = tail = 0;
  for (int state = 0; state < n * m * 16; state++) dist[state] = -1;
  for (int position = 0; position < n * m; position++) {
    if (cell[position] == '*') relax(position, 0, 0);
  }
  while (head < tail) {
    int state = fifo[head++];
    int position = state / 16, mask = state % 16, d = dist[state];
    if (cell[position] == 'X') return d;
    if (position / m < n - 1) try_move(position + m, mask, d + 1);
    if (position / m > 0) try_move(position - m, mask, d + 1);
    if (position % m < m - 1) try_move(position + 1, mask, d + 1);
    if (position % m > 0) try_move(position - 1, mask, d + 1);
  }
  return -1;
}

int main() {
  while (scanf("%d%d", &n, &m) == 2 && n + m > 0) {
    for (int position = 0; position < n * m; position++) scanf(" %c", &cell[position]);
    int d = search();
    if (d >= 0) {
      printf("Escape possible in %d steps.\n", d);
    } else {
      printf("The poor student is trapped!\n");
    }
  }
  return 0;
}
