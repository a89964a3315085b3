"""What the versions of the environment share."""

import operator
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gemfall import _art, _display, _native
from gemfall._errors import GemfallError
from gemfall._levels import LevelLike, expand, label, load_level
from gemfall._native import Level

Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]
Reward = Literal["goal", "win", "score", "cleared"]
Frame = str | NDArray[np.uint8]

RENDER_MODES = ["ansi", "rgb_array"]


def load_levels(level: LevelLike | Sequence[LevelLike]) -> tuple[tuple[str, ...], list[Level]]:
    """The names of the levels, and the levels."""
    sources = expand(level)
    if not sources:
        raise GemfallError("an environment needs at least one level")
    levels = [load_level(source) for source in sources]
    return tuple(map(label, sources, levels)), levels


def choose_reward(levels: Sequence[Level], reward: Reward | None) -> Reward:
    if reward is not None:
        return reward
    return "goal" if all(level.has_goal for level in levels) else "score"


def choose_shape(levels: Sequence[Level], pad_to: tuple[int, int] | None) -> tuple[int, int]:
    if pad_to is None:
        return max(level.height for level in levels), max(level.width for level in levels)
    if np.shape(pad_to) != (2,):
        raise GemfallError(f"pad_to must be (rows, columns), not {pad_to!r}")
    return pad_to


def checked_actions(actions: ArrayLike, count: int) -> NDArray[np.int64]:
    actions = np.asarray(actions)
    if actions.shape != (count,) or actions.dtype.kind not in "iu":
        raise GemfallError(f"expected {count} integers, not {actions.dtype} of shape {actions.shape}")
    return np.ascontiguousarray(actions, dtype=np.int64)


def first_seed(episodes: _native.Episodes, seed: int | None, generator: np.random.Generator) -> int | None:
    """`seed`, or a random one where there is no earlier seed to go on from."""
    if seed is not None:
        return operator.index(seed)
    return None if episodes.started else int(generator.integers(_native.MAX_SEED, endpoint=True))


def take_options(options: Info | None, *known: str) -> list[Any]:
    options = options or {}
    if unknown := sorted(options.keys() - set(known)):
        raise GemfallError(f"unknown option {unknown[0]!r}; the options are {', '.join(known)}")
    return [options.get(name) for name in known]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise GemfallError(f"unknown render mode {mode!r}; the modes are {', '.join(RENDER_MODES)}")
    return mode


def render(episodes: _native.Episodes, index: int, mode: str) -> Frame:
    game = episodes.game(index)
    return (
        game.to_text(color=_display.allows_color()) if mode == "ansi" else _art.pixels(game, *episodes.shape)
    )
