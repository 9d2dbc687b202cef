"""The types that are different in each puzzle."""

from collections.abc import Mapping
from typing import Any, TypeVar

# A puzzle's input: the `Input` in its text.py. In Uno Duo, the face-up cards and the hand.
InputType = TypeVar("InputType", bound=tuple[Any, ...])

# A scene holds the values that one picture shows. In Uno Duo, the hand and the piles so far.
SceneType = TypeVar("SceneType")

# What `trace` takes besides the input, such as {"split": 2}. A user's Rule is an option too.
Options = Mapping[str, Any]
