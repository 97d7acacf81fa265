"""LeetCode 864: breadth-first search over (row, column, keys held as a bit mask)."""

from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        rows, columns = len(grid), len(grid[0])
        tiles = "".join(grid)
        every_key = (1 << sum(tile.islower() for tile in tiles)) - 1
        start = (*divmod(tiles.index("@"), columns), 0)
        distance = {start: 0}
        queue = deque([start])
        while queue:
            r, c, keys = state = queue.popleft()
            if keys == every_key:
                return distance[state]
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= nr < rows and 0 <= nc < columns):
                    continue
                tile, held = grid[nr][nc], keys
                if tile == "#":
                    continue
                if tile.isupper() and not held >> (ord(tile) - ord("A")) & 1:
                    continue
                if tile.islower():
                    held |= 1 << (ord(tile) - ord("a"))
                if (nr, nc, held) not in distance:
                    distance[nr, nc, held] = distance[state] + 1
                    queue.append((nr, nc, held))
        return -1
