"""A command for the user to copy into a terminal."""

import os
import shlex
import subprocess


def command_line(*words: str) -> str:
    """The words, with quotes round any that needs them, such as a path with a space."""
    if os.name == "nt":
        return subprocess.list2cmdline(words)
    return shlex.join(words)
