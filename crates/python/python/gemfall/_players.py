"""Fits the bots' figures to people's results, and predicts people's win rates."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gemfall import _native, _run
from gemfall._job import ProbeJob
from gemfall._levels import LevelLike
from gemfall._studies import Calibration
from gemfall._types import Prediction

if TYPE_CHECKING:
    from distributed import Client

FilePath = str | os.PathLike[str]
# A model, the calibration that holds it, or its file.
ModelLike = Mapping[str, object] | FilePath


def calibrate(
    results: FilePath | Iterable[FilePath],
    levels: LevelLike | Iterable[LevelLike],
    *,
    bot: str | Sequence[str] = ("random", "casual", "greedy"),
    games: int = 200,
    seed: int = 0,
    effort: int = _native.DEFAULT_EFFORT,
    skill: float = 0.5,
    max_moves: int = 1000,
    threads: int | None = None,
    client: Client | None = None,
    progress: bool | None = None,
    on_error: Callable[[Exception], object] | None = None,
) -> Calibration:
    """Fits a model of people's win rates, as `gemfall calibrate --json` does. No file is written.

    Give the answer to `playtest(players=...)`, or save its `model` as JSON for the command line.

    Args:
        results: Files: CSV with the columns level, attempts and wins, or testers' own.
        levels: A level, a folder of levels, or a list of either.
        bot: The built-in bots whose figures are fitted.
        games: How many games each of them plays on each level.

    The other arguments are those of `playtest`. Too few levels raise `GemfallError`.
    """
    options = _run.engine_options(seed, effort, skill, max_moves, threads, client)
    bots = [*dict.fromkeys(map(_native.check_bot, [bot] if isinstance(bot, str) else bot))]
    probe = _native.new_probe(bots, _run.check_games(games), options)
    paths = [results] if isinstance(results, str | os.PathLike) else results
    files = [(os.fsdecode(path), _read(path)) for path in paths]
    opened = _run.open_levels(levels, on_error)
    records, left_out, notes = _native.read_records(files, [(one.label, one.level) for one in opened])

    by_label = {one.label: one for one in reversed(opened)}
    jobs = [_job(by_label[record["level"]], probe, options) for record in records]
    figures = sorted(_run.run(jobs, client, progress, on_error))
    calibration = _native.calibrate(probe, [(records[index], text) for index, text in figures])
    calibration["left_out"] = left_out
    for note in [*notes, *calibration["cautions"]]:
        warnings.warn(note, stacklevel=2)
    return calibration


class Model:
    """A checked model."""

    def __init__(self, source: ModelLike) -> None:
        self._file = (
            json.dumps(source.get("model", source)).encode() if isinstance(source, Mapping) else _read(source)
        )
        self._probe, warning = _native.read_model(self._file)
        if warning:
            warnings.warn(warning, stacklevel=3)

    def predict(
        self, opened: list[_run.Opened], options: dict[str, Any], client: Client | None, progress: bool | None
    ) -> dict[int, Prediction]:
        """By each level's place. One that cannot be played gets none, and its own playtest says why."""
        figures = _run.run(
            [_job(one, self._probe, options) for one in opened], client, progress, lambda _: None
        )
        return {place: _native.predict(self._file, text) for place, text in figures}


def _job(opened: _run.Opened, probe: str, options: dict[str, Any]) -> ProbeJob:
    plan = json.loads(probe)
    return ProbeJob(
        opened.label, opened.level, options, None, max(plan["games"] * len(plan["bots"]), 1), probe=probe
    )


def _read(path: FilePath) -> bytes:
    with Path(path).open("rb") as file:
        # One byte past the limit is enough to refuse a file of any size.
        return file.read(_native.MAX_RESULTS_BYTES + 1)
