"""The shapes of what `tune`, `compare` and `calibrate` return: those of the command line's JSON.

A later release may add keys.
"""

from typing import Any, Literal, TypedDict

from gemfall._types import Problem


class Trial(TypedDict):
    """A move limit that was played, and the win rate that it gave."""

    moves: int
    win_rate: float


class Tuning(TypedDict):
    """The move limit at which a level comes nearest its target."""

    level: str
    old_moves: int | None
    moves: int
    win_rate: float
    win_rate_interval: list[float]
    target: float
    band: list[float]
    reached: bool
    bot: str
    games: int
    stars: list[int] | None
    tried: list[Trial]
    warnings: list[Problem]


class Comparison(TypedDict):
    """How one level's win rate changed. `games` is 0 if its rules did not."""

    level: str
    bot: str
    games: int
    old_win_rate: float | None
    new_win_rate: float | None
    difference: float
    interval: list[float]
    verdict: Literal["harder", "easier", "unclear"]
    warnings: list[Problem]


class Changes(TypedDict):
    """The levels that two versions share, and those that only one has."""

    levels: list[Comparison]
    added: list[str]
    removed: list[str]


class Record(TypedDict):
    """People's results on one level."""

    level: str
    attempts: int
    wins: int


class Fitted(Record):
    """The results, beside what a model predicts without them."""

    win_rate: float
    predicted: float


class LeftOut(TypedDict):
    """What was read and not counted."""

    unknown_levels: list[str]
    repeated: int
    boosted: int
    not_replayed: int


class Calibration(TypedDict):
    """A model of people's win rates, and its error on unseen levels beside a constant guess's."""

    model: dict[str, Any]
    error: float
    constant_error: float
    cautions: list[str]
    levels: list[Fitted]
    left_out: LeftOut
