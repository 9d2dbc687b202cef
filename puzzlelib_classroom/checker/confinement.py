"""Keeping a hand-in's code inside its own temporary folder.

Each process that marking starts calls `confine` before any student's code runs. From then on,
Python asks our audit hook before it opens a file, starts a command or uses the network. Code can
get past such a hook, so on Linux we also ask the kernel to enforce the rules, with Landlock.

A program starts hundreds of times for one hand-in, so this file imports little.
"""

import errno
import os
import struct
import sys
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from puzzlelib_classroom.places import OUR_PACKAGES

# Two logs lie beside the hand-in's folder. A zero byte ends each entry.
USED_LOG = "used"  # The files in its folder that it has read.
REFUSED_LOG = "refused"  # What it was not allowed to do, such as "start a command".
MOST_WRITTEN = 200_000_000  # Bytes in its folder.

# The audit events that we check. For these, the first argument is a path.
READS = {"os.listdir", "os.scandir"}
CHANGES = {
    "os.chflags", "os.chmod", "os.chown", "os.mkdir", "os.remove", "os.removexattr", "os.rmdir",
    "os.setxattr", "os.truncate", "os.utime", "shutil.rmtree", "sqlite3.connect",
}  # fmt: skip
MOVES = {"os.rename", "_winapi.CopyFile2"}  # The first two arguments are paths.
COMMANDS = {
    "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.startfile", "os.system",
    "subprocess.Popen", "webbrowser.open", "_posixsubprocess.fork_exec", "_winapi.CreateProcess",
}  # fmt: skip
NETWORK = {
    "socket.bind", "socket.connect", "socket.getaddrinfo", "socket.gethostbyaddr",
    "socket.gethostbyname", "socket.getnameinfo", "socket.sendmsg", "socket.sendto",
    "socket.__new__",  # On Windows, asyncio connects a socket with no other event.
}  # fmt: skip
SOCKET_PAIR = ["socketpair", "_fallback_socketpair"]  # With this, asyncio talks to itself.
SIGNALS = {"os.kill", "os.killpg"}
LINKS = {"os.link", "os.symlink", "_winapi.CreateJunction"}

DEVICES = (os.devnull, "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/urandom")
SYSTEM_LIBRARIES = ("/lib", "/lib64", "/usr", "/nix/store")


def confine() -> None:
    """From now on, this process may use only the current folder, and read Python's libraries."""
    home = str(Path.cwd().resolve())
    installed = [folder for folder in sys.path if folder.endswith("-packages")]
    folders = [sys.base_prefix, *OUR_PACKAGES.values(), *installed]
    libraries = [os.path.realpath(str(folder)) for folder in folders]
    sys.path[:] = [folder for folder in sys.path if is_in(os.path.realpath(folder), libraries)]
    sys.path.append(home)  # At the end, so that a classmate's copy.py hides nothing.
    sys.dont_write_bytecode = True
    for name in ("HOME", "USERPROFILE", "TMPDIR", "IPYTHONDIR", "MPLCONFIGDIR"):
        os.environ[name] = home
    if sys.platform != "win32":  # The marker measures the folder, but a TemporaryFile is not in it.
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_WRITTEN, MOST_WRITTEN))
    hook = AuditHook(home, libraries)
    if sys.platform == "linux":
        use_landlock(home, [*libraries, *SYSTEM_LIBRARIES])
    sys.addaudithook(hook.check)


def is_in(path: str, folders: list[str]) -> bool:
    return any(path == folder or path.startswith(folder + os.sep) for folder in folders)


class AuditHook:
    def __init__(self, home: str, libraries: list[str]) -> None:
        self.home = home
        self.libraries = libraries
        flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND
        self.used = os.open(Path(home).with_name(USED_LOG), flags)
        self.refused = os.open(Path(home).with_name(REFUSED_LOG), flags)

    def check(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            is_change = flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC)
            self.check_path("change" if is_change else "read", path)
        elif event in READS:
            self.check_path("read", arguments[0] or os.curdir)
        elif event in CHANGES:
            self.check_path("change", arguments[0])
        elif event in MOVES:
            self.check_path("change", arguments[0])
            self.check_path("change", arguments[1])
        elif event in COMMANDS:
            self.refuse("start a command")
        elif event in NETWORK and not self.is_library_running(SOCKET_PAIR):
            self.refuse("use the network")
        elif event in SIGNALS:
            self.refuse("stop a program")
        elif event in LINKS:
            self.refuse("make a link to a file")

    def check_path(self, verb: str, path: Any) -> None:
        if isinstance(path, int) or path in DEVICES:  # A number is a file that is open already.
            return
        real_path = os.path.realpath(os.fsdecode(path))
        if is_in(real_path, [self.home]):
            if verb == "read":
                log_once(self.used, real_path.removeprefix(self.home + os.sep))
        elif verb == "change" or not is_in(real_path, self.libraries):
            self.refuse(f"{verb} {os.fsdecode(path)}")

    def refuse(self, action: str) -> None:
        # Python reads .pyc files, and matplotlib's import seeks fonts. The student does neither.
        if not action.endswith(".pyc") and not self.is_library_running(["<module>"]):
            log_once(self.refused, action)
        raise PermissionError(errno.EACCES, f"Marking does not let a hand-in {action}")

    def is_library_running(self, names: list[str]) -> bool:
        """Does the innermost running code with one of these names belong to a library?"""
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_name not in names:
            frame = frame.f_back
        if frame is None:
            return False
        return is_in(os.path.realpath(frame.f_code.co_filename), self.libraries)


@cache
def log_once(log: int, entry: str) -> None:
    os.write(log, os.fsencode(entry) + b"\0")


def use_landlock(home: str, readable: list[str]) -> None:
    """The numbers are those of linux/landlock.h. In a set of rights, each bit is one right."""
    import ctypes

    create_ruleset, add_rule, restrict_self = 444, 445, 446
    execute, write_file, read_file, read_folder, make_link = 1, 2, 4, 8, 4096
    libc = ctypes.CDLL(None)
    version = libc.syscall(create_ruleset, None, 0, 1)
    if version < 1:  # This kernel has no Landlock.
        return
    # Each version can forbid more. What is forbidden here is allowed again only by a rule below.
    known_rights = min(12 + version, 15)  # Versions 1, 2 and 3 have 13, 14 and 15.
    file_rights = 2**known_rights - 1
    tcp_rights = 0b11 if version >= 4 else 0
    other_processes = 0b11 if version >= 6 else 0
    forbidden = struct.pack("QQQ", file_rights, tcp_rights, other_processes)
    ruleset = libc.syscall(create_ruleset, forbidden, len(forbidden), 0)

    allowed = dict.fromkeys(readable, read_file | read_folder)
    allowed[home] = file_rights - execute - make_link
    allowed[os.devnull] = read_file | write_file
    allowed["/dev/urandom"] = read_file
    allowed["/etc/ld.so.cache"] = read_file
    for path, rights in allowed.items():
        if Path(path).exists():
            opened = os.open(path, os.O_PATH)
            libc.syscall(add_rule, ruleset, 1, struct.pack("=Qi", rights, opened), 0)
            os.close(opened)
    libc.prctl(38, 1, 0, 0, 0)  # PR_SET_NO_NEW_PRIVS, which Landlock requires.
    libc.syscall(restrict_self, ruleset, 0)
