"""Sending a walkthrough to a player: its first step at once, and the rest from another thread.

The largest inputs take half a second to lay out, and the next keystroke must not wait for that.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, takewhile
from threading import Lock
from typing import Any

from puzzlelib.classroom.browser import IN_BROWSER
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.player.widget import PlayerState

Write = Callable[[Iterable[Step[Any]]], dict[str, Any]]
_thread, _sending = ThreadPoolExecutor(1), Lock()


class Showing:
    def __init__(self, feed: PlayerState, steps: Iterator[Step[Any]], write: Write) -> None:
        self.first = next(steps)
        with _sending:
            feed.showing = self  # Any earlier one now stops.
            feed.load(write([self.first]) | {"partial": True})
        self.steps: Future[tuple[Step[Any], ...]] = Future()
        if IN_BROWSER:
            self.steps.set_result(self.finish(feed, chain([self.first], steps), write))
        else:
            _thread.submit(time.sleep, 0.03)  # Or it would hold up the sending of the first step.
            self.steps = _thread.submit(self.finish, feed, chain([self.first], steps), write)

    def finish(
        self, feed: PlayerState, steps: Iterator[Step[Any]], write: Write
    ) -> tuple[Step[Any], ...]:
        def wanted(_: object = None) -> bool:
            return feed.showing is self

        recorded = tuple(takewhile(wanted, steps))
        script = write(takewhile(wanted, recorded))
        with _sending:
            if wanted():
                feed.load(script)
        return recorded
