"""Key Task: breadth-first search over (row, column, keys held), one distance at a time."""

import sys

State = tuple[int, int, frozenset[str]]


def escape(grid: list[str]) -> int | None:
    tiles = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}
    frontier: list[State] = [(r, c, frozenset()) for (r, c), tile in tiles.items() if tile == "*"]
    seen = set(frontier)
    steps = 0
    while frontier:
        steps += 1
        following: list[State] = []
        for r, c, keys in frontier:
            for cell in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                tile = tiles.get(cell, "#")
                if tile == "X":
                    return steps
                if tile == "#" or (tile in "BYRG" and tile.lower() not in keys):
                    continue
                state = (*cell, keys | {tile} if tile in "byrg" else keys)
                if state not in seen:
                    seen.add(state)
                    following.append(state)
        frontier = following
    return None


def main() -> None:
    words = iter(sys.stdin.read().split())
    while (rows := int(next(words))) > 0:
        next(words)
        steps = escape([next(words) for _ in range(rows)])
        if steps is None:
            print("The poor student is trapped!")
        else:
            print(f"Escape possible in {steps} steps.")


if __name__ == "__main__":
    main()
