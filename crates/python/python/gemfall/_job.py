"""The unit of a playtest's work, on this machine or on a cluster."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gemfall import _native
from gemfall._errors import GemfallError
from gemfall._native import Game, Level
from gemfall._types import Report

BotFunction = Callable[[Game], str | None]
# The counts of some games, as JSON. Tallies merge exactly and in any order.
Tally = str


@dataclass(frozen=True)
class Job:
    """One bot's games on one level. It holds the level itself, so a worker needs no file."""

    label: str
    level: Level
    # The fields of the engine's playtest options.
    options: dict[str, Any]
    # The bot, unless `options` names a built-in one.
    function: BotFunction | None
    games: int
    version: str = _native.VERSION

    def play(self, games: range, progress: Callable[[int], object] | None = None) -> Tally:
        """Plays the games with these numbers, and tells `progress` how many more are finished."""
        if self.version != _native.VERSION:
            raise RuntimeError(
                f"a worker has Gemfall {_native.VERSION} and the client has {self.version}, "
                "whose bots may play differently; install the same release on both"
            )
        return _native.play_games(self.level, self.options, self.function, games.start, games.stop, progress)

    def report(self, tally: Tally) -> Report:
        function = self.function
        name = None if function is None else getattr(function, "__name__", type(function).__name__)
        return _native.report(self.label, self.level, self.options, name, tally)


# A job's place in the list, and its tally or why it has none.
Outcome = tuple[int, Tally | GemfallError]


def try_to_play(
    job: Job, games: range, progress: Callable[[int], object] | None = None
) -> Tally | GemfallError:
    """A level that cannot be played is an outcome. Any other exception ends the whole playtest."""
    try:
        return job.play(games, progress)
    except GemfallError as error:
        if type(error) is not GemfallError:
            raise
        return GemfallError(f"{job.label}: {error}") if job.label else error
