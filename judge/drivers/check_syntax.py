"""Compiles the file argv[1] without running it, and prints how to start it.

The last two lines are the path of this interpreter and its flags.
"""

import ast
import sys
import traceback

SYNTAX_ERROR_STATUS = 65

# What the site module defines, and what could import a package without an import statement.
SITE_NAMES = {"exit", "quit", "help", "site", "importlib", "__import__", "exec", "eval"}


def needs_site(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        modules = [node.module or ""]
    else:
        return isinstance(node, ast.Name) and node.id in SITE_NAMES
    standard = set(getattr(sys, "stdlib_module_names", ())) - SITE_NAMES
    return any(module.partition(".")[0] not in standard for module in modules)


def main() -> int:
    path = sys.argv[1]
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec")
    except (SyntaxError, ValueError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        return SYNTAX_ERROR_STATUS
    print(sys.executable)
    # -B leaves no __pycache__. -S skips site-packages, which can be most of a short run's time.
    print("-B" if any(map(needs_site, ast.walk(ast.parse(source)))) else "-BS")
    return 0


if __name__ == "__main__":
    sys.exit(main())
