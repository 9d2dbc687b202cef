"""Running source as a cell is run, so that its lines can be looked up."""

import linecache
from itertools import count

import psutil

NUMBERS = count()


def remember(source):
    file = f"<cell {next(NUMBERS)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    return file


def cell(source, name="my_solve", **names):
    names["__name__"] = "__main__"
    exec(compile(source, remember(source), "exec"), names)
    return names[name]


def all_end(processes):
    _, alive = psutil.wait_procs(processes, timeout=3)
    return all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
