"""Runs the LeetCode solution in the file argv[1] on each JSON line of stdin."""

import importlib
import json
import os
import sys
from types import ModuleType
from typing import Any

# LeetCode imports these and all of their names. Where names clash, the later module wins.
PROVIDED = (
    "typing string re collections heapq bisect copy math random itertools functools operator "
    "io sys json builtins"
).split()
RECURSION_LIMIT = 550_000


def provided_names() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in PROVIDED}
    names: dict[str, Any] = {}
    for module in modules.values():
        public = [name for name in vars(module) if not name.startswith("_")]
        names.update((name, getattr(module, name)) for name in getattr(module, "__all__", public))
    return {**names, **modules}


def load(path: str) -> ModuleType:
    module = sys.modules["solution"] = ModuleType("solution")
    vars(module).update(provided_names(), __file__=path)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    try:
        exec(code, vars(module))
    except SystemExit:
        pass  # The file ends with a main of its own.
    return module


def main() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    with open("/proc/self/fd/0", encoding="ascii") as cases:
        grids = [json.loads(line) for line in cases]
    sys.setrecursionlimit(RECURSION_LIMIT)
    solution = load(sys.argv[1])
    for grid in grids:
        print(solution.Solution().shortestPathAllKeys(grid), file=answers, flush=True)


if __name__ == "__main__":
    main()
