"""Advent of Code 2019 day 18, one walker or four: Dijkstra's algorithm from key to key."""

import heapq
import sys
from collections import deque
from collections.abc import Iterator
from functools import cache

Cell = tuple[int, int]

TILES = {(r, c): tile for r, row in enumerate(sys.stdin) for c, tile in enumerate(row.strip())}


def neighbours(cell: Cell) -> Iterator[Cell]:
    r, c = cell
    return (near for near in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if TILES[near] != "#")


@cache
def nearest_letters(start: Cell) -> list[tuple[Cell, int]]:
    """The keys and doors that can be reached without crossing another, and how far they are."""
    distance = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for near in neighbours(cell):
            if near not in distance:
                distance[near] = distance[cell] + 1
                if not TILES[near].isalpha():
                    queue.append(near)
    return [(cell, steps) for cell, steps in distance.items() if TILES[cell].isalpha()]


@cache
def new_keys(start: Cell, held: frozenset[str]) -> list[tuple[Cell, int]]:
    """The keys that a walker can fetch next, and how far they are."""
    found = []
    done = set()
    heap = [(0, start)]
    while heap:
        steps, cell = heapq.heappop(heap)
        if cell in done:
            continue
        done.add(cell)
        tile = TILES[cell]
        if not tile.isalpha() or tile.lower() in held:
            for near, more in nearest_letters(cell):
                heapq.heappush(heap, (steps + more, near))
        elif tile.islower():
            found.append((cell, steps))
    return found


def collect_all() -> int:
    every_key = frozenset(tile for tile in TILES.values() if tile.islower())
    starts = tuple(cell for cell, tile in TILES.items() if tile == "@")
    done = set()
    heap = [(0, starts, frozenset[str]())]
    while heap:
        steps, walkers, held = heapq.heappop(heap)
        if held == every_key:
            return steps
        if (walkers, held) in done:
            continue
        done.add((walkers, held))
        for index, walker in enumerate(walkers):
            for cell, more in new_keys(walker, held):
                moved = (*walkers[:index], cell, *walkers[index + 1 :])
                heapq.heappush(heap, (steps + more, moved, held | {TILES[cell]}))
    return -1


print(collect_all())
