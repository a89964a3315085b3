"""What every call that has bots play shares: its options, its levels, and doing its jobs."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple

from gemfall import _levels, _native
from gemfall._errors import GemfallError
from gemfall._job import Job, Outcome, Progress, Tally, try_to_play
from gemfall._levels import LevelLike
from gemfall._native import Level, check_range
from gemfall._types import Problem

if TYPE_CHECKING:
    from distributed import Client

OnError = Callable[[Exception], object] | None


class Opened(NamedTuple):
    label: str
    level: Level
    warnings: list[Problem]


def engine_options(
    seed: int,
    effort: int,
    skill: float,
    max_moves: int,
    threads: int | None,
    client: Client | None,
    boost: str = "",
) -> dict[str, Any]:
    """The engine's playtest options, checked."""
    if not 0 <= skill <= 1:
        raise GemfallError(f"skill must be from 0 to 1, not {skill}")
    options = {
        "seed": check_range("a seed", seed, 0, _native.MAX_SEED),
        "effort": check_range("effort", effort, 1, _native.MAX_EFFORT),
        "skill": float(skill),
        "boost": boost,
        "max_moves": check_range("max_moves", max_moves, 1, _native.MAX_MOVES),
        "threads": 1 if client is not None and threads is None else _native.check_threads(threads),
    }
    _native.check_options(options)
    return options


def check_games(games: int) -> int:
    return check_range("games", games, 1, _native.MAX_SEED)


def open_level(source: LevelLike, on_error: OnError) -> Opened | None:
    try:
        level = _levels.load_level(source)
        warnings = level.warnings()
        if warnings and (path := _levels.path_of(source)):
            warnings = _native.placed_warnings(path)
    except (GemfallError, OSError) as error:
        fail(error, on_error)
        return None
    return Opened(_levels.label(source, level), level, warnings)


def open_levels(sources: LevelLike | Iterable[LevelLike], on_error: OnError) -> list[Opened]:
    """All are read before any is played, so that a wrong one shows before the long wait."""
    return [opened for source in _levels.expand(sources) if (opened := open_level(source, on_error))]


def fail(error: Exception, on_error: OnError) -> None:
    if on_error is None:
        raise error
    on_error(error)


def run(
    jobs: Sequence[Job], client: Client | None, progress: bool | None, on_error: OnError
) -> Generator[tuple[int, Tally], None, None]:
    """Yields the place and the tally of each job that succeeds, as it ends. Close it to stop the rest."""
    from tqdm.auto import tqdm  # Slow to import, and nothing else needs it.

    total, hidden = sum(job.games for job in jobs), None if progress is None else not progress
    with (
        tqdm(total=total, unit=" games", disable=hidden, delay=0 if progress else 1) as bar,
        closing(_play(client, jobs, bar.update)) as outcomes,
    ):
        for index, outcome in outcomes:
            if isinstance(outcome, GemfallError):
                fail(outcome, on_error)
            else:
                yield index, outcome


def _play(client: Client | None, jobs: Sequence[Job], advance: Progress) -> Generator[Outcome, None, None]:
    if client is not None:
        from gemfall import _cluster  # Dask is optional.

        yield from _cluster.play(client, jobs, advance)
        return
    for index, job in enumerate(jobs):
        yield index, _play_here(job, advance)


def _play_here(job: Job, advance: Progress) -> Tally | GemfallError:
    untold = job.games

    def tell(finished: int) -> None:
        nonlocal untold
        untold -= finished
        advance(finished)

    tally: Tally | None = None
    while games := job.next_games(tally):
        more = try_to_play(job, games, tell)
        if isinstance(more, GemfallError):
            return more
        tally = job.add(tally, more)
    advance(untold)
    return tally or ""
