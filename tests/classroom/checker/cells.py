"""Running source as a cell is run, so that its lines can be looked up."""

import ast
import linecache
from itertools import count

import psutil

NUMBERS = count()


def remember(source):
    """Give some source a file name under which linecache finds its lines."""
    file = f"<cell {next(NUMBERS)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    return file


def cell(source, name="my_solve", **names):
    """Run a cell with some globals, and give the value that it defines as `name`."""
    names["__name__"] = "__main__"
    exec(compile(source, remember(source), "exec"), names)
    return names[name]


def run(source, names):
    """Run a cell, and give the value of its last statement, if that is an expression."""
    tree = ast.parse(source)
    file = remember(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(tree, file, "exec"), names)
    return eval(compile(ast.fix_missing_locations(ast.Expression(last)), file, "eval"), names)


def all_end(processes):
    """Do all these processes end within three seconds?"""
    _, alive = psutil.wait_procs(processes, timeout=3)
    return all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
