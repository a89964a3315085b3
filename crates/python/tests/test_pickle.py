import pickle

import gymnasium
import pytest
from gymnasium.utils.env_checker import data_equivalence

import gemfall
from gemfall import Game, Level
from levels import BLOCKERS, SWAP

# Written by version 1, and never to be changed.
FROZEN_LEVEL = b'cgemfall._native\nload_level\n(I1\nVname = "Old"\\u000asize = "5x4"\ntR.'
FROZEN_GAME = b'cgemfall._native\nload_game\n(I1\n(Vsize = "6x6"\nI7\n(V4-10\nV0-9\nI5\nV2-3\nlttR.'
FROZEN_EPISODES = (
    b"\x80\x02cgemfall._native\nEpisodes\n(]cgemfall._"
    b'native\nload_level\nK\x01X\r\x00\x00\x00size = "6x6"\n\x86R'
    b"aK\x01K\x06K\x06\x86X\x05\x00\x00\x00scoreG\x00\x00\x00\x00\x00\x00\x00\x00Nt\x81K\x01](K\x03K\x01K\x00"
    b"]K\x02ata\x86b."
)
# A Level-v1 vector with weights, a pin, two threads, a game that it was given and illegal actions.
FROZEN_EPISODES_V1 = (
    b"\x80\x02cgemfall._native\nEpisodes\n(](cgemfall._native\nload_level\nq\x00K\x01X\r\x00\x00\x00"
    b'size = "5x5"\n\x86Rh\x00K\x01X\r\x00\x00\x00size = "5x4"\n\x86ReK\x02K\x05K\x05\x86X\x05\x00\x00\x00'
    b"scoreG\x00\x00\x00\x00\x00\x00\x00\x00M\xe8\x03K\x01](G?\xf0\x00\x00\x00\x00\x00\x00G@\x08\x00\x00\x00"
    b"\x00\x00\x00eK\x02t\x81K\x01]((\x8a\x07\xd5\x03\x90\x05J \x03K\x00K\x00](K\x06K\x00et(\x8a\x07\xd92\xe1"
    b'\x85!"\rK\x00K\x01](K\x05Kcete](Ncgemfall._native\nload_game\nK\x01X\r\x00\x00\x00size = "5x4"\nK\x03]'
    b"X\x03\x00\x00\x004-9a\x87\x86Re](K\x00Ne\x87\x86b."
)
FROZEN_ENCODER = b"cgemfall._encoder\nEncoder\n((I9\nI9\nttR."


def again(thing):
    return pickle.loads(pickle.dumps(thing))


def test_a_game_keeps_its_mistakes_and_its_future():
    game = Game(BLOCKERS, 11)
    game.play(game.legal_moves()[0])
    with pytest.raises(gemfall.MoveError):
        game.play("0-1")
    game = game.copy(reseed=99)
    loaded = again(game)
    assert (loaded.level, loaded.mistakes) == (Level(BLOCKERS), 1)
    while game.status == "playing":
        move = game.legal_moves()[-1]
        assert loaded.play_with_events(move) == game.play_with_events(move)
    assert again(loaded).state() == game.state()


@pytest.mark.parametrize(
    "make", [gymnasium.make, lambda *name, **level: gymnasium.make_vec(*name, 3, **level)]
)
@pytest.mark.parametrize("name", ["gemfall/Level-v0", "gemfall/Level-v1"])
def test_an_environment_goes_on_where_it_was(make, name):
    def step(env, info):
        return env.step(info["action_mask"].argmax(axis=-1))

    env = again(make(name, level=[SWAP, BLOCKERS]))
    _, info = env.reset(seed=4)
    info = step(env, info)[-1]
    loaded = again(env)
    assert data_equivalence(step(loaded, info), step(env, info), exact=True)
    assert data_equivalence(loaded.reset(), env.reset(), exact=True)


def test_errors_keep_their_details():
    with pytest.raises(gemfall.LevelError) as wrong:
        Level("size = 0")
    with pytest.raises(gemfall.MoveError) as refused:
        Game("classic").play("999")
    assert again(wrong.value).problems == wrong.value.problems != []
    assert (again(refused.value).refusal, str(again(refused.value))) == ("off_board", str(refused.value))


def test_version_1_still_loads():
    assert pickle.loads(FROZEN_LEVEL) == Level('name = "Old"\nsize = "5x4"')
    game = pickle.loads(FROZEN_GAME)
    assert (game.moves, game.mistakes, game.seed, game.state()["board"][0]) == (2, 1, 5, "R E R T A A")
    game = pickle.loads(FROZEN_EPISODES).game(0)
    assert (game.moves, game.seed, game.state()["board"][0]) == (1, 1021869836427313, "E A E T R T")


def test_level_v1s_first_pickles_still_load():
    episodes = pickle.loads(FROZEN_EPISODES_V1)
    games = [(game.moves, game.seed, game.state()["board"][0]) for game in map(episodes.game, range(2))]
    assert games == [(1, 879927223124949, "S T A S R"), (2, 3, "T E S E R")]
    episodes.reset([(0, None), (1, None)], None)
    assert [episodes.game(game).seed for game in range(2)] == [7212702829690004, 226720552334316]
    assert (episodes.pins(), pickle.loads(FROZEN_ENCODER).pad_to) == ([0, None], (9, 9))


def test_a_newer_version_says_so():
    with pytest.raises(gemfall.GemfallError, match=r"has version 2.*upgrade Gemfall"):
        pickle.loads(FROZEN_LEVEL.replace(b"I1", b"I2"))
