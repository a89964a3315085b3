"""The levels of the benchmark for generalisation.

Version 1 is frozen: every table and every draw here decides its levels, and a test holds their digest. It
relies only on what never changes: the rules, the `random` bot's games, and Python's `Random.random`.
"""

import itertools
import random
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeVar

from gemfall._errors import GemfallError
from gemfall._native import Level, check_range
from gemfall._playtest import playtest

Split = Literal["train", "layouts", "kinds"]
_T = TypeVar("_T")
_Grid = list[list[str]]

_MOST_LEVELS = 1_000_000
_LIMITS = range(10, 31)
# With fewer plain gems, some seeds would deal no legal move.
_FEWEST_GEMS = 32
# The limit is what the third quickest of so many random games takes.
_TRIALS, _QUICKEST = 100, 3


class _Kind(NamedTuple):
    table: str
    name: str
    traits: str
    # The most that a level has, and what each can add to the goal.
    most: int
    worth: int = 1
    side: int = 1


_SEEN_KINDS = [
    _Kind("ice", "ice", "", 24),
    _Kind("piece", "block", "layers = 2", 14, 2),
    _Kind("piece", "stone", 'hit_by = ["blast"]', 10),
    _Kind("piece", "potion", 'hit_by = ["R"]', 10),
    _Kind("piece", "shelf", 'size = "2x2", layers = 6', 3, 6, side=2),
    _Kind("piece", "moss", "spreads = true, every = 2", 14),
    _Kind("piece", "egg", "loose = true", 18),
    _Kind("piece", "barrel", 'loose = true, layers = 2, blast = "3x3"', 10, 2),
    _Kind("piece", "bird", "loose = true, exits = true", 6),
    _Kind("piece", "timer", "loose = true, colored = true, fuse = 20", 8),
    _Kind("cover", "honey", "", 16),
    _Kind("cover", "lock", "matches = true", 14),
]
_UNSEEN_KINDS = [
    _Kind("piece", "boulder", 'loose = true, stops = true, hit_by = ["blast"]', 12),
    _Kind("piece", "lantern", 'loose = true, layers = 2, hit_by = ["S", "E"]', 10, 2),
    _Kind("piece", "geode", "loose = true, colored = true, layers = 2", 12, 2),
    _Kind("piece", "mailbox", 'loose = true, layers = "endless"', 6, 6),
    _Kind("piece", "shell", 'layers = 2, counts = "pieces", becomes = "*"', 10),
    _Kind("piece", "cake", 'size = "2x2", layers = 8, blast = "cross"', 3, 8, side=2),
    _Kind("cover", "vine", "matches = true, spreads = true, every = 3", 12),
    _Kind("cover", "wax", 'layers = 2, hit_by = ["match"]', 12, 2),
]
_STRIPED = 'special.striped = { colored = true, blast = "line" }'
_SPECIALS = {
    "swap": [
        "specials = true",
        f'makes = {{ five = "prism", cross = "bomb", four = "striped" }}\n{_STRIPED}',
    ],
    "tap": ['makes = { 5 = "rocket", 7 = "bomb", 9 = "prism" }'],
}


class _Place(NamedTuple):
    """A cell, while pieces still fall down."""

    # Cells from the left, and above the floor.
    x: int
    up: int
    # Cells from the nearer side, and from the nearer of the top and the floor.
    side: int
    end: int
    # Half cells from the middle: across, and up or down.
    u: int
    v: int


# Where the holes are.
_Outline = Callable[[_Place], bool]
_SEEN_OUTLINES: dict[str, _Outline] = {
    "full": lambda at: False,
    "rounded": lambda at: at.side + at.end < 1,
    "well": lambda at: at.u < 2 and at.v < 2,
    "arch": lambda at: at.u < 3 and at.up < 2,
    "bowl": lambda at: at.side + at.up < 2,
}
_UNSEEN_OUTLINES: dict[str, _Outline] = {
    "diamond": lambda at: at.side + at.end < 3,
    "hourglass": lambda at: 2 * at.side + at.v < 4,
    "halves": lambda at: at.u < 2 and at.end > 0,
    "stairs": lambda at: at.x + at.up < 4,
    "sieve": lambda at: at.side == 1 and at.end in {1, 2},
}
# A kind takes the free cells that rank lowest.
_Pattern = Callable[[_Place], tuple[int, int]]
_SEEN_PATTERNS: list[_Pattern] = [
    lambda at: (at.up, at.u),
    lambda at: (max(at.u, at.v), at.u + at.v),
    lambda at: (at.side, at.up),
    lambda at: (abs(at.up - 2), at.u),
    lambda at: ((7 * at.x + 3 * at.up) % 5, at.up),
]
_UNSEEN_PATTERNS: list[_Pattern] = [
    lambda at: (abs(at.u - at.v), at.up),
    lambda at: (abs(min(at.side, at.end) - 1), at.up),
    lambda at: ((at.x + at.up) % 2, at.up),
    lambda at: (at.x % 3, at.v),
]


def benchmark_levels(split: Split, count: int = 100, *, version: int = 1) -> list[Level]:
    """The first levels of a split of the benchmark for generalisation. A version's levels never change.

    Each is 7 to 9 cells a side, and the game of its own seed can be won.

    Args:
        split: `"train"`; `"layouts"`, whose outlines and patterns are never in training; or `"kinds"`,
            whose goals want kinds of piece that are never in training.
        count: How many levels.
        version: The generator's version.
    """
    if split not in {"train", "layouts", "kinds"}:
        raise GemfallError(f"unknown split {split!r}; the splits are train, layouts and kinds")
    if version != 1:
        raise GemfallError(f"the benchmark has no version {version!r}; this Gemfall has version 1")
    count = check_range("count", count, 0, _MOST_LEVELS)
    return [Level.from_toml(level_text(split, number)) for number in range(count)]


def level_text(split: Split, number: int) -> str:
    chance = _Chance(f"{split} {number}")
    # These are drawn once, so that the easy ones do not crowd out the others.
    outline = chance.pick(list(_UNSEEN_OUTLINES if split == "layouts" else _SEEN_OUTLINES))
    first = chance.pick(_UNSEEN_KINDS if split == "kinds" else _SEEN_KINDS)
    while True:
        second = chance.pick([kind for kind in _SEEN_KINDS if kind != first])
        text = _draft(chance, split, outline, [first, second][: chance.pick([1, 2, 2])])
        trial = Level.from_toml(f"moves = {_LIMITS[-1]}\n{text}")
        (report,) = playtest(
            trial, "random", _TRIALS, threads=1, progress=False, overtime=False, per_game=True
        )
        games = report["per_game"]
        wins = sorted(itertools.compress(zip(games["moves"], games["seed"], strict=True), games["won"]))
        if len(wins) >= _QUICKEST and wins[_QUICKEST - 1][0] in _LIMITS:
            moves, seed = wins[_QUICKEST - 1]
            return f'name = "{split} {number}"\nmoves = {moves}\nseed = {seed}\n{text}'


class _Chance:
    def __init__(self, seed: str) -> None:
        self._next = random.Random(seed).random

    def pick(self, choices: Sequence[_T]) -> _T:
        return choices[int(self._next() * len(choices))]


def _draft(chance: _Chance, split: Split, outline: str, kinds: list[_Kind]) -> str:
    """A level without its name, its limit and its seed."""
    width, height = chance.pick([7, 8, 9]), chance.pick([7, 8, 9])
    mode = chance.pick(["swap"] * 4 + ["tap"])
    gravity = chance.pick(["down"] * 9 + ["up", "left", "right"])
    colors = "RSETAP"[: chance.pick([4, 5] if mode == "tap" else [5, 5, 6])]
    lines = [f'mode = "{mode}"', f"colors = {len(colors)}", chance.pick(_SPECIALS[mode])]
    lines += [f'flow.gravity = "{gravity}"', f'meta.outline = "{outline}"']

    is_hole = (_SEEN_OUTLINES | _UNSEEN_OUTLINES)[outline]
    places = {(x, up): _place(x, up, width, height) for up in range(height) for x in range(width)}
    free = {cell: place for cell, place in places.items() if not is_hole(place)}
    board = [["?" if (x, up) in free else "#" for x in range(width)] for up in range(height)]
    grids, goal = {"board": board}, []
    for kind in kinds:
        key = {"piece": "board", "cover": "covers", "ice": "ice"}[kind.table]
        grid = grids.setdefault(key, [["."] * width for _ in range(height)])
        pattern = chance.pick(_UNSEEN_PATTERNS if split == "layouts" else _SEEN_PATTERNS)
        placed = _put(kind, chance.pick(range(-(-kind.most // 3), kind.most + 1)), pattern, free, grid)
        goal.append(f"{kind.name} = {-(-placed * kind.worth * chance.pick([6, 8, 10]) // 10)}")
        if kind.table != "ice":
            lines.append(f"{kind.table}.{kind.name} = {{ {kind.traits} }}")
    if chance.pick([True, False, False]):
        goal.append(f"{chance.pick(colors)} = {chance.pick(range(15, 45, 5))}")
    lines.append(f"goal.collect = {{ {', '.join(goal)} }}")
    for key, grid in grids.items():
        lines += [f'{key} = """', *map(" ".join, _turned(grid, gravity)), '"""']
    return "\n".join(lines) + "\n"


def _place(x: int, up: int, width: int, height: int) -> _Place:
    right, down = width - 1 - x, height - 1 - up
    return _Place(x, up, min(x, right), min(up, down), abs(x - right), abs(up - down))


def _put(kind: _Kind, count: int, pattern: _Pattern, free: dict[tuple[int, int], _Place], grid: _Grid) -> int:
    """Writes up to `count` of a kind on free cells, and returns how many."""
    placed = 0
    for place in sorted(free.values(), key=pattern):
        cells = list(
            itertools.product(range(place.x, place.x + kind.side), range(place.up, place.up + kind.side))
        )
        would_leave = "exits" in kind.traits and (place.x, place.up - 1) not in free
        has_room = placed == 0 or (placed < count and len(free) > _FEWEST_GEMS)
        if has_room and not would_leave and all(cell in free for cell in cells):
            placed += 1
            for x, up in cells:
                del free[x, up]
                grid[up][x] = "1" if kind.table == "ice" else kind.name
    return placed


def _turned(floor_first: _Grid, gravity: str) -> _Grid:
    """The rows, top first, with the floor on the side to which pieces fall."""
    rows = floor_first if gravity in {"up", "left"} else floor_first[::-1]
    return rows if gravity in {"up", "down"} else [list(column) for column in zip(*rows, strict=True)]
