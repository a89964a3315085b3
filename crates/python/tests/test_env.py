import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import gemfall
from gemfall.env import ACTIONS, GOALS, PLANES
from levels import BLOCKERS, DRY, ROUTE, SWAP, TAP, UNDEALABLE

pytestmark = pytest.mark.filterwarnings("error")
LEVELS = pytest.mark.parametrize("level", [SWAP, TAP, BLOCKERS], ids=["swap", "tap", "blockers"])


def make(level, **options):
    return gymnasium.make("gemfall/Level-v0", level=level, **options)


def play(env, seed):
    """Yields each transition of an episode of random legal actions."""
    env.action_space.seed(seed)
    (_, info), ended = env.reset(seed=seed), False
    while not ended:
        transition = env.step(env.action_space.sample(info["action_mask"]))
        yield transition
        _, _, terminated, truncated, info = transition
        ended = terminated or truncated


def planes_of(game, rows, columns):
    """The observation's board, worked out from the cells' names."""
    planes = {name: np.zeros((rows, columns), np.uint8) for name in PLANES}
    names = dict(zip("RSETAPOD-|*@C", PLANES, strict=False))
    for row, column in np.ndindex(game.level.height, game.level.width):
        cell = game.board[row][column]
        if cell[0] in names:
            planes[names[cell[0]]][row, column] = 1
        planes["chain"][row, column] = cell.endswith("!")
        planes["crate"][row, column] = int(cell[1:] or 1) if cell[0] == "X" else 0
        planes["ice"][row, column] = game.ice[row][column]
        planes["cell"][row, column] = cell != "#"
    return np.stack(list(planes.values()))


def move_of(action, rows, columns, width):
    kind, row, column = np.unravel_index(action, (len(ACTIONS), rows, columns))
    cell = row * width + column
    offset = {"swap_right": 1, "swap_down": width, "swap_left": -1, "swap_up": -width}.get(ACTIONS[kind])
    return f"{cell}-{cell + offset}" if offset else str(cell)


@LEVELS
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_check_env(level, render_mode):
    check_env(make(level, render_mode=render_mode).unwrapped)


@pytest.mark.parametrize("version", [0, 1])
def test_every_built_in_level_plays(version):
    # The voyage goes beyond the base rules, and so is only for v1.
    for name in [name for name in gemfall.builtin_levels() if version or not name.startswith("voyage/")]:
        env = gymnasium.make(f"gemfall/Level-v{version}", level=name, max_episode_steps=3)
        assert all(transition[0] in env.observation_space for transition in play(env, 0)), name


SHAPES = {
    "swap": SWAP,
    "tap": TAP,
    "blockers": BLOCKERS,
    "combos": 'board = """\n? - * ?\n? @ | ?\n? ? ? ?\n"""',
    "column": 'size = "1x9"\ncolors = 3',
    "column of combos": 'board = """\n-\n|\n*\nR\n"""',
    "largest": 'size = "16x16"\ncolors = 8',
    "wide": 'size = "9x9"',
    "classic": "classic",
}


@pytest.mark.parametrize("level", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize("pad_to", [None, (16, 16)])
def test_observations_and_masks_say_what_the_game_does(level, pad_to):
    env = make(level, pad_to=pad_to, max_episode_steps=10)
    _, rows, columns = env.observation_space["board"].shape
    for seed in range(4):
        game, (observation, info), ended = gemfall.Game(level, seed), env.reset(seed=seed), False
        chance = np.random.default_rng(seed)
        while True:
            moves = {
                move_of(a, rows, columns, game.level.width): a for a in np.flatnonzero(info["action_mask"])
            }
            assert sorted(moves) == sorted(game.legal_moves())
            assert env.unwrapped.legal_actions() == moves
            assert np.array_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"] == 1)
            assert np.array_equal(observation["board"], planes_of(game, rows, columns))
            assert observation["moves_left"] == [-1 if game.moves_left is None else game.moves_left]
            assert env.unwrapped.game.state() == game.state()
            if ended:
                break
            move = chance.choice(list(moves))
            game.play(move)
            observation, _, terminated, truncated, info = env.step(moves[move])
            assert terminated == (game.status != "playing")
            ended = terminated or truncated


@pytest.mark.parametrize("level", SHAPES.values(), ids=SHAPES)
def test_each_action_plays_its_move(level):
    env = make(level, pad_to=(16, 16)).unwrapped
    env.reset(seed=0)
    for move, action in env.legal_actions().items():
        game = gemfall.Game(level, 0)
        game.play(move)
        env.reset(seed=0)
        env.step(action)
        assert env.game.state() == pickle.loads(pickle.dumps(env.game)).state() == game.state()


def test_goals_hold_the_share_still_to_do():
    env = make(BLOCKERS)
    for observation, *_ in play(env, 1):
        left = dict.fromkeys(GOALS, 0)
        for part in env.unwrapped.game.goals:
            left[{"R": "ruby"}.get(part.get("of"), part.get("of", part["kind"]))] = (
                1 - part["has"] / part["needs"]
            )
        assert observation["goals"] == pytest.approx(list(left.values()))


def test_a_seed_gives_the_command_lines_game(cli):
    env = make(BLOCKERS)
    env.reset(seed=77)
    assert env.unwrapped.game.state() == cli.json("replay", "-", "--seed", 77, text=BLOCKERS)["start"]


def test_later_episodes_are_the_games_of_a_playtest():
    starts = []
    gemfall.playtest("classic", lambda game: starts.append(game.board), games=3, seed=5)
    env = make("classic")
    env.reset(seed=5)
    for board in starts:
        env.reset()
        assert env.unwrapped.game.board == board


def test_without_a_seed_games_differ():
    assert not data_equivalence(make("classic").reset(), make("classic").reset())


def test_no_observation_or_info_shows_a_refill():
    def shown(observation, info):
        return observation, {**info, "score": 0}

    # At each step, a game that starts from the same board with another seed looks just the same.
    env = make('size = "8x8"', max_episode_steps=20)
    for observation, *_, info in play(env, 1):
        game = env.unwrapped.game
        twin = make('board = """\n' + "\n".join(game.state()["board"]) + '"""')
        assert data_equivalence(shown(observation, info), shown(*twin.reset(seed=2)), exact=True)
        assert info["score"] == game.score
    action = info["action_mask"].argmax()
    assert not data_equivalence(env.step(action)[0], twin.step(action)[0])


@pytest.mark.parametrize(
    ("reward", "total"), [(None, 2), ("goal", 2), ("win", 1), ("score", 1000), ("cleared", 12)]
)
def test_rewards_add_up(reward, total):
    env = make("jewel-match", reward=reward)
    env.reset()
    steps = [env.step(env.unwrapped.legal_actions()[move]) for move in ROUTE]
    assert sum(step[1] for step in steps) == pytest.approx(total)
    assert [(*step[2:4], step[4]["is_success"]) for step in steps[1:]] == [
        (False, False, False),
        (True, False, True),
    ]


def test_an_illegal_action_changes_nothing():
    env = make("jewel-match", illegal_reward=-0.5, max_episode_steps=5)
    start, _ = env.reset()
    for step in range(1, 6):
        observation, reward, terminated, truncated, info = env.step(0)
        assert data_equivalence(observation, start, exact=True)
        assert (reward, terminated, truncated, info["illegal"]) == (-0.5, False, step == 5, True)
    assert env.unwrapped.game.mistakes == 0


def test_the_move_limit_terminates_and_the_step_limit_truncates():
    assert [step[2:4] for step in play(make('size = "8x8"\nmoves = 2'), 0)] == [(False, False), (True, False)]
    steps = list(play(make("classic"), 0))
    assert (len(steps), steps[-1][2:4]) == (1000, (False, True))


def test_a_game_ends_once_every_legal_move_is_refused():
    ((_, _, terminated, _, info),) = play(make(DRY), 0)
    assert (terminated, info["illegal"], info["action_mask"].any()) == (True, True, False)


def test_several_levels_share_one_size():
    env = make([SWAP, TAP, BLOCKERS])
    assert env.observation_space["board"].shape == (len(PLANES), 8, 7)
    names = ["Swap", "Tap", "Blockers"]
    drawn = set()
    for seed in range(30):
        _, info = env.reset(seed=seed)
        assert env.unwrapped.game.level.name == names[info["level"]]
        drawn.add(info["level"])
    assert drawn == {0, 1, 2}
    assert env.reset(options={"level": 2})[1]["level"] == 2


def test_rendering(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    text, picture = make(BLOCKERS, render_mode="ansi"), make(BLOCKERS, render_mode="rgb_array", pad_to=(6, 8))
    text.reset(seed=1)
    picture.reset(seed=1)
    assert text.render() == str(gemfall.Game(BLOCKERS, 1))
    frame, game = picture.render(), picture.unwrapped.game
    assert (frame.shape, frame.dtype) == ((6 * 32, 8 * 32, 3), np.uint8)
    cells = {(game.board[y][x], game.ice[y][x]): (y * 32, x * 32) for y, x in np.ndindex(5, 6)}
    assert len({frame[y : y + 32, x : x + 32].tobytes() for y, x in cells.values()}) == len(cells)


def test_the_usual_wrappers_fit():
    wrappers = gymnasium.wrappers
    env = wrappers.FrameStackObservation(wrappers.FlattenObservation(make(SWAP)), 2)
    *_, (observation, _, _, _, info) = play(wrappers.RecordEpisodeStatistics(env), 0)
    assert observation in env.observation_space
    assert info["episode"]["l"] == env.unwrapped.game.moves


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: make(SWAP, pad_to=(6, 6)), r"7 columns, which do not fit pad_to=\(6, 6\)"),
        (lambda: make(SWAP, pad_to=(99, 99)), "pad_to must be from 1 to 16"),
        (lambda: make(SWAP, pad_to=9), r"pad_to must be \(rows, columns\)"),
        (lambda: make(SWAP, reward="fun"), "the rewards are goal, win, score, cleared"),
        (lambda: make("classic", reward="win"), "has no goal"),
        (lambda: make([]), "at least one level"),
        (lambda: make(SWAP).reset(options={"levle": 0}), "unknown option 'levle'"),
        (lambda: make(SWAP).reset(options={"level": 1}), "must be from 0 to 0"),
        (lambda: make(UNDEALABLE).reset(seed=1), "cannot be dealt"),
    ],
)
def test_wrong_arguments_say_why(call, message):
    with pytest.raises(gemfall.GemfallError, match=message):
        call()


def test_wrong_steps_say_why():
    env = make(SWAP).unwrapped
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    with pytest.raises(gemfall.GemfallError, match="an action must be from 0 to 209, not 210"):
        env.step(210)
