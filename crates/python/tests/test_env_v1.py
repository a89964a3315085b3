import pickle
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import gemfall
from gemfall.env_v1 import GOALS, PLANES, RULES, Encoder
from levels import DRY, ROOT, SWAP
from test_vector_env import assert_same, mostly_legal

pytestmark = pytest.mark.filterwarnings("error")
NAME = "gemfall/Level-v1"
RICH = sorted((ROOT / "bench/levels/rich").glob("*.toml"))
TRAITS = '''
moves = 9
swap_any = true
weights = { R = 4 }
board = """
bird vase2 timer:S  striped|:E
R    potion .       tnt
"""
covers = """
.     . . .
chest . . .
"""
ice = "0 0 0 0\\n0 0 2 0"
piece.bird = { loose = true, exits = true }
piece.vase = { loose = true, layers = 3 }
piece.timer = { loose = true, colored = true, fuse = 7 }
piece.potion = { hit_by = ["T"], spreads = true, every = 4 }
cover.chest = { opened_by = "timer", layers = 5 }
special.striped = { colored = true, blast = "line" }
special.tnt = { blast = "3x3", seeks = 2 }
flow = { walls = ["2-3:2", "3-7"], belts = [[1, 2]] }
goal = { collect = { R = 500, bird = 1 }, remove = ["vase", "ice"] }
'''


def planes_at(observation, row, column):
    values = observation["board"][:, row, column]
    return {name: int(value) for name, value in zip(PLANES, values, strict=True) if value}


@pytest.mark.parametrize("size", ["8x8", "7x8", "8x7", "4x16"])
def test_padding_changes_no_plane_and_no_move(size):
    level = gemfall.Level.from_toml(
        f"""size = "{size}"
        colors = 8
        specials = true
        piece.egg = {{ loose = true, colored = true }}
        spawn = [{{ piece = "egg", chance = 20 }}]"""
    )
    game, tight, padded = gemfall.Game(level, 1), Encoder(), Encoder((16, 16))
    for _ in range(30):
        within = padded.observe(game)["board"][:, : level.height, : level.width]
        assert np.array_equal(tight.observe(game)["board"], within)
        for encoder in (tight, padded):
            assert [
                encoder.move(game, action) for action in encoder.actions(game).values()
            ] == game.legal_moves()
            last = encoder.actions(game)[game.legal_moves()[-1]]
            played = game.copy()
            played.play(game.legal_moves()[-1])
            assert encoder.step([game], [last]) == [played]
        game = played


def test_planes_describe_traits():
    seen = Encoder().observe(gemfall.Game(gemfall.Level.from_toml(TRAITS)))
    top = {"cell": 1, "falls_down": 1, "entry": 1, "to_exit": 2, "loose": 1, "layers": 1}
    bottom = {"cell": 1, "falls_down": 1, "to_exit": 1}
    anything = {"hit_by_match": 1, "hit_by_blast": 1}
    assert [planes_at(seen, row, column) for row in range(2) for column in range(4)] == [
        {**top, "exits": 1, "wanted": 1},
        {**top, **anything, "layers": 2, "wanted": 1, "belt_right": 1},
        {**top, "sapphire": 1, "hit_by_blast": 1, "fuse": 7, "key": 1, "wall_right": 2, "belt_left": 1},
        {**top, "emerald": 1, "hit_by_blast": 1, "special": 1, "blast_column": 1, "wall_down": 10},
        {**bottom, "layers": 5, "covered": 1, "under": 1, "locked": 1, "wanted": 1},
        {**bottom, "layers": 1, "needs_topaz": 1, "spreads": 4},
        {**bottom, "ice": 2, "wanted": 1},
        {**bottom, "loose": 1, "layers": 1, "hit_by_blast": 1, "special": 1, "blast_area": 9, "seeks": 2},
    ]
    goals = {name: tuple(pair) for name, pair in zip(GOALS, seen["goals"], strict=True) if pair.any()}
    assert goals == {"ruby": (500, 500), "ice": (2, 2), "exiting": (1, 1), "pieces": (2, 2)}
    rules = dict(zip(RULES, seen["rules"], strict=True))
    assert (rules["ruby"], rules["topaz"], rules["swap_any"], rules["tap"]) == (0.5, 0.125, 1, 0)


def test_a_kinds_name_is_not_observed():
    games = [
        gemfall.Game(gemfall.Level.from_toml(text)) for text in (TRAITS, TRAITS.replace("vase", "acorn"))
    ]
    assert data_equivalence(*map(Encoder().observe, games), exact=True)


@pytest.mark.parametrize("level", RICH, ids=lambda path: path.stem)
def test_gymnasiums_checks_pass(level):
    check_env(gymnasium.make(NAME, level=level).unwrapped, skip_render_check=True)


def test_v0_points_to_v1():
    with pytest.raises(gemfall.GemfallError, match="use gemfall/Level-v1"):
        gemfall.env.LevelEnv(RICH[0])


def test_v0_is_not_called_out_of_date():
    assert [gymnasium.make(f"gemfall/Level-v{version}").spec.version for version in (0, 1)] == [0, 1]


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_equals_a_loop_over_single_environments(mode):
    settings = {"level": [*RICH, SWAP, DRY], "illegal_reward": -1.0, "max_episode_steps": 14}
    native = gymnasium.make_vec(NAME, 5, autoreset_mode=mode, threads=2, **settings)
    loop = gymnasium.make_vec(NAME, 5, "sync", {"autoreset_mode": mode}, **settings)
    assert native.autoreset_mode is mode
    seeds = [9, 1, 1, 2**53, 2**64 - 1]
    result = native.reset(seed=seeds)
    assert_same(result, loop.reset(seed=seeds))
    chance, endings = np.random.default_rng(0), np.zeros(2)
    for _ in range(150):
        actions = mostly_legal({"action_mask": native.action_masks()}, chance)
        result = native.step(actions)
        assert_same(result, loop.step(actions))
        assert result[0] in native.observation_space
        assert result[-1]["action_mask"].any(axis=1).all()
        endings += result[2].sum(), result[3].sum()
        if mode is AutoresetMode.DISABLED and (ended := result[2] | result[3]).any():
            with pytest.raises(gymnasium.error.ResetNeeded):
                native.step(actions)
            assert_same(
                native.reset(options={"reset_mask": ended}), loop.reset(options={"reset_mask": ended})
            )
    assert endings.all()


def test_neighbouring_seeds_share_no_game():
    envs, seeds = gymnasium.make_vec(NAME, 50), []
    for seed in (0, 1, 2**64 - 1):
        envs.reset(seed=seed)
        seeds += [game.seed for game in envs.games]
    assert len(set(seeds)) == 150


def test_levels_are_named_weighted_and_pinned():
    levels = ["classic", "blast", "jewel-match"]
    envs = gymnasium.make_vec(NAME, 400, level=levels, weights=[3, 1, 0], pinned=[2] + [None] * 399)
    assert envs.level_names == tuple(levels)
    counts = np.bincount(envs.reset(seed=0)[1]["level"])
    assert 270 < counts[0] < 330
    assert counts[2] == 1
    envs.set_attr("pinned", 1)
    assert set(envs.reset()[1]["level"]) == set(envs.get_attr("pinned")) == {1}
    for weights in ([1], [0, 0, 0], [2, -1, 1], [1, float("nan"), 1]):
        with pytest.raises(gemfall.GemfallError, match="weights needs"):
            gymnasium.make(NAME, level=levels, weights=weights)


def test_call_reaches_each_game():
    native, loop = (gymnasium.make_vec(NAME, 3, mode, level=SWAP) for mode in (None, "sync"))
    for envs in (native, loop):
        envs.reset(seed=[1, 2, 3])
        envs.set_attr("note", ["a", "b", "c"])
    for name in ["action_masks", "legal_actions", "game", "note", "action_space", "render_mode"]:
        assert all(map(np.array_equal, native.call(name), loop.call(name))), name
    with pytest.raises(AttributeError):
        native.get_attr("nothing")
    with pytest.raises(gemfall.GemfallError, match="cannot be set"):
        native.set_attr("render_mode", "ansi")


def test_masks_from_a_second_thread_do_not_break_a_step():
    envs, is_done = gymnasium.make_vec(NAME, 256), threading.Event()
    envs.reset(seed=0)

    def watch():
        while not is_done.is_set():
            envs.action_masks()

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        for _ in range(20):
            assert not envs.step(envs.action_masks().argmax(axis=1))[-1]["illegal"].any()
    finally:
        is_done.set()
        watcher.join()


def test_an_environment_goes_on_from_a_game_and_pickles():
    game = gemfall.Game(RICH[1], 4)
    game.play("+3")
    env = gymnasium.make(NAME, level=RICH).unwrapped
    observation, info = env.reset(options={"game": game})
    assert data_equivalence(observation, Encoder((16, 16)).observe(game), exact=True)
    move, action = next(iter(env.legal_actions().items()))
    env.step(action)
    game.play(move)
    assert (info["level"], env.game, pickle.loads(pickle.dumps(env)).game) == (1, game, game)
    with pytest.raises(gemfall.GemfallError, match="not among"):
        env.reset(options={"game": gemfall.Game("classic")})


def test_the_encoder_agrees_with_the_environment():
    envs, encoder = gymnasium.make_vec(NAME, 12, level=RICH, pinned=range(12)), Encoder((16, 16))
    observations, _ = envs.reset(seed=3)
    for _ in range(5):
        games, masks = envs.games, envs.action_masks()
        assert data_equivalence(
            (encoder.observe(games), encoder.masks(games)), (observations, masks), exact=True
        )
        actions = masks.argmax(axis=1)
        assert encoder.actions(games[0])[encoder.move(games[0], actions[0])] == actions[0]
        observations, *_ = envs.step(actions)
        assert encoder.step(games, actions) == envs.games != games


def test_reseeded_copies_share_a_key_and_go_their_own_ways():
    game, encoder = gemfall.Game(RICH[2], 1), Encoder()
    assert (game.copy(), game.copy(reseed=5).key()) == (game, game.key())
    assert game.copy(reseed=5) != game
    action = encoder.masks(game).argmax()
    *children, illegal = encoder.step([game] * 9, [action] * 8 + [encoder.masks(game).argmin()], reseed=7)
    assert (illegal, game.moves, len({child.key() for child in children})) == (None, 0, 8)
    assert len({game, game.copy()}) == 2
