"""The adapter for Stable-Baselines3. That library needs PyTorch, so a stand-in gives the base class."""

import importlib
import sys
import types

import gymnasium
import numpy as np
import pytest

from levels import SWAP, TAP

SETTINGS = {"level": [SWAP, TAP], "max_episode_steps": 8}


class VecEnv:
    def __init__(self, num_envs, observation_space, action_space):
        self.num_envs, self._seeds, self._options = num_envs, [7], [{}]

    def _get_indices(self, indices):
        return range(self.num_envs) if indices is None else indices

    def _reset_seeds(self):
        self._seeds = [None]

    def _reset_options(self):
        self._options = [{}]


@pytest.fixture
def envs(monkeypatch):
    monkeypatch.setitem(sys.modules, "stable_baselines3.common.vec_env", types.SimpleNamespace(VecEnv=VecEnv))
    yield importlib.import_module("gemfall.sb3").LevelVecEnv(4, **SETTINGS)
    del sys.modules["gemfall.sb3"]


def test_it_plays_the_native_games(envs):
    native = gymnasium.make_vec("gemfall/Level-v1", 4, autoreset_mode="SameStep", **SETTINGS)
    np.testing.assert_equal(envs.reset(), native.reset(seed=7)[0])
    truncations = set()
    for _ in range(30):
        actions = np.stack(envs.env_method("action_masks")).argmax(axis=1)
        envs.step_async(actions)
        *result, infos = envs.step_wait()
        observations, rewards, terminated, truncated, info = native.step(actions)
        np.testing.assert_equal(result, [observations, rewards.astype(np.float32), terminated | truncated])
        assert list(map(bool, infos)) == list(terminated | truncated)
        for game in np.flatnonzero(terminated | truncated):
            last = {key: info["final_info"][key][game] for key in ("is_success", "score", "level")}
            last |= {
                "terminal_observation": info["final_obs"][game],
                "TimeLimit.truncated": not terminated[game],
            }
            np.testing.assert_equal(infos[game], last)
            truncations.add(last["TimeLimit.truncated"])
    assert truncations == {False, True}


def test_attributes_reach_the_chosen_games(envs):
    assert (envs.has_attr("action_masks"), envs.has_attr("nothing")) == (True, False)
    envs.set_attr("pinned", 1, [0, 2])
    assert (envs.get_attr("pinned"), envs.get_attr("pinned", [2])) == ([1, None, 1, None], [1])
