"""The conformance vectors, through Python."""

import json

import pytest

import gemfall
from levels import ROOT

FILES = ["plain", "specials", "tap", "full", "pitfalls", "solve-plain", "solve-full"]


def part_of(got, want):
    """`got` without the fields that `want` leaves out."""
    if isinstance(want, dict):
        return {key: part_of(got[key], value) for key, value in want.items()}
    if isinstance(want, list) and len(want) == len(got):
        return [part_of(*pair) for pair in zip(got, want, strict=True)]
    return got


def step(game, move):
    try:
        waves, refused = game.play(move), None
    except gemfall.MoveError as error:
        waves, refused = 0, error.refusal
    return {"move": move, "refused": refused, "waves": waves, "state": game.state()}


def test_every_file_is_listed():
    assert sorted(file.stem for file in (ROOT / "vectors").glob("*.jsonl")) == sorted(FILES)


@pytest.mark.parametrize("file", FILES)
def test_vectors_hold(file):
    cases = [json.loads(line) for line in (ROOT / f"vectors/{file}.jsonl").read_bytes().splitlines()]
    assert cases
    for case in cases:
        game = gemfall.Game(case["level"], case["seed"])
        if "moves" in case:
            got = {"start": game.state(), "steps": [step(game, move) for move in case["moves"]]}
        else:
            got = gemfall.solve(game)
        assert part_of(got, case["expect"]) == case["expect"], case["name"]
