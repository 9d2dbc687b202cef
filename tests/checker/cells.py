"""Running source as a notebook's cell is run, so that its lines can be looked up."""

import linecache
from itertools import count

NUMBERS = count()


def cell(source, name="my_solve", **names):
    file = f"<cell {next(NUMBERS)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    names["__name__"] = "__main__"
    exec(compile(source, file, "exec"), names)
    return names[name]
