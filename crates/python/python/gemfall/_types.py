"""The shapes of the dicts that Gemfall returns: those of the command line's JSON.

A later release may add keys.
"""

from typing import Literal, TypedDict

Status = Literal["playing", "won", "out_of_moves", "stuck", "locked"]
GoalKind = Literal["clear", "collect", "score", "remove"]


class Problem(TypedDict):
    """One error or warning about a level."""

    message: str
    help: str | None
    key: str | None
    cells: list[int]
    span: dict[str, int] | None
    line: int | None
    column: int | None


class _Progress(TypedDict):
    kind: GoalKind
    has: int
    needs: int


class Progress(_Progress, total=False):
    """How far one part of the goal has come. `of` is the gem to collect or the thing to remove."""

    of: str


class State(TypedDict):
    """A snapshot of a game."""

    board: list[str]
    ice: list[str]
    status: Status
    moves: int
    moves_left: int | None
    mistakes: int
    cleared: int
    score: int
    refilled: int
    shuffles: int
    goals: list[Progress]
    legal: list[str]


class _Solution(TypedDict):
    result: Literal["solved", "unsolvable", "unknown"]
    states: int
    stored: int


class Solution(_Solution, total=False):
    """The solver's answer. `solved` has `moves`, `routes` and `route`; `unknown` has `at_least`."""

    moves: int
    routes: int
    route: list[str]
    at_least: int
    stopped_by: Literal["states", "memory", "caller"]


class Percentiles(TypedDict):
    """How a count is spread over games."""

    min: int
    p10: int
    p25: int
    p50: int
    p75: int
    p90: int
    max: int


class Losses(TypedDict):
    """The games that were not won, by how they ended."""

    out_of_moves: int
    stuck: int
    blocked: int
    stopped: int


class _GoalReport(TypedDict):
    kind: GoalKind
    needs: int
    unfinished: int
    mean_left: float


class GoalReport(_GoalReport, total=False):
    """What the lost games left of one part of the goal."""

    of: str


class Report(TypedDict):
    """How one bot fared on one level. `moves`, `cleared`, `score` and `shuffles` are totals."""

    level: str
    name: str
    bot: str
    effort: int | None
    skill: float | None
    seed: int
    has_goal: bool
    move_limit: int | None
    max_moves: int
    games: int
    wins: int
    win_rate: float
    win_rate_interval: list[float]
    expected_attempts: float | None
    moves: int
    cleared: int
    score: int
    shuffles: int
    shuffled_games: int
    losses: Losses
    moves_to_win: Percentiles | None
    moves_left: Percentiles | None
    loss_progress: Percentiles | None
    near_misses: int
    goals: list[GoalReport]
    scores: Percentiles | None
    stars: list[int] | None
    typical_win: int | None
    typical_loss: int | None
    win_rate_by_limit: list[float]
    heat_of: str | None
    heat: list[float]
