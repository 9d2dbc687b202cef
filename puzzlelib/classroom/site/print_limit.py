"""In a browser: stop a cell that prints without end. The page would freeze, and its menus too."""

import sys
from typing import Any, TextIO

# In one run of a cell.
MOST_WRITES = 4000  # print(x) writes twice: x, and the end of the line.
MOST_CHARACTERS = 200_000


class LimitedOutput:
    """A replacement for sys.stdout, which counts what each cell prints."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.reset()

    def reset(self, *_: object) -> None:
        self.writes = 0
        self.characters = 0

    def write(self, text: str) -> int:
        self.writes += 1
        self.characters += len(text)
        if self.writes > MOST_WRITES or self.characters > MOST_CHARACTERS:
            self.reset()
            raise KeyboardInterrupt(
                "This cell was stopped, because it printed too much. "
                "Does it have a loop that never ends?"
            )
        return self.stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def limit_printing(shell: Any) -> None:
    output = LimitedOutput(sys.stdout)
    shell.events.register("pre_run_cell", output.reset)
    sys.stdout = output
