"""A small program that stops a student's process if the checker dies before it can do so.

The checker writes a line to this program's input whenever a process starts (its id) or ends (0).
The system closes that input when the checker ends, even if the checker is killed, as happens when
a kernel restarts. The last line then says which process is still running.

It starts for every check, so it imports almost nothing.
"""

import os
import sys

NO_PROCESS = 0
SIGKILL = 9  # The signal module is slow to import.


def kill_with_children(process_id: int) -> None:
    if sys.platform == "win32":  # Windows cannot kill a group of processes with one call.
        import psutil

        process = psutil.Process(process_id)
        for child in process.children(recursive=True):
            child.kill()
        process.kill()
    else:
        os.killpg(process_id, SIGKILL)


def main() -> None:
    running = NO_PROCESS
    for line in sys.stdin:
        running = int(line)
    if running != NO_PROCESS:
        kill_with_children(running)


if __name__ == "__main__":
    main()
