"""The units of work that bots do, on this machine or on a cluster."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gemfall import _native, _policy
from gemfall._errors import GemfallError
from gemfall._native import Game, Level
from gemfall._policy import Policy

BotFunction = Callable[[Game], str | None]
Progress = Callable[[int], object]
# What came of some games, as JSON. Those of one job merge exactly and in any order.
Tally = str


@dataclass(frozen=True)
class Job:
    """One bot's games on one level. It holds the level itself, so a worker needs no file."""

    label: str
    level: Level
    # The fields of the engine's playtest options.
    options: dict[str, Any]
    # The bot, unless `options` names a built-in one.
    function: BotFunction | Policy | None
    # With a precision, the most that are played.
    games: int
    version: str = _native.VERSION
    precision: float | None = None

    # Whether its games can be shared out.
    divisible = True

    def next_games(self, so_far: Tally | None) -> range:
        """The games to play before asking again. There are none once the job is done."""
        if self.precision is not None:
            return range(*_native.next_games(self.precision, so_far, self.games))
        return range(self.games if so_far is None else 0)

    def play(self, games: range, progress: Progress | None = None) -> Tally:
        """Plays the games with these numbers, and may tell `progress` how many more are finished."""
        if self.version != _native.VERSION:
            raise RuntimeError(
                f"a worker has Gemfall {_native.VERSION} and the client has {self.version}, "
                "whose bots may play differently; install the same release on both"
            )
        return self._play(games, progress)

    def add(self, so_far: Tally | None, more: Tally) -> Tally:
        return more if so_far is None else self._merge(so_far, more)

    def _play(self, games: range, progress: Progress | None) -> Tally:
        level, options, function = self.level, self.options, self.function
        if not isinstance(function, Policy):
            return _native.play_games(level, options, function, games.start, games.stop, progress)
        tally = None
        for start in range(0, len(games), function.batch):
            batch = games[start : start + function.batch]
            tally = self.add(tally, _policy.play(function, level, options, batch))
            if progress:
                progress(len(batch))
        return tally or ""

    def _merge(self, first: Tally, second: Tally) -> Tally:
        return _native.merge_tallies(first, second)


@dataclass(frozen=True)
class PairsJob(Job):
    """The same games on an old version of the level."""

    old: Level = field(kw_only=True)

    def _play(self, games: range, progress: Progress | None) -> Tally:
        return _native.play_pairs(self.old, self.level, self.options, games.start, games.stop)

    def _merge(self, first: Tally, second: Tally) -> Tally:
        return _native.merge_pairs(first, second)


@dataclass(frozen=True)
class TuningJob(Job):
    """The search for a level's move limit, with so many games at each."""

    target: dict[str, Any] = field(kw_only=True)
    divisible = False

    def _play(self, games: range, progress: Progress | None) -> Tally:
        return _native.tune(self.level, self.options, self.target, self.games)


@dataclass(frozen=True)
class ProbeJob(Job):
    """The figures from which people's win rate on a level is predicted."""

    probe: str = field(kw_only=True)
    divisible = False

    def _play(self, games: range, progress: Progress | None) -> Tally:
        return _native.measure(self.probe, self.level, self.options)


# A job's place in the list, and its tally or why it has none.
Outcome = tuple[int, Tally | GemfallError]


def try_to_play(job: Job, games: range, progress: Progress | None = None) -> Tally | GemfallError:
    """A level that cannot be played is an outcome. Any other exception ends the whole run."""
    try:
        return job.play(games, progress)
    except GemfallError as error:
        if type(error) is not GemfallError:
            raise
        return GemfallError(f"{job.label}: {error}") if job.label else error
