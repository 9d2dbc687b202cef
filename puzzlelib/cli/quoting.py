"""A command for the user to copy into a terminal."""

import os
import shlex
import subprocess


def command_line(*words: str) -> str:
    """The words, with quotes round any word that has a space or a $ in it."""
    if os.name == "nt":
        return subprocess.list2cmdline(words)
    return shlex.join(words)
