"""Has bots play levels many times."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any

from gemfall import _native, _players, _run
from gemfall._errors import GemfallError
from gemfall._job import BotFunction, Job, Tally
from gemfall._levels import LevelLike
from gemfall._native import check_range
from gemfall._policy import Policy
from gemfall._types import Report

if TYPE_CHECKING:
    from distributed import Client

Bot = str | BotFunction | Policy
Target = dict[str, Any]


def playtest(
    levels: LevelLike | Iterable[LevelLike],
    bot: Bot | Sequence[Bot] = "greedy",
    games: int | None = None,
    seed: int = 0,
    *,
    effort: int = _native.DEFAULT_EFFORT,
    skill: float = 0.5,
    max_moves: int = 1000,
    moves: int | None = None,
    boost: str = "",
    precision: float | str | None = None,
    target: str | None = None,
    strict: bool = False,
    players: _players.ModelLike | None = None,
    overtime: bool = True,
    per_game: bool = False,
    threads: int | None = None,
    client: Client | None = None,
    progress: bool | None = None,
    on_report: Callable[[Report], object] | None = None,
    on_error: Callable[[Exception], object] | None = None,
) -> list[Report]:
    """Plays each level with each bot. The reports are the `levels` of `gemfall playtest --json`.

    Args:
        levels: A level, a folder of levels, or a list of either.
        bot: `"random"`, `"casual"`, `"greedy"`, `"expert"`, a function, an `env_v1.Policy`, or a list of
            these. A function takes a `Game` and returns one of its legal moves, or `None` to give up. That
            game is a reseeded copy: the function may play on it, and cannot learn the real refills.
        games: How many games each bot plays on each level: 1,000 by default. With a precision, the most.
        seed: The seed from which each game's own is made.
        effort: How hard `"expert"` searches.
        skill: How well `"casual"` plays, from 0 (near `"random"`) to 1 (near `"greedy"`).
        max_moves: Where a game is stopped, on a level with no move limit.
        moves: A move limit in place of each level's own.
        boost: Specials that each game starts with, such as `"*,@"`.
        precision: Play only until the win rate is known to within this, such as `0.01` or `"1%"`.
        target: The win rates wanted of levels that state no `meta.target`, such as `"40-60%"`.
        strict: Also play any bot that a level's target names, and raise if a level clearly misses.
        players: A model from `calibrate`, or its file, with which to predict people's win rates.
        overtime: Play a game that runs out of moves on to twice its limit, for `win_rate_by_limit`.
        per_game: Add `per_game` to each report: the `seed`, `won`, `moves` and `score` of each game.
        threads: All cores by default, or one for each task on a cluster. It never changes a result.
        client: A Dask client, whose workers then play the games. The result is the same.
        progress: Whether to show a progress bar. By default, only on a terminal or in a notebook.
        on_report: Called with each report as soon as it is ready, so that a long run can save it.
        on_error: Called with the error of each level that cannot be read or played; the others are
            still played. Without it, the error is raised.
    """
    reach, most = (None, 1000) if precision is None else _native.read_precision(str(precision))
    games = most if games is None else _run.check_games(games)
    games = games if reach is None else min(games, most)
    options = _run.engine_options(seed, effort, skill, max_moves, threads, client, boost)
    options |= {"overtime": bool(overtime), "per_game": bool(per_game)}
    bots = [_checked(each) for each in (bot if isinstance(bot, list | tuple) else [bot])]
    default = None if target is None else _native.read_target(target)
    limit = None if moves is None else check_range("moves", moves, 1, _native.MAX_MOVES)
    model = None if players is None else _players.Model(players)

    opened = _run.open_levels(levels, on_error)
    if limit is not None:
        opened = [one._replace(level=_native.with_moves(one.level, limit)) for one in opened]
    predictions = {} if model is None else model.predict(opened, options, client, progress)
    entries = [
        _Entry(place, _job(one, player, options, games, reach), judged)
        for place, one in enumerate(opened)
        for player, judged in _line_up(bots, _native.target_of(one.level, default), strict)
    ]
    among = sum(entry.target is not None for entry in entries)

    reports = {}
    with closing(_run.run([entry.job for entry in entries], client, progress, on_error)) as tallies:
        for index, tally in tallies:
            entry = entries[index]
            report = reports[index] = entry.report(tally, among)
            report["warnings"], report["players"] = opened[entry.place].warnings, predictions.get(entry.place)
            if on_report:
                on_report(report)
    in_order = [reports[index] for index in sorted(reports)]
    if strict:
        _check_targets(in_order)
    return in_order


@dataclasses.dataclass(frozen=True)
class _Entry:
    # Of its level.
    place: int
    job: Job
    # The level's target, if this is the bot that it means.
    target: Target | None

    def report(self, tally: Tally, among: int) -> Report:
        job = self.job
        function = job.function.function if isinstance(job.function, Policy) else job.function
        name = None if function is None else getattr(function, "__name__", type(function).__name__)
        judged = None if self.target is None else (self.target, among)
        report = _native.report(job.label, job.level, job.options, name, tally, job.precision, judged)
        if job.options["per_game"]:
            seed, won, moves, score = zip(*_native.listed_games(tally, job.options["seed"]), strict=True)
            report["per_game"] = {"seed": [*seed], "won": [*won], "moves": [*moves], "score": [*score]}
        return report


def _checked(bot: object) -> Bot:
    if isinstance(bot, str):
        return _native.check_bot(bot)
    if not (isinstance(bot, Policy) or callable(bot)):
        raise TypeError(f"a bot is a Policy, a name or a function, not {type(bot).__name__}")
    return bot


def _line_up(bots: list[Bot], target: Target | None, strict: bool) -> list[tuple[Bot, Target | None]]:
    """Who plays a level, each with the target if it is the one meant: the named bot, greedy, or the first."""
    if target is None or not bots:
        return [(bot, None) for bot in bots]
    judge = target["bot"] or ("greedy" if "greedy" in bots else bots[0])
    players = [*bots, judge] if strict and judge not in bots else bots
    return [(bot, target if bot == judge else None) for bot in players]


def _job(opened: _run.Opened, bot: Bot, options: dict[str, Any], games: int, precision: float | None) -> Job:
    if isinstance(bot, str):
        return Job(opened.label, opened.level, {**options, "bot": bot}, None, games, precision=precision)
    return Job(opened.label, opened.level, options, bot, games, precision=precision)


def _check_targets(reports: list[Report]) -> None:
    misses = [
        f"{report['level']} is {target['verdict'].replace('_', ' ')}: {report['bot']} wins "
        f"{report['win_rate']:.1%}, and its target is {target['band'][0]:.1%} to {target['band'][1]:.1%}"
        for report in reports
        if (target := report["target"]) and target["verdict"] in {"too_hard", "too_easy"}
    ]
    if misses:
        raise GemfallError("\n".join(misses))
