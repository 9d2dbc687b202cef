"""The types that are different in each puzzle."""

from collections.abc import Mapping
from typing import Any, TypeVar

InputType = TypeVar(
    "InputType", bound=tuple[Any, ...]
)  # A puzzle's input: the `Input` in its text.py.
SceneType = TypeVar("SceneType")  # All that one of its pictures shows.
Options = Mapping[str, int]  # What `trace` takes besides the input, such as {"split": 2}.
