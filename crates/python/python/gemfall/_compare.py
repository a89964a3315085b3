"""Says what a change did to levels' win rates."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gemfall import _levels, _native, _run
from gemfall._errors import GemfallError, LevelWarning
from gemfall._job import PairsJob
from gemfall._levels import LevelLike
from gemfall._studies import Changes

if TYPE_CHECKING:
    from distributed import Client


def compare(
    old: LevelLike,
    new: LevelLike,
    bot: str = "greedy",
    games: int = 1000,
    seed: int = 0,
    *,
    effort: int = _native.DEFAULT_EFFORT,
    skill: float = 0.5,
    max_moves: int = 1000,
    boost: str = "",
    threads: int | None = None,
    client: Client | None = None,
    progress: bool | None = None,
    on_error: Callable[[Exception], object] | None = None,
) -> Changes:
    """Plays two versions of a level, or of each level in a folder, with the same seeds.

    The answer has the `levels`, `added` and `removed` of `gemfall compare --json`. The arguments after
    `new` are those of `playtest`, with one built-in bot.
    """
    games = _run.check_games(games)
    options = _run.engine_options(seed, effort, skill, max_moves, threads, client, boost)
    options["bot"] = _native.check_bot(bot)
    pairs, added, removed = _matched(old, new)

    opened: list[_run.Opened] = []
    jobs = {}
    for old_source, new_source in pairs:
        with warnings.catch_warnings():
            # The old version's warnings are past mending.
            warnings.simplefilter("ignore", LevelWarning)
            before = _run.open_level(old_source, on_error)
        if before and (after := _run.open_level(new_source, on_error)):
            if _native.may_differ(before.level, after.level):
                jobs[len(opened)] = PairsJob(after.label, after.level, options, None, games, old=before.level)
            opened.append(after)

    places = list(jobs)
    played = {places[index]: tally for index, tally in _run.run([*jobs.values()], client, progress, on_error)}
    levels = []
    for place, one in enumerate(opened):
        if place in played or place not in jobs:
            levels.append(_native.comparison(one.label, options, played.get(place), len(jobs)))
            levels[-1]["warnings"] = one.warnings
    return {"levels": levels, "added": added, "removed": removed}


def _matched(
    old: LevelLike, new: LevelLike
) -> tuple[Sequence[tuple[LevelLike, LevelLike]], list[str], list[str]]:
    before, after = _folder(old), _folder(new)
    if before and after:
        return _native.match_versions(before, after)
    if before or after:
        raise GemfallError("compare two levels or two folders, not one of each")
    return [(old, new)], [], []


def _folder(source: LevelLike) -> tuple[str, list[str]] | None:
    """A folder and its levels, if `source` is one."""
    path = _levels.path_of(source)
    if path is None or (found := _levels.find_levels(path)) == [path]:
        return None
    return path, found
