"""The shapes of the dicts that Gemfall returns: those of the command line's JSON.

A later release may add keys.
"""

from typing import Any, Literal, TypedDict

Status = Literal["playing", "won", "out_of_moves", "stuck", "locked", "exploded"]
GoalKind = Literal["clear", "collect", "score", "remove"]


class _Problem(TypedDict):
    message: str
    help: str | None
    key: str | None
    cells: list[int]
    span: dict[str, int] | None
    line: int | None
    column: int | None


class Problem(_Problem, total=False):
    """One error or warning about a level. It has a `file` if its place is in one that the level includes."""

    file: str


class _Progress(TypedDict):
    kind: GoalKind
    has: int
    needs: int


class Progress(_Progress, total=False):
    """How far one part of the goal has come. `of` is the thing to collect or to remove."""

    of: str


class _State(TypedDict):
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
    boosters: int
    goals: list[Progress]
    legal: list[str]


class State(_State, total=False):
    """A snapshot of a game. It has `covers` and `walls` if its level does."""

    covers: list[str]
    walls: list[str]


class Description(TypedDict):
    """A level's kinds and flow. A kind and a spawn rule have the keys that a level file gives them."""

    kinds: list[dict[str, Any]]
    makes: list[list[str]]
    gravity: list[Literal["down", "up", "left", "right"]]
    chutes: list[list[int]]
    portals: list[list[int]]
    entries: list[int]
    exits: list[int]
    belts: list[list[int]]
    spawn: list[dict[str, Any]]
    large: list[list[int]]


class _Solution(TypedDict):
    result: Literal["solved", "unsolvable", "unknown", "found"]
    states: int
    stored: int


class Solution(_Solution, total=False):
    """The solver's answer. `solved` has `moves`, `routes` and `route`; `unknown` has `at_least`.

    With `any=True` there is no `routes`, and `found` has all the rest.
    """

    moves: int
    routes: int
    route: list[str]
    at_least: int
    stopped_by: Literal["states", "memory", "caller"]


class _Best(TypedDict):
    score: int
    proved: bool
    moves: int
    route: list[str]
    status: Status
    states: int


class Best(_Best, total=False):
    """The best line that a search for score found. Unless it is `proved`, it has `stopped_by`."""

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
    exploded: int


class _GoalReport(TypedDict):
    kind: GoalKind
    needs: int
    unfinished: int
    mean_left: float


class GoalReport(_GoalReport, total=False):
    """What the lost games left of one part of the goal."""

    of: str


class TargetReport(TypedDict):
    """How a win rate stands to its level's target."""

    band: list[float]
    verdict: Literal["inside", "unclear", "too_hard", "too_easy"]


class Prediction(TypedDict):
    """People's win rate, as a model predicts it."""

    win_rate: float
    interval: list[float]
    extrapolated: bool


class PerGame(TypedDict):
    """Each game of a playtest, in order. Bots with one seed play the same games, so the lists pair up."""

    seed: list[int]
    won: list[bool]
    moves: list[int]
    score: list[int]


class _OnRequest(TypedDict, total=False):
    per_game: PerGame


class Report(_OnRequest):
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
    boost: str | None
    precision: float | None
    target: TargetReport | None
    players: Prediction | None
    meta: dict[str, str]
    warnings: list[Problem]
