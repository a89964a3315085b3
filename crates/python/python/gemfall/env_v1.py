"""Gymnasium environments for every level, registered as `gemfall/Level-v1`.

An observation is a dict: `board` has a plane for each trait in `PLANES`, `goals` has what is left and what
is wanted in all for each name in `GOALS`, `rules` has a number for each of `RULES`, and `moves_left` is -1
where there is no limit. Action `(kind * rows + row) * columns + column` plays `ACTIONS[kind]` at that cell.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from gemfall import _episodes, _native, env
from gemfall._encoder import Encoder
from gemfall._episodes import Info, Observation
from gemfall._errors import GemfallError
from gemfall._levels import LevelLike
from gemfall._policy import Policy
from gemfall._teacher import Teacher

__all__ = [
    "ACTIONS",
    "GOALS",
    "PLANES",
    "RULES",
    "Encoder",
    "LevelEnv",
    "LevelVectorEnv",
    "Policy",
    "Teacher",
]

PLANES: tuple[str, ...] = tuple(name for name, _ in _native.PLANES_V1)
GOALS: tuple[str, ...] = tuple(_native.GOALS_V1)
RULES: tuple[str, ...] = tuple(_native.RULES_V1)
ACTIONS: tuple[str, ...] = env.ACTIONS

_VERSION = 1
_LARGEST = float(_native.MAX_SEED)


class _Version(env._Version):
    def _boxes(self, rows: int, columns: int) -> dict[str, spaces.Space[Any]]:
        most = np.array([np.full((rows, columns), most) for _, most in _native.PLANES_V1], dtype=np.uint8)
        return {
            "board": spaces.Box(np.zeros_like(most), most, dtype=np.uint8),
            "goals": spaces.Box(0, _LARGEST, (len(GOALS), 2), dtype=np.float32),
            "moves_left": spaces.Box(-1, _LARGEST, (1,), dtype=np.float32),
            "rules": spaces.Box(0, _LARGEST, (len(RULES),), dtype=np.float32),
        }


class LevelEnv(_Version, env.LevelEnv):
    """One game at a time. `gymnasium.make("gemfall/Level-v1", ...)` passes its arguments here.

    It takes the arguments of `gemfall.env.LevelEnv`, and:

    Args:
        weights: How often each level is drawn, in proportion. By default, all alike.
    """

    def __init__(
        self,
        level: LevelLike | Sequence[LevelLike] = "classic",
        *,
        weights: Sequence[float] | None = None,
        **arguments: Any,
    ) -> None:
        self.level_names, levels = _episodes.load_levels(level)
        self._further = _VERSION, weights
        super().__init__(levels, **arguments)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Starts the game that `--seed` gives on the command line, or with no seed the next one.

        `options` may hold `level`, an index into the levels, or `game`, a `Game` to go on from.
        """
        gymnasium.Env.reset(self, seed=seed)
        level, game = _episodes.take_options(options, "level", "game")
        start = 0, _episodes.first_seed(self._episodes, seed, self.np_random)
        self._episodes.reset([start], level, None if game is None else [game])
        return self._episodes.observe_one()


class LevelVectorEnv(_Version, env.LevelVectorEnv):
    """Many games, stepped in one call. `gymnasium.make_vec("gemfall/Level-v1", ...)` makes one.

    Given a list of seeds, it gives the same results as a `SyncVectorEnv` of `LevelEnv`s. It takes their
    arguments, those of `gemfall.env.LevelVectorEnv`, and:

    Args:
        pinned: For each game, the index of the level that it always plays, or `None` to draw one.
        threads: How many threads step the games. The results are the same with any number.
    """

    def __init__(
        self,
        num_envs: int = 1,
        level: LevelLike | Sequence[LevelLike] = "classic",
        *,
        weights: Sequence[float] | None = None,
        pinned: Sequence[int | None] | None = None,
        threads: int = 1,
        **arguments: Any,
    ) -> None:
        self.level_names, levels = _episodes.load_levels(level)
        self._further = _VERSION, weights, _native.check_threads(threads)
        super().__init__(num_envs, levels, **arguments)
        self._attributes: dict[str, list[Any]] = {}
        if pinned is not None:
            self._episodes.pin(pinned)

    @property
    def autoreset_mode(self) -> AutoresetMode:
        """When a finished game is replaced."""
        return self._autoreset_mode

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts game `i` with `seed[i]` from a list, or with one of a series that a single seed decides.

        `options` may hold `level`, an index into the levels; `reset_mask`, which games to start; and `games`,
        a `Game` for each of those to go on from.
        """
        level, chosen, games = _episodes.take_options(options, "level", "reset_mask", "games")
        if isinstance(seed, int | np.integer):
            first, seed = int(seed), _native.spread_seed(int(seed), self.num_envs)
            gymnasium.vector.VectorEnv.reset(self, seed=first)
        starts = self._starts(seed, chosen)
        if games is not None and len(games) != len(starts):
            raise GemfallError(f"games needs one item for each of the {len(starts)} games that start")
        self._episodes.reset(starts, level, games)
        observations, info = self._episodes.observe()
        if chosen is not None:
            info.update({key: np.array(chosen, dtype=bool) for key in info if key.startswith("_")})
        return observations, info

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Plays one action in each game."""
        if self._autoreset_mode is AutoresetMode.DISABLED and (ended := self._episodes.ended()):
            raise gymnasium.error.ResetNeeded(
                f"game {ended[0]} has ended: reset it with the reset_mask option"
            )
        return super().step(actions)

    def call(self, name: str, *args: object, **kwargs: object) -> tuple[Any, ...]:
        """For each game, what a `LevelEnv`'s method returns, or else its attribute."""
        found = self._each(name)
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """An attribute of each game. `"pinned"` is the level that it always plays."""
        return self.call(name)

    def set_attr(self, name: str, values: object) -> None:
        """Sets an attribute of each game, from a list or a tuple, or to one value for all."""
        each: list[Any] = list(values) if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(each) != self.num_envs:
            raise GemfallError(f"{name} needs one item for each of the {self.num_envs} games")
        if name == "pinned":
            self._episodes.pin(each)
        elif name not in self._attributes and (hasattr(LevelEnv, name) or hasattr(self, name)):
            raise GemfallError(f"{name} cannot be set for each game; make another environment")
        else:
            self._attributes[name] = each

    def _each(self, name: str) -> Sequence[Any]:
        games = range(self.num_envs)
        match name:
            case _ if name in self._attributes:
                return self._attributes[name]
            case "pinned":
                return self._episodes.pins()
            case "game":
                return self.games
            case "action_masks":
                return list(self.action_masks())
            case "legal_actions":
                return [self._episodes.legal_actions(game) for game in games]
            case "render":
                return self.render() or [None for _ in games]
            case "observation_space" | "action_space":
                return [getattr(self, f"single_{name}") for _ in games]
            case "level_names" | "metadata" | "render_mode" | "spec":
                return [getattr(self, name) for _ in games]
        raise AttributeError(f"the games of a LevelVectorEnv have no {name!r}")
