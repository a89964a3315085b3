"""Finds the move limits that give wanted win rates."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from gemfall import _levels, _native, _run
from gemfall._errors import GemfallError
from gemfall._job import TuningJob
from gemfall._levels import LevelLike
from gemfall._studies import Tuning

if TYPE_CHECKING:
    from distributed import Client


def tune(
    levels: LevelLike | Iterable[LevelLike],
    win_rate: float | None = None,
    *,
    target: str | None = None,
    bot: str = "greedy",
    games: int = 1000,
    seed: int = 0,
    effort: int = _native.DEFAULT_EFFORT,
    skill: float = 0.5,
    max_moves: int = 1000,
    boost: str = "",
    threads: int | None = None,
    client: Client | None = None,
    progress: bool | None = None,
    on_error: Callable[[Exception], object] | None = None,
) -> list[Tuning]:
    """Finds each level's move limit, as the `levels` of `gemfall tune FOLDER --json`. No file changes.

    Args:
        levels: A level, a folder of levels, or a list of either.
        win_rate: The win rate that is wanted, such as `0.4`, in place of each level's `meta.target`.
        target: The win rates wanted of levels that state none. A level that still has none is skipped.
        bot: Who plays, unless the target names a bot.
        games: The games played at each limit that is checked.
        max_moves: The largest limit to try.

    The other arguments are those of `playtest`.
    """
    if win_rate is not None and not 0 < win_rate <= 1:
        raise GemfallError(f"win_rate must be above 0 and at most 1, not {win_rate}")
    games = _run.check_games(games)
    options = _run.engine_options(seed, effort, skill, max_moves, threads, client, boost)
    options["bot"] = _native.check_bot(bot)
    default = None if target is None else _native.read_target(target)

    opened, jobs = [], []
    for one in _run.open_levels(levels, on_error):
        wanted = (
            _native.target_of(one.level, default) if win_rate is None else _native.target_around(win_rate)
        )
        if wanted is None or not one.level.has_goal:
            _levels.warn([f"{one.label} has no goal or no target, and is skipped"])
        else:
            opened.append(one)
            jobs.append(TuningJob(one.label, one.level, options, None, games, target=wanted))

    tunings = []
    for index, text in sorted(_run.run(jobs, client, progress, on_error)):
        label, level, warnings = opened[index]
        tuning: Tuning = json.loads(text)
        tuning["level"], tuning["old_moves"], tuning["warnings"] = label, level.move_limit, warnings
        tunings.append(tuning)
    return tunings
