"""The solver and the generator."""

import re
from typing import Literal

from gemfall import _native
from gemfall._errors import GemfallError
from gemfall._levels import LevelLike
from gemfall._native import Game, Level
from gemfall._types import Best, Solution


def solve(
    level: LevelLike | Game,
    *,
    any: bool = False,
    seed: int | None = None,
    max_states: int | None = None,
    seconds: float | None = None,
    threads: int | None = None,
) -> Solution:
    """Proves the shortest routes to a win. The answer has the fields of `gemfall solve --json`.

    The solver sees every refill. It stays within 1 GB, and says `"unknown"` rather than guess.

    Args:
        level: A level to solve from its start, or a game to solve from its position.
        any: Find any win quickly, then shorter ones, for 10 seconds unless a budget is given. The
            result is `"found"` until the win is proved the shortest.
        seed: Replaces the level's seed.
        max_states: The most moves to try.
        seconds: The longest time to search.
        threads: All cores by default. It never changes the answer.

    Raises:
        GemfallError: If the level has no goal.
    """
    game = _start(level, seed, seconds)
    solution: Solution = _native.solve(game, "any" if any else "shortest", max_states, seconds, threads)
    return solution


def best(
    level: LevelLike | Game,
    *,
    seed: int | None = None,
    max_states: int | None = None,
    seconds: float | None = None,
    threads: int | None = None,
) -> Best:
    """Searches for the highest final score. The answer has the fields of `gemfall best --json`.

    It sees every refill, and takes 10 seconds unless a budget is given or it proves its score.

    Args:
        level: A level to search from its start, or a game to search from its position.
        seed: Replaces the level's seed.
        max_states: The most moves to try. With this budget, the answer repeats exactly.
        seconds: The longest time to search.
        threads: All cores by default. It never changes the answer.

    Raises:
        GemfallError: If the level's games do not end.
    """
    found: Best = _native.solve(_start(level, seed, seconds), "best", max_states, seconds, threads)
    return found


def _start(level: LevelLike | Game, seed: int | None, seconds: float | None) -> Game:
    if isinstance(level, Game) and seed is not None:
        raise GemfallError("a game has its seed already; solve game.copy(reseed=...) for other refills")
    if seconds is not None and not seconds > 0:
        raise GemfallError(f"seconds must be above 0, not {seconds}")
    return level if isinstance(level, Game) else Game(level, seed)


def generate(
    size: str | tuple[int, int],
    colors: int,
    moves: int,
    *,
    seed: int = 0,
    goal: Literal["clear", "empty"] = "clear",
    mode: Literal["swap", "tap"] = "swap",
    name: str | None = None,
    generator: int | None = None,
    threads: int | None = None,
) -> Level:
    """Makes the puzzle that `gemfall generate` does: it has one shortest route, and no chance.

    Its `meta` has its `par` and `difficulty`; `solve` gives the route, and `to_toml` the file.

    Args:
        size: `"WxH"`, or `(width, height)`.
        colors: The number of colours, 2 to 8.
        moves: The length of the route, 1 to 20.
        seed: Which of the many such puzzles.
        goal: To `"clear"` the most gems that the moves can, or to `"empty"` the board.
        mode: Whether moves are swaps or taps.
        name: The level's name, in place of `Puzzle SEED`.
        generator: The generator's version. Name one to get the same puzzle from later releases.
        threads: All cores by default. It never changes the puzzle.

    Raises:
        GemfallError: If there is no such puzzle, or none was found. It says what to loosen.
    """
    width, height = _read_size(size)
    board = {"width": width, "height": height, "colors": colors, "mode": mode, "name": name}
    return _native.generate(
        {**board, "moves": moves, "goal": goal, "seed": seed, "generator": generator}, threads
    )


def _read_size(size: object) -> tuple[int, int]:
    if isinstance(size, tuple | list) and len(size) == 2:
        return size[0], size[1]
    sides = re.fullmatch(r"\s*([0-9]+)\s*[xX\N{MULTIPLICATION SIGN}]\s*([0-9]+)\s*", str(size))
    if not sides:
        raise GemfallError(f'{size!r} is not a size; write one as "6x6" or (6, 6)')
    return int(sides[1]), int(sides[2])
