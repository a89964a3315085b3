import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import gemfall
from gemfall.env import LevelVectorEnv
from levels import BLOCKERS, DRY, SWAP, TAP

pytestmark = pytest.mark.filterwarnings("error")
NAME = "gemfall/Level-v0"
SETTINGS = {"level": [SWAP, TAP, BLOCKERS, DRY], "illegal_reward": -1.0, "max_episode_steps": 10}


def pair(mode=AutoresetMode.NEXT_STEP, **more):
    """The native environment, and Gymnasium's own loop over single ones."""
    native = gymnasium.make_vec(NAME, 5, autoreset_mode=mode, **SETTINGS, **more)
    return native, gymnasium.make_vec(NAME, 5, "sync", {"autoreset_mode": mode}, **SETTINGS, **more)


def present(info):
    """An info with only the values that its masks mark, since the others mean nothing."""
    keys = [key for key in info if not key.startswith("_") and key != "t"]
    nested = {key: present(info[key]) for key in keys if isinstance(info[key], dict)}
    return {key: (info[f"_{key}"], nested.get(key) or list(info[key][info[f"_{key}"]])) for key in keys}


def assert_same(ours, theirs):
    assert data_equivalence(ours[:-1], theirs[:-1], exact=True)
    assert data_equivalence(present(ours[-1]), present(theirs[-1]), exact=True)


def mostly_legal(info, chance):
    mask = info["action_mask"]
    return (chance.random(mask.shape) + mask * (chance.random((len(mask), 1)) < 0.8)).argmax(axis=1)


def test_make_vec_gives_the_native_one():
    envs = gymnasium.make_vec(NAME, 3, level=SWAP)
    assert type(envs) is LevelVectorEnv
    assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    observations, info = envs.reset(seed=10)
    assert observations in envs.observation_space
    assert [game.board for game in envs.games] == [gemfall.Game(SWAP, seed).board for seed in (10, 11, 12)]
    assert np.array_equal(envs.action_masks(), info["action_mask"] == 1)
    assert not envs.step(envs.action_space.sample(tuple(info["action_mask"])))[-1]["illegal"].any()


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("seed", [3, [9, 1, 1, 70, 2**53 - 1]])
def test_it_equals_a_loop_over_single_environments(mode, seed):
    native, loop = pair(mode)
    assert (native.observation_space, native.action_space) == (loop.observation_space, loop.action_space)
    result = native.reset(seed=seed)
    assert_same(result, loop.reset(seed=seed))
    chance, endings = np.random.default_rng(0), np.zeros(2)
    for _ in range(120):
        actions = mostly_legal(result[-1], chance)
        result = native.step(actions)
        assert_same(result, loop.step(actions))
        endings += result[2].sum(), result[3].sum()
        if mode is AutoresetMode.DISABLED and (ended := result[2] | result[3]).any():
            result = native.reset(options={"reset_mask": ended})
            assert data_equivalence(result[0], loop.reset(options={"reset_mask": ended})[0], exact=True)
    assert endings.all()


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_the_usual_wrappers_fit(mode):
    wrappers = gymnasium.wrappers.vector
    # Gymnasium's observation wrappers refuse SAME_STEP for any environment.
    inner = wrappers.FlattenObservation if mode is AutoresetMode.NEXT_STEP else lambda envs: envs
    native, loop = (wrappers.RecordEpisodeStatistics(inner(envs)) for envs in pair(mode))
    result, _ = native.reset(seed=1), loop.reset(seed=1)
    chance = np.random.default_rng(0)
    for _ in range(40):
        actions = mostly_legal(result[-1], chance)
        result = native.step(actions)
        assert data_equivalence(result[:-1], loop.step(actions)[:-1], exact=True)
    assert list(native.return_queue) == list(loop.return_queue) != []
    assert len(wrappers.DictInfoToList(native).step(actions)[-1]) == 5


def test_results_may_be_kept():
    envs = gymnasium.make_vec(NAME, 4)
    observations, info = envs.reset(seed=0)
    kept = observations["board"].copy(), info["action_mask"].copy()
    for _ in range(3):
        envs.step(envs.action_masks().argmax(axis=1))
    assert data_equivalence((observations["board"], info["action_mask"]), kept, exact=True)


@pytest.mark.parametrize("render_mode", ["ansi", "rgb_array"])
def test_rendering(render_mode):
    native, loop = pair(render_mode=render_mode)
    native.reset(seed=0)
    loop.reset(seed=0)
    assert data_equivalence(native.render(), loop.render(), exact=True)


def test_without_a_seed_games_differ():
    envs = gymnasium.make_vec(NAME, 8)
    envs.reset()
    assert len({str(game) for game in envs.games}) == 8


def test_a_wrong_call_changes_no_game():
    envs = gymnasium.make_vec(NAME, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    _, info = envs.reset(seed=0)
    legal, before = info["action_mask"][0].argmax(), [game.state() for game in envs.games]
    for actions in [[legal], [legal, 0.5], [legal, -1], [legal, 320]]:
        with pytest.raises(gemfall.GemfallError, match=r"expected 2 integers|must be from 0 to 319"):
            envs.step(actions)
    for seed in [[5], [5, -1]]:
        with pytest.raises(gemfall.GemfallError, match=r"one item for each|a seed must be"):
            envs.reset(seed=seed)
    assert [game.state() for game in envs.games] == before
