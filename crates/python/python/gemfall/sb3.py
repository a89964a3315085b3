"""`gemfall/Level-v1` for Stable-Baselines3, which this module needs, and for sb3-contrib."""

from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from gemfall._episodes import Info, Observation
from gemfall._errors import GemfallError
from gemfall._levels import LevelLike

__all__ = ["LevelVecEnv"]

_Indices = int | Iterable[int] | None


class LevelVecEnv(VecEnv):
    """The native vector environment as a `VecEnv`. It takes the arguments of `gymnasium.make_vec`.

    A game's info is empty until its last step, which has `is_success`, `score`, `level`,
    `terminal_observation` and `TimeLimit.truncated`.
    """

    def __init__(
        self, num_envs: int = 1, level: LevelLike | Sequence[LevelLike] = "classic", **arguments: Any
    ) -> None:
        self._envs: Any = gymnasium.make_vec(
            "gemfall/Level-v1", num_envs, level=level, autoreset_mode=AutoresetMode.SAME_STEP, **arguments
        )
        super().__init__(num_envs, self._envs.single_observation_space, self._envs.single_action_space)

    def reset(self) -> Observation:
        """Starts every game. The first of `seed()`'s seeds decides them all, so no two runs share games."""
        options = self._options[0]
        if any(other != options for other in self._options):
            raise GemfallError('all games take the same options; give each its level with set_attr("pinned")')
        observations: Observation = self._envs.reset(seed=self._seeds[0], options=options)[0]
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        """Keeps the actions for `step_wait`."""
        self._actions = actions

    def step_wait(self) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        """Plays one action in each game, and replaces those that end."""
        observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        ended = terminated | truncated
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        for game in np.flatnonzero(ended).tolist():
            infos[game] = {
                key: info["final_info"][key].item(game) for key in ("is_success", "score", "level")
            }
            infos[game]["terminal_observation"] = info["final_obs"][game]
            infos[game]["TimeLimit.truncated"] = not terminated[game]
        return observations, rewards.astype(np.float32), ended, infos

    def has_attr(self, attr_name: str) -> bool:
        """Whether the games have an attribute. sb3-contrib asks before there is a game to give a mask."""
        try:
            self._envs.get_attr(attr_name)
        except gymnasium.error.ResetNeeded:
            return True
        except AttributeError:
            return False
        return True

    def get_attr(self, attr_name: str, indices: _Indices = None) -> list[Any]:
        """An attribute of each game."""
        return self.env_method(attr_name, indices=indices)

    def set_attr(self, attr_name: str, value: object, indices: _Indices = None) -> None:
        """Sets an attribute of each game, such as `"pinned"`."""
        values = self.get_attr(attr_name) if self.has_attr(attr_name) else [None] * self.num_envs
        for game in self._get_indices(indices):
            values[game] = value
        self._envs.set_attr(attr_name, values)

    def env_method(
        self, method_name: str, *args: object, indices: _Indices = None, **kwargs: object
    ) -> list[Any]:
        """What a method returns for each game, such as `"action_masks"`."""
        found = self._envs.call(method_name, *args, **kwargs)
        return list(found) if indices is None else [found[game] for game in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: _Indices = None) -> list[bool]:
        """No game has a wrapper of its own. Wrap the whole, as with `VecMonitor`."""
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> list[Any]:
        """Each game's picture, with `render_mode="rgb_array"`."""
        return self.env_method("render")

    def close(self) -> None:
        """Closes the vector environment."""
        self._envs.close()
