from collections.abc import Callable, Sequence
from typing import Any, Literal, SupportsIndex, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from gemfall._levels import LevelLike
from gemfall._studies import Calibration, Comparison, LeftOut, Record
from gemfall._types import Description, Prediction, Problem, Progress, Report, State, Status

__all__ = [
    "ACTIONS",
    "DEFAULT_EFFORT",
    "GOALS",
    "GOALS_V1",
    "MAX_EFFORT",
    "MAX_MOVES",
    "MAX_RESULTS_BYTES",
    "MAX_SEED",
    "PLANES",
    "PLANES_V1",
    "RULES_V1",
    "VERSION",
    "Encoder",
    "Episodes",
    "Game",
    "Level",
    "builtin_levels",
    "calibrate",
    "check_bot",
    "check_options",
    "check_range",
    "check_threads",
    "comparison",
    "find_levels",
    "generate",
    "listed_games",
    "load_game",
    "load_level",
    "match_versions",
    "may_differ",
    "measure",
    "merge_pairs",
    "merge_tallies",
    "new_probe",
    "next_games",
    "open_level",
    "placed_warnings",
    "play_games",
    "play_pairs",
    "play_policy",
    "predict",
    "read_level",
    "read_model",
    "read_precision",
    "read_records",
    "read_target",
    "record_game",
    "report",
    "solve",
    "spread_seed",
    "target_around",
    "target_of",
    "teacher_move",
    "teacher_values",
    "tune",
    "with_moves",
]

@final
class Level:
    """A level that has passed every check. It cannot be changed.

    `source` is a path, the name of a built-in level, or a level's text. A file that exists wins.
    Raises `LevelError`, with every problem at once, or `OSError`.
    """
    def __new__(cls, source: LevelLike) -> Self: ...
    @staticmethod
    def from_toml(text: str) -> Level:
        """Reads a level's text, and never a file."""
    @property
    def name(self) -> str:
        """The level's name, which may be empty."""
    @property
    def width(self) -> int:
        """The number of columns."""
    @property
    def height(self) -> int:
        """The number of rows."""
    @property
    def mode(self) -> Literal["swap", "tap"]:
        """`"swap"` or `"tap"`."""
    @property
    def seed(self) -> int:
        """The seed of a game that is given no other."""
    @property
    def move_limit(self) -> int | None:
        """The move limit, or `None`."""
    @property
    def has_goal(self) -> bool:
        """Whether the level has a goal. Without one it cannot be won."""
    @property
    def meta(self) -> dict[str, str]:
        """The notes under `[meta]`, as text."""
    def warnings(self) -> list[Problem]:
        """What is legal but surely unmeant, as `gemfall check` reports it."""
    def describe(self) -> Description:
        """The level's kinds of piece and its flow, with every default filled in."""
    def to_toml(self) -> str:
        """The text of a level file that reads as this level."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Game:
    """One game of a level. The level, the seed and the moves decide it exactly.

    `level` is a `Level`, or anything that makes one. `seed` defaults to the level's own.
    A move is text: `"10-11"` swaps two cells, `"10"` taps one, and `"hit:10"` or `"+5"` is a booster.
    Cells are numbered from 0, row by row from the top left.
    """
    def __new__(cls, level: LevelLike, seed: SupportsIndex | None = None) -> Self: ...
    @staticmethod
    def restore(level: LevelLike, record: str) -> Game:
        """The game that gave this `record()`. Raises `GemfallError` if it is false, or of another level."""
    def record(self) -> str:
        """The game so far as one line of text, for `Game.restore` and `gemfall verify`."""
    def play(self, move: str) -> int:
        """Plays a move, and returns the number of waves that it ran.

        A refused move raises `MoveError`, and changes nothing but the count of mistakes.
        """
    def play_with_events(self, move: str) -> list[dict[str, Any]]:
        """Like `play`, but returns all that happened, as `gemfall replay --events` gives it."""
    def legal_moves(self) -> list[str]:
        """The legal moves, in the order that the rules fix. There are none once the game is over."""
    def is_legal(self, move: str) -> bool:
        """Whether a move is legal, in whichever direction it is written."""
    def copy(self, *, reseed: SupportsIndex | None = None) -> Game:
        """A game in the same position, which goes its own way.

        With `reseed`, its random refills and shuffles come from that seed, so that a search can look
        ahead without seeing the real ones. A written queue stays as it is.
        """
    def state(self) -> State:
        """A snapshot, as `gemfall replay --json` gives it."""
    def key(self) -> bytes:
        """The position as bytes, for a table of one level's positions. Reseeded copies have the same key."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def upcoming(self, count: int) -> str:
        """The letters of up to `count` gems that a written queue gives next. Random refills never show."""
    def to_text(self, *, color: bool | None = None) -> str:
        """The board and a line on how the game stands. `color` defaults to whether output is a terminal."""
    @property
    def level(self) -> Level:
        """The level being played."""
    @property
    def seed(self) -> int:
        """The seed of the refills and shuffles to come. In a bot's game, those are imagined."""
    @property
    def board(self) -> list[list[str]]:
        """The rows, top first, of each cell's name in a level file, such as `"R"`, `"X2"` or `"egg"`."""
    @property
    def ice(self) -> list[list[int]]:
        """The rows, top first, of each cell's layers of ice."""
    @property
    def covers(self) -> list[list[str | None]]:
        """The rows, top first, of each cell's cover, such as `"honey2"`, or `None`."""
    @property
    def walls(self) -> list[str]:
        """The walls that still stand, such as `"10-11"`, or `"10-11:2"` with two layers."""
    @property
    def boosters(self) -> int:
        """Boosters played."""
    @property
    def status(self) -> Status:
        """`"playing"`, `"won"`, `"out_of_moves"`, `"stuck"`, `"locked"` or `"exploded"`."""
    @property
    def goals(self) -> list[Progress]:
        """How far each part of the goal has come."""
    @property
    def moves(self) -> int:
        """Moves played."""
    @property
    def moves_left(self) -> int | None:
        """Moves left under the limit, or `None` if there is no limit."""
    @property
    def mistakes(self) -> int:
        """Mistakes made."""
    @property
    def cleared(self) -> int:
        """Gems cleared."""
    @property
    def score(self) -> int:
        """The score."""
    def _repr_html_(self) -> str: ...
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object, /) -> Game: ...

def builtin_levels() -> list[str]:
    """The names of the levels that come with Gemfall, such as `"classic"`."""

# The rest is internal to the package.

VERSION: str
MAX_SEED: int
DEFAULT_EFFORT: int
MAX_EFFORT: int
MAX_RESULTS_BYTES: int
MAX_MOVES: int
PLANES: list[str]
GOALS: list[str]
PLANES_V1: list[tuple[str, int]]
GOALS_V1: list[str]
RULES_V1: list[str]
ACTIONS: list[str]

_Observation = dict[str, NDArray[Any]]
_Info = dict[str, Any]

@final
class Episodes:
    def __new__(
        cls,
        levels: Sequence[Level],
        count: int,
        shape: tuple[int, int],
        reward: str,
        illegal_reward: float,
        max_steps: int | None,
        version: int = 0,
        weights: Sequence[float] | None = None,
        threads: int = 1,
    ) -> Self: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    @property
    def started(self) -> bool: ...
    def reset(
        self, starts: Sequence[tuple[int, int | None]], level: int | None, games: Sequence[Game] | None = None
    ) -> None: ...
    def pin(self, levels: Sequence[int | None]) -> None: ...
    def pins(self) -> list[int | None]: ...
    def ended(self) -> list[int]: ...
    def observe(self) -> tuple[_Observation, _Info]: ...
    def observe_one(self) -> tuple[_Observation, _Info]: ...
    def step(
        self, actions: NDArray[np.int64], autoreset: bool
    ) -> tuple[_Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], _Info]: ...
    def step_one(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, _Info]: ...
    def masks(self) -> NDArray[np.int8]: ...
    def legal_actions(self, index: int) -> dict[str, int]: ...
    def game(self, index: int) -> Game: ...

@final
class Encoder:
    def __new__(cls, shape: tuple[int, int] | None) -> Self: ...
    def observe(self, games: Sequence[Game], batched: bool) -> _Observation: ...
    def masks(self, games: Sequence[Game], batched: bool) -> NDArray[np.int8]: ...
    def actions(self, game: Game) -> dict[str, int]: ...
    def step(
        self, games: Sequence[Game], actions: Sequence[int], seeds: Sequence[int] | None
    ) -> list[Game | None]: ...

def spread_seed(seed: int, count: int) -> list[int]: ...
def check_range(name: str, value: object, least: int, most: int) -> int: ...
def check_threads(threads: int | None) -> int: ...
def check_bot(name: str) -> str: ...
def solve(
    game: Game, search: str, max_states: int | None, seconds: float | None, threads: int | None
) -> Any: ...
def generate(wanted: dict[str, object], threads: int | None) -> Level: ...
def play_games(
    level: Level,
    options: dict[str, Any],
    function: Callable[[Game], str | None] | None,
    start: int,
    stop: int,
    progress: Callable[[int], object] | None,
) -> str: ...
def play_policy(
    level: Level,
    options: dict[str, Any],
    policy: Callable[[_Observation, NDArray[np.int8]], list[int]],
    shape: tuple[int, int],
    start: int,
    stop: int,
) -> str: ...
def teacher_move(game: Game, options: dict[str, Any]) -> str | None: ...
def teacher_values(game: Game, options: dict[str, Any]) -> dict[str, float]: ...
def record_game(
    level: Level, options: dict[str, Any], shape: tuple[int, int], number: int, with_values: bool
) -> dict[str, NDArray[Any]]: ...
def listed_games(tally: str, seed: int) -> list[tuple[int, bool, int, int]]: ...
def merge_tallies(first: str, second: str) -> str: ...
def report(
    label: str,
    level: Level,
    options: dict[str, Any],
    function: str | None,
    tally: str,
    precision: float | None,
    target: tuple[dict[str, Any], int] | None,
) -> Report: ...
def check_options(options: dict[str, Any]) -> None: ...
def with_moves(level: Level, moves: int) -> Level: ...
def placed_warnings(name: str) -> list[Problem]: ...
def read_target(text: str) -> dict[str, Any]: ...
def target_around(rate: float) -> dict[str, Any]: ...
def target_of(level: Level, default: dict[str, Any] | None) -> dict[str, Any] | None: ...
def read_precision(text: str) -> tuple[float, int]: ...
def next_games(precision: float, tally: str | None, most: int) -> tuple[int, int]: ...
def tune(level: Level, options: dict[str, Any], target: dict[str, Any], games: int) -> str: ...
def match_versions(
    old: tuple[str, list[str]], new: tuple[str, list[str]]
) -> tuple[list[tuple[str, str]], list[str], list[str]]: ...
def may_differ(old: Level, new: Level) -> bool: ...
def play_pairs(old: Level, new: Level, options: dict[str, Any], start: int, stop: int) -> str: ...
def merge_pairs(first: str, second: str) -> str: ...
def comparison(label: str, options: dict[str, Any], pairs: str | None, among: int) -> Comparison: ...
def read_records(
    files: list[tuple[str, bytes]], levels: list[tuple[str, Level]]
) -> tuple[list[Record], LeftOut, list[str]]: ...
def new_probe(bots: list[str], games: int, options: dict[str, Any]) -> str: ...
def measure(probe: str, level: Level, options: dict[str, Any]) -> str: ...
def calibrate(probe: str, samples: list[tuple[Record, str]]) -> Calibration: ...
def read_model(model: bytes) -> tuple[str, str | None]: ...
def predict(model: bytes, figures: str) -> Prediction: ...
def find_levels(name: str, with_json: bool) -> tuple[list[str], list[str]]: ...
def open_level(name: str) -> tuple[Level, list[str]]: ...
def read_level(text: str) -> tuple[Level, list[str]]: ...
def load_level(version: int, stored: object) -> Level: ...
def load_game(version: int, stored: object) -> Game: ...
