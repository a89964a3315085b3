"""Targets, tuning, comparing and calibrating give what the command line gives."""

import json

import pytest

import gemfall
from levels import EVEN, SWAP, UNDEALABLE


def test_what_if_precision_and_targets(studio, cli):
    asked = {"moves": 9, "boost": "*,@", "precision": "4%", "target": "50%"}
    flags = [word for name, value in asked.items() for word in (f"--{name}", value)]
    (studio / "new/plain.toml").write_text(EVEN)
    reports = gemfall.playtest("new", "random", **asked)
    assert reports == cli.json("playtest", "new", "--bot", "random", *flags)["levels"]
    assert reports[-1]["target"] == {"band": [0.45, 0.55], "verdict": "too_easy"}


def test_strict_plays_the_targets_bot_and_raises_on_a_miss(studio, cli):
    reports = gemfall.playtest("new/5.toml", games=100, strict=True)
    assert reports == cli.json("playtest", "new/5.toml", "--games", 100, "--strict")["levels"]
    assert [report["bot"] for report in reports] == ["greedy", "random"]
    with pytest.raises(gemfall.GemfallError, match=r"1\.toml is too hard: random wins"):
        gemfall.playtest("new", "random", 100, strict=True)


def test_a_report_has_the_warnings_at_their_lines(folder, cli):
    (folder / "a.toml").write_text('size = "6x6"\ngoal.clear = 9\n[meta]\nmoves = 15\n')
    with pytest.warns(gemfall.LevelWarning):
        reports = gemfall.playtest("a.toml", games=3)
    assert reports == cli.json("playtest", "a.toml", "--games", 3)["levels"]
    assert (reports[0]["warnings"][0]["line"], reports[0]["meta"]) == (4, {"moves": "15"})


def test_tune(studio, cli):
    tunings = gemfall.tune("new", games=100)
    assert tunings == cli.json("tune", "new", "--games", 100)["levels"]
    assert tunings[0].keys() == gemfall.Tuning.__required_keys__
    with pytest.warns(gemfall.LevelWarning, match="Swap has no goal or no target"):
        assert gemfall.tune(SWAP) == []
    assert gemfall.tune(SWAP, 0.3, games=20)[0]["band"] == [0.25, 0.35]


def test_compare(studio, cli):
    (studio / "new/12.toml").rename(studio / "new/13.toml")
    changes = gemfall.compare("old", "new", "random", 200)
    expected = cli.json("compare", "old", "new", "--bot", "random", "--games", 200)
    assert changes == {key: expected[key] for key in ["levels", "added", "removed"]}
    assert [level["verdict"] for level in changes["levels"][3:5]] == ["unclear", "easier"]
    assert changes["levels"][0].keys() == gemfall.Comparison.__required_keys__

    errors = []
    assert gemfall.compare(SWAP, UNDEALABLE, on_error=errors.append)["levels"] == []
    assert "cannot be dealt" in str(errors[0])


def test_calibrate_and_predict(studio, cli):
    with pytest.warns(UserWarning, match="12 levels are too few for more than a rough model"):
        calibration = gemfall.calibrate("results.csv", "new", games=20)
    expected = cli.json("calibrate", "results.csv", "new", "--games", 20)
    assert calibration == {key: expected[key] for key in gemfall.Calibration.__required_keys__}
    assert calibration["model"] == json.loads((studio / "players.json").read_text())

    reports = cli.json("playtest", "old/3.toml", "--games", 5, "--players", "players.json")["levels"]
    for model in [calibration, calibration["model"], "players.json"]:
        assert gemfall.playtest("old/3.toml", games=5, players=model) == reports
    assert 0 < reports[0]["players"]["win_rate"] < 0.3


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gemfall.playtest(SWAP, precision=5), "a precision is from"),
        (lambda: gemfall.playtest(SWAP, target="hard"), "a target is a band"),
        (lambda: gemfall.playtest(SWAP, boost="R"), "a boost is up to"),
        (lambda: gemfall.playtest(SWAP, moves=0), "moves must be from"),
        (lambda: gemfall.playtest(SWAP, players={}), "not a model"),
        (lambda: gemfall.tune(SWAP, 40), "win_rate must be"),
        (lambda: gemfall.compare("old", SWAP), "two levels or two folders"),
        (lambda: gemfall.calibrate("results.csv", "new/1.toml"), "too few levels"),
    ],
)
def test_a_wrong_request_raises(studio, call, message):
    with pytest.raises(gemfall.GemfallError, match=message):
        call()
