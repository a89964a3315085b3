"""Has bots play levels many times."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any

from gemfall import _levels, _native
from gemfall._errors import GemfallError
from gemfall._job import BotFunction, Job, Outcome, try_to_play
from gemfall._levels import LevelLike
from gemfall._native import Level, check_range
from gemfall._types import Report

if TYPE_CHECKING:
    from distributed import Client

Bot = str | BotFunction


def playtest(
    levels: LevelLike | Iterable[LevelLike],
    bot: Bot | Sequence[Bot] = "greedy",
    games: int = 1000,
    seed: int = 0,
    *,
    effort: int = _native.DEFAULT_EFFORT,
    skill: float = 0.5,
    max_moves: int = 1000,
    threads: int | None = None,
    client: Client | None = None,
    progress: bool | None = None,
    on_report: Callable[[Report], object] | None = None,
    on_error: Callable[[Exception], object] | None = None,
) -> list[Report]:
    """Plays each level with each bot. The reports are the `levels` of `gemfall playtest --json`.

    Args:
        levels: A level, a folder of levels, or a list of either.
        bot: `"random"`, `"casual"`, `"greedy"`, `"expert"`, a function, or a list of these. A function
            takes a `Game` and returns one of its legal moves, or `None` to give up. That game is a
            reseeded copy: the function may play on it, and cannot learn the real refills.
        games: How many games each bot plays on each level.
        seed: The seed from which each game's own is made.
        effort: How hard `"expert"` searches.
        skill: How well `"casual"` plays, from 0 (near `"random"`) to 1 (near `"greedy"`).
        max_moves: Where a game is stopped, on a level with no move limit.
        threads: All cores by default, or one for each task on a cluster. It never changes a result.
        client: A Dask client, whose workers then play the games. The result is the same.
        progress: Whether to show a progress bar. By default, only on a terminal or in a notebook.
        on_report: Called with each report as soon as it is ready, so that a long run can save it.
        on_error: Called with the error of each level that cannot be read or played; the others are
            still played. Without it, the error is raised.
    """
    games = check_range("games", games, 1, _native.MAX_SEED)
    if not 0 <= skill <= 1:
        raise GemfallError(f"skill must be from 0 to 1, not {skill}")
    options = {
        "seed": check_range("a seed", seed, 0, _native.MAX_SEED),
        "effort": check_range("effort", effort, 1, _native.MAX_EFFORT),
        "skill": float(skill),
        "max_moves": check_range("max_moves", max_moves, 1, _native.MAX_MOVES),
        "threads": 1 if client is not None and threads is None else _native.check_threads(threads),
    }
    bots = [_choose(each, options) for each in (bot if isinstance(bot, list | tuple) else [bot])]
    on_error = on_error or _raise
    jobs = [Job(label, level, *bot, games) for label, level in _read(levels, on_error) for bot in bots]

    from tqdm.auto import tqdm  # Slow to import, and nothing else needs it.

    reports = {}
    hidden = None if progress is None else not progress
    with (
        tqdm(total=games * len(jobs), unit=" games", disable=hidden, delay=0 if progress else 1) as bar,
        closing(_play(client, jobs, bar.update)) as outcomes,
    ):
        for index, outcome in outcomes:
            if isinstance(outcome, GemfallError):
                on_error(outcome)
                continue
            reports[index] = jobs[index].report(outcome)
            if on_report:
                on_report(reports[index])
    return [reports[index] for index in sorted(reports)]


def _choose(bot: object, options: dict[str, Any]) -> tuple[dict[str, Any], BotFunction | None]:
    if isinstance(bot, str):
        return {**options, "bot": _native.check_bot(bot)}, None
    if not callable(bot):
        raise TypeError(f"a bot is a name or a function, not {type(bot).__name__}")
    return options, bot


def _raise(error: Exception) -> None:
    raise error


def _read(
    sources: LevelLike | Iterable[LevelLike], on_error: Callable[[Exception], object]
) -> list[tuple[str, Level]]:
    levels = []
    for source in _levels.expand(sources):
        try:
            level = _levels.load_level(source)
        except (GemfallError, OSError) as error:
            on_error(error)
        else:
            levels.append((_levels.label(source, level), level))
    return levels


def _play(
    client: Client | None, jobs: Sequence[Job], advance: Callable[[int], object]
) -> Generator[Outcome, None, None]:
    if client is not None:
        from gemfall import _cluster  # Dask is optional.

        yield from _cluster.play(client, jobs, advance)
        return
    for index, job in enumerate(jobs):
        yield index, try_to_play(job, range(job.games), advance)
