"""Compiles the file argv[1] without running it, and prints the path of this interpreter."""

import sys
import traceback

SYNTAX_ERROR_STATUS = 65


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
    return 0


if __name__ == "__main__":
    sys.exit(main())
