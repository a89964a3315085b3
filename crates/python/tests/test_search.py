import pytest

import gemfall
from levels import HUGE, ROUTE


def test_solve_gives_the_command_lines_answer(cli):
    solution = gemfall.solve("jewel-match")
    assert (solution["result"], solution["routes"], solution["route"]) == ("solved", 1, ROUTE)
    assert solution == cli.json("solve", "jewel-match")
    assert solution.keys() <= gemfall.Solution.__annotations__.keys()


def test_solve_starts_from_a_games_position_and_leaves_it():
    game = gemfall.Game("jewel-match")
    game.play(ROUTE[0])
    assert gemfall.solve(game)["route"] == ROUTE[1:]
    assert game.moves == 1


@pytest.mark.parametrize(
    ("budget", "limit"), [({"max_states": 500}, "states"), ({"seconds": 0.01}, "caller")]
)
def test_a_budget_ends_in_unknown(budget, limit):
    solution = gemfall.solve(HUGE, seed=3, **budget)
    assert (solution["result"], solution["stopped_by"]) == ("unknown", limit)
    assert solution.keys() <= gemfall.Solution.__annotations__.keys()


def test_any_gives_the_command_lines_win(cli):
    solution = gemfall.solve("journey/20-iceberg", any=True, max_states=5000)
    assert solution["result"] == "found"
    assert solution == cli.json("solve", "journey/20-iceberg", "--any", "--max-states", 5000)
    assert solution.keys() <= gemfall.Solution.__annotations__.keys()


def test_best_gives_the_command_lines_answer(cli):
    found = gemfall.best("journey/20-iceberg", seed=2, max_states=5000)
    assert found == cli.json("best", "journey/20-iceberg", "--seed", 2, "--max-states", 5000)
    assert found.keys() == gemfall.Best.__annotations__.keys()
    game = gemfall.Game("journey/20-iceberg", 2)
    for move in found["route"]:
        game.play(move)
    assert gemfall.best(game)["score"] == game.score == found["score"]


@pytest.mark.parametrize(("goal", "mode", "colors"), [("clear", "swap", 5), ("empty", "tap", 3)])
def test_generate_gives_the_command_lines_puzzle(cli, goal, mode, colors):
    level = gemfall.generate("5x4", colors, 3, seed=7, goal=goal, mode=mode)
    flags = ["--size", "5x4", "--colors", colors, "--moves", 3, "--seed", 7, "--goal", goal, "--mode", mode]
    assert level == gemfall.Level(cli.run("generate", *flags).stdout)
    assert level == gemfall.generate((5, 4), colors, 3, seed=7, goal=goal, mode=mode, generator=1, threads=1)
    solution = gemfall.solve(level)
    assert (solution["moves"], solution["routes"], level.meta["par"]) == (3, 1, "3")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gemfall.solve("classic"), "the level has no goal"),
        (lambda: gemfall.solve("jewel-match", seconds=float("nan")), "seconds must be above 0"),
        (lambda: gemfall.solve("jewel-match", max_states=-1), "max_states must be from 1"),
        (lambda: gemfall.solve("jewel-match", threads=0), "threads must be from 1"),
        (lambda: gemfall.solve(gemfall.Game("jewel-match"), seed=1), "has its seed already"),
        (lambda: gemfall.generate("5 by 5", 5, 3), "is not a size"),
        (lambda: gemfall.generate(5, 5, 3), "is not a size"),
        (lambda: gemfall.generate("5x5", 9, 3), "2 to 8 colours, not 9"),
        (lambda: gemfall.generate("5x5", 5, -3), "moves must be from"),
        (lambda: gemfall.generate("1x1", 5, 3), "never has a move; make it larger"),
        (lambda: gemfall.generate("5x5", 5, 3, mode="drag"), "write swap or tap"),
        (lambda: gemfall.generate("5x5", 5, 3, generator=99), "no generator version 99"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(call, message):
    with pytest.raises(gemfall.GemfallError, match=message):
        call()
