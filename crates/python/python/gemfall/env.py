"""Gymnasium environments for levels with only the base rules, registered as `gemfall/Level-v0`.

An observation is a dict: `board` has a plane for each name in `PLANES`, `goals` has the share still
to do for each name in `GOALS`, and `moves_left` is -1 where there is no limit. Action
`(kind * rows + row) * columns + column` plays `ACTIONS[kind]` at that cell.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gemfall import _episodes, _native
from gemfall._errors import GemfallError
from gemfall._levels import LevelLike
from gemfall._native import Game

__all__ = ["ACTIONS", "GOALS", "PLANES", "LevelEnv", "LevelVectorEnv"]

PLANES: tuple[str, ...] = tuple(_native.PLANES)
GOALS: tuple[str, ...] = tuple(_native.GOALS)
ACTIONS: tuple[str, ...] = tuple(_native.ACTIONS)

Observation = _episodes.Observation
Info = _episodes.Info
Reward = _episodes.Reward
Frame = _episodes.Frame

_MOST_LAYERS = 3
_MOST_MOVES = 1_000_000


class _Version:
    """What a later version of the environments replaces."""

    # The native episodes' further arguments.
    _further: tuple[Any, ...] = ()

    def _make(
        self,
        level: LevelLike | Sequence[LevelLike],
        count: int,
        pad_to: tuple[int, int] | None,
        reward: Reward | None,
        illegal_reward: float,
        max_steps: int | None,
    ) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        """Makes the episodes, and returns the spaces of one game."""
        _, levels = _episodes.load_levels(level)
        shape, reward = _episodes.choose_shape(levels, pad_to), _episodes.choose_reward(levels, reward)
        self._episodes = _native.Episodes(
            levels, count, shape, reward, illegal_reward, max_steps, *self._further
        )
        rows, columns = self._episodes.shape
        return spaces.Dict(self._boxes(rows, columns)), spaces.Discrete(len(ACTIONS) * rows * columns)

    def _boxes(self, rows: int, columns: int) -> dict[str, spaces.Space[Any]]:
        most = np.ones((len(PLANES), rows, columns), dtype=np.uint8)
        most[[PLANES.index("crate"), PLANES.index("ice")]] = _MOST_LAYERS
        return {
            "board": spaces.Box(np.zeros_like(most), most, dtype=np.uint8),
            "goals": spaces.Box(0, 1, (len(GOALS),), dtype=np.float32),
            "moves_left": spaces.Box(-1, _MOST_MOVES, (1,), dtype=np.float32),
        }


class LevelEnv(_Version, gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game at a time. `gymnasium.make("gemfall/Level-v0", ...)` passes its arguments here.

    Args:
        level: A level, or a folder or list of them, from which each episode draws one.
        pad_to: `(rows, columns)` of the planes. By default, just enough for every level.
        reward: `"goal"` is the share of the goal gained, plus 1 for a win; `"win"` is that 1 alone;
            `"score"` and `"cleared"` are the points and the gems gained. The default is `"goal"`,
            or `"score"` if a level has no goal.
        illegal_reward: The reward for an action outside the mask, which changes nothing.
        render_mode: `"ansi"` or `"rgb_array"`.
    """

    metadata = {"render_modes": _episodes.RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        level: LevelLike | Sequence[LevelLike] = "classic",
        *,
        pad_to: tuple[int, int] | None = None,
        reward: Reward | None = None,
        illegal_reward: float = 0.0,
        render_mode: str | None = None,
    ) -> None:
        self.observation_space, self.action_space = self._make(level, 1, pad_to, reward, illegal_reward, None)
        self.render_mode = _episodes.checked_render_mode(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Starts the game that `--seed` gives on the command line, or with no seed the next one.

        `options={"level": index}` chooses from a list of levels.
        """
        super().reset(seed=seed)
        (level,) = _episodes.take_options(options, "level")
        self._episodes.reset([(0, _episodes.first_seed(self._episodes, seed, self.np_random))], level)
        return self._episodes.observe_one()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        """Plays the action if it is in the mask. `info["illegal"]` says if it was not played."""
        return self._episodes.step_one(action)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as `info["action_mask"]` but of booleans."""
        return self._episodes.masks().reshape(-1).view(np.bool_)

    def legal_actions(self) -> dict[str, int]:
        """The action for each legal move, such as `{"10-11": 10}`."""
        return self._episodes.legal_actions(0)

    @property
    def game(self) -> Game:
        """A copy of the game. It knows the real refills: search on `game.copy(reseed=...)`."""
        return self._episodes.game(0)

    def render(self) -> Any:
        """The board as text or as RGB pixels, or `None` without a render mode."""
        return _episodes.render(self._episodes, 0, self.render_mode) if self.render_mode else None


class LevelVectorEnv(_Version, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games, stepped in one call. `gymnasium.make_vec("gemfall/Level-v0", ...)` makes one.

    It gives the same results as a `SyncVectorEnv` of `LevelEnv`s, and takes their arguments, and:

    Args:
        num_envs: The number of games.
        max_episode_steps: The steps after which an episode is truncated; `None` or -1 for never.
        autoreset_mode: When a finished game is replaced, as Gymnasium defines it.
    """

    def __init__(
        self,
        num_envs: int = 1,
        level: LevelLike | Sequence[LevelLike] = "classic",
        *,
        pad_to: tuple[int, int] | None = None,
        reward: Reward | None = None,
        illegal_reward: float = 0.0,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        limit = None if max_episode_steps == -1 else max_episode_steps
        single_spaces = self._make(level, num_envs, pad_to, reward, illegal_reward, limit)
        self._autoreset_mode = AutoresetMode(autoreset_mode)
        self.num_envs = num_envs
        self.metadata = {**LevelEnv.metadata, "autoreset_mode": self._autoreset_mode}
        self.render_mode = _episodes.checked_render_mode(render_mode)
        self.single_observation_space, self.single_action_space = single_spaces
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts game `i` with `seed + i`, or with `seed[i]` from a list.

        `options` may hold `level`, an index into the levels, and `reset_mask`, which games to start.
        """
        level, chosen = _episodes.take_options(options, "level", "reset_mask")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + self.num_envs)
        self._episodes.reset(self._starts(seed, chosen), level)
        return self._episodes.observe()

    def _starts(
        self, seeds: Sequence[int | None] | None, chosen: ArrayLike | None
    ) -> list[tuple[int, int | None]]:
        """Each game to start, with its seed."""
        seeds = [None] * self.num_envs if seeds is None else seeds
        chosen = np.ones(self.num_envs, dtype=bool) if chosen is None else np.asarray(chosen, dtype=bool)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise GemfallError(f"seeds and reset_mask need one item for each of the {self.num_envs} games")
        games = np.flatnonzero(chosen).tolist()
        return [(game, _episodes.first_seed(self._episodes, seeds[game], self.np_random)) for game in games]

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Plays one action in each game."""
        actions = _episodes.checked_actions(actions, self.num_envs)
        result = self._episodes.step(actions, self._autoreset_mode is AutoresetMode.NEXT_STEP)
        if self._autoreset_mode is not AutoresetMode.SAME_STEP:
            return result

        last_observations, rewards, terminated, truncated, last_info = result
        ended = terminated | truncated
        if not ended.any():
            return result
        self._episodes.reset(self._starts(None, ended), None)
        observations, info = self._episodes.observe()
        info["illegal"] = last_info["illegal"] & ~ended
        final = np.full(self.num_envs, None)
        for game in np.flatnonzero(ended):
            final[game] = {key: values[game] for key, values in last_observations.items()}
        final_info = {key: ended if key.startswith("_") else values for key, values in last_info.items()}
        info.update(final_obs=final, _final_obs=ended, final_info=final_info, _final_info=ended)
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game, as `info["action_mask"]` but of booleans."""
        return self._episodes.masks().view(np.bool_)

    @property
    def games(self) -> list[Game]:
        """Copies of the games. They know the real refills: search on `game.copy(reseed=...)`."""
        return [self._episodes.game(game) for game in range(self.num_envs)]

    def render(self) -> Any:
        """A tuple of each board as text or as RGB pixels, or `None` without a render mode."""
        mode = self.render_mode
        return (
            tuple(_episodes.render(self._episodes, game, mode) for game in range(self.num_envs))
            if mode
            else None
        )
