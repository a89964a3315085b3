"""A level's own kinds, covers and walls, boosters, includes and records."""

import json
import pickle

import pytest

import gemfall
from gemfall import Game, Level, _art

KIT = "piece.vase = { layers = 2 }\npiece.timer = { colored = true, fuse = 1 }\ncover.honey = {}"
OWN = """
include = "kits/own.toml"
moves = 5
board = ["R S R timer:A", "vase R E T", "E T S E"]
covers = [". . . .", ". . honey2 .", ". . . ."]
flow.walls = ["7-11:2"]
"""


@pytest.fixture
def level(folder):
    (folder / "game/kits").mkdir(parents=True)
    (folder / "game/kits/own.toml").write_text(KIT)
    (folder / "game/own.toml").write_text(OWN)
    return Level("game/own.toml")


def test_a_game_shows_tokens_covers_and_walls(level):
    game = Game(level)
    assert (game.board[1][0], game.covers[1], game.walls) == (
        "vase2",
        [None, None, "honey2", None],
        ["7-11:2"],
    )
    assert game.state().keys() == gemfall.State.__annotations__.keys()
    assert game.to_text().splitlines()[1:4:2] == [
        "vase2 R  E  T         covers .  .  honey2 .",
        "walls 7-11:2",
    ]
    assert "<title>6: E under honey2</title>" in game._repr_html_()
    before = _art.pixels(game, 3, 4)
    game.play("hit:6")
    assert (game.covers[1][2], game.boosters, game.moves) == ("honey", 1, 0)
    assert (_art.pixels(game, 3, 4) != before).any()
    game.play("1-5")
    assert game.status == "exploded"


def test_a_level_describes_its_kinds_and_flow(level):
    described = level.describe()
    assert described.keys() == gemfall.Description.__annotations__.keys()
    assert {kind["name"]: kind["layers"] for kind in described["kinds"]}["vase"] == 2
    assert (described["chutes"][0], described) == ([0, 4, 8], json.loads(json.dumps(described)))


def test_a_pickle_needs_no_included_file_and_keeps_boosters(level, folder):
    game = Game(level)
    for booster in ["hit:4", "+3"]:
        game.play(booster)
    stored = pickle.dumps(game)
    (folder / "game/kits/own.toml").unlink()
    assert pickle.loads(stored).state() == game.state()


def test_a_folder_gives_neither_kits_nor_unasked_for_json(level, folder):
    (folder / "game/other.json").write_text('{"size": "5x4"}')
    assert [Level(path) for path in gemfall.find_levels("game")] == [level]
    assert [Level(path).name for path in gemfall.find_levels("game", json_levels=True)] == ["other", "own"]
    assert Level('{"size": "5x4"}').width == 5


def test_a_record_restores_its_game_and_is_verified(level, cli):
    game = Game(level, seed=3)
    game.play("hit:4")
    with pytest.raises(gemfall.MoveError):
        game.play("0-1")
    restored = Game.restore(level, game.record())
    assert (restored.state(), restored.record()) == (game.state(), game.record())
    (verdict,) = cli.json("verify", "game/own.toml", game.record(), "--boosters", 1)["records"]
    assert (verdict["boosters"], verdict["mistakes"], verdict["seed"]) == (["hit:4"], 1, 3)
    with pytest.raises(gemfall.GemfallError, match="another level"):
        Game.restore("classic", game.record())
    with pytest.raises(gemfall.GemfallError, match="reseeded"):
        game.copy(reseed=1).record()
