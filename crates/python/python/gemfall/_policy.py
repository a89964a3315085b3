"""A player that chooses the actions of many games at once."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gemfall import _episodes, _native
from gemfall._episodes import Observation
from gemfall._native import Level

_LARGEST_BATCH = 1 << 20


class Policy:
    """A bot for `gemfall.playtest` that sees what `gemfall/Level-v1` shows, for many games in each call.

    Args:
        function: Takes a batch of observations and their masks, and returns a legal action for each.
        pad_to: `(rows, columns)` of the planes. By default, each level's own size.
        batch: The most games in one call. They are all of one level.
    """

    def __init__(
        self,
        function: Callable[[Observation, NDArray[np.bool_]], ArrayLike],
        pad_to: tuple[int, int] | None = None,
        batch: int = 1024,
    ) -> None:
        if not callable(function):
            raise TypeError(f"a policy is a function, not {type(function).__name__}")
        self.function = function
        self.pad_to = None if pad_to is None else _episodes.choose_shape([], pad_to)
        self.batch = _native.check_range("batch", batch, 1, _LARGEST_BATCH)


def play(policy: Policy, level: Level, options: dict[str, Any], games: range) -> str:
    """The tally of one batch of games."""

    def act(observations: Observation, masks: NDArray[np.int8]) -> list[int]:
        actions = policy.function(observations, masks.view(np.bool_))
        chosen: list[int] = _episodes.checked_actions(actions, len(masks)).tolist()
        return chosen

    shape = _episodes.choose_shape([level], policy.pad_to)
    return _native.play_policy(level, options, act, shape, games.start, games.stop)
