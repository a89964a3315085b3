"""The conformance vectors, through Python."""

import json

import pytest

import gemfall
from levels import ROOT

FILES = sorted(file.stem for file in (ROOT / "vectors").glob("*.jsonl"))


def part_of(got, want):
    """`got` without the fields that `want` leaves out."""
    if isinstance(want, dict):
        return {key: part_of(got[key], value) for key, value in want.items()}
    if isinstance(want, list) and len(want) == len(got):
        return [part_of(*pair) for pair in zip(got, want, strict=True)]
    return got


def state(game):
    """A vector's `collected` stands for the `has` of each `collect` goal."""
    collected = {goal["of"]: goal["has"] for goal in game.goals if goal["kind"] == "collect"}
    return {**game.state(), "collected": collected}


def step(game, move):
    try:
        waves, refused = game.play(move), None
    except gemfall.MoveError as error:
        waves, refused = 0, error.refusal
    return {"move": move, "refused": refused, "waves": waves, "state": state(game)}


def test_there_are_vectors():
    assert len(FILES) >= 15


@pytest.mark.filterwarnings("ignore::gemfall.LevelWarning")
@pytest.mark.parametrize("file", FILES)
def test_vectors_hold(file):
    cases = [json.loads(line) for line in (ROOT / f"vectors/{file}.jsonl").read_bytes().splitlines()]
    assert cases
    for case in cases:
        game = gemfall.Game(case["level"], case["seed"])
        if "moves" in case:
            got = {"start": state(game), "steps": [step(game, move) for move in case["moves"]]}
        else:
            got = gemfall.solve(game)
        assert part_of(got, case["expect"]) == case["expect"], case["name"]
