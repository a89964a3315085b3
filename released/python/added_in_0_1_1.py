"""A program that uses every public name that release 0.1.1 added. It is only type-checked, and never edited.

Each function is called by position and by keyword.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from client import Are, Info, LevelLike, Observation, Reward
from distributed import Client
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import ArrayLike, NDArray

import gemfall
from gemfall import Game, Level
from gemfall.env_v1 import ACTIONS, GOALS, PLANES, RULES, Encoder, LevelEnv, LevelVectorEnv, Policy, Teacher
from gemfall.sb3 import LevelVecEnv

FilePath = str | os.PathLike[str]
Levels = LevelLike | Iterable[LevelLike]
OnError = Callable[[Exception], object] | None
Shape = tuple[int, int] | None


def read_levels(level: Level, folder: FilePath, split: Literal["train", "layouts", "kinds"]) -> None:
    Are[gemfall.Description](level.describe())
    Are[UserWarning](gemfall.LevelWarning(""))
    Are[list[str]](gemfall.find_levels(folder), gemfall.find_levels(folder=folder, json_levels=True))
    Are[list[Level]](gemfall.benchmark_levels(split), gemfall.benchmark_levels(split, 1))
    Are[list[Level]](gemfall.benchmark_levels(split=split, count=1, version=1))


def play(game: Game, level: LevelLike) -> None:
    Are[Game](Game.restore(level, ""), Game.restore(level=level, record=""))
    Are[str](game.record())
    Are[bytes](game.key())
    Are[list[list[str | None]]](game.covers)
    Are[list[str]](game.walls)
    Are[int](game.boosters)


def search(level: LevelLike | Game, number: int | None, seconds: float | None) -> None:
    Are[gemfall.Solution](gemfall.solve(level, any=True))
    Are[gemfall.Best](
        gemfall.best(level),
        gemfall.best(level=level, seed=number, max_states=number, seconds=seconds, threads=number),
    )


def playtest(
    levels: Levels,
    policy: Policy,
    number: int | None,
    precision: float | str | None,
    target: str | None,
    players: Mapping[str, object] | FilePath | None,
) -> None:
    Are[list[gemfall.Report]](
        gemfall.playtest(levels, policy, number),
        gemfall.playtest(levels, [policy, "casual"], skill=0.5, moves=number, boost="", precision=precision),
        gemfall.playtest(levels, target=target, strict=True, players=players, overtime=False, per_game=True),
    )


def compare(level: LevelLike, threads: int | None, client: Client | None, on_error: OnError) -> None:
    Are[gemfall.Changes](
        gemfall.compare(level, level),
        gemfall.compare(level, level, "", 1, 0, effort=1, skill=0.5, max_moves=1, boost="", threads=threads),
        gemfall.compare(old=level, new=level, bot="", games=1, seed=0),
        gemfall.compare(level, level, client=client, progress=None, on_error=on_error),
    )


def tune(
    levels: Levels, rate: float | None, target: str | None, client: Client | None, on_error: OnError
) -> None:
    Are[list[gemfall.Tuning]](
        gemfall.tune(levels),
        gemfall.tune(levels, rate, effort=1, skill=0.5, max_moves=1, boost="", threads=None),
        gemfall.tune(levels=levels, win_rate=rate, target=target, bot="", games=1, seed=0),
        gemfall.tune(levels, client=client, progress=None, on_error=on_error),
    )


def calibrate(
    results: FilePath | Iterable[FilePath],
    levels: Levels,
    bot: str | Sequence[str],
    client: Client | None,
    on_error: OnError,
) -> None:
    Are[gemfall.Calibration](
        gemfall.calibrate(results, levels),
        gemfall.calibrate(results=results, levels=levels, bot=bot, games=1, seed=0, effort=1, skill=0.5),
        gemfall.calibrate(results, levels, max_moves=1, threads=None, client=client, progress=None),
        gemfall.calibrate(results, levels, on_error=on_error),
    )


def learn(
    level: LevelLike | Sequence[LevelLike], weights: Sequence[float] | None, pad_to: Shape, reward: Reward
) -> None:
    env = LevelEnv(level)
    Are[tuple[str, ...]](ACTIONS, GOALS, PLANES, RULES, env.level_names)
    Are[gymnasium.Env[Any, Any]](
        LevelEnv(),
        LevelEnv(level=level, weights=weights, pad_to=pad_to, reward=reward, illegal_reward=0.5),
    )
    Are[tuple[Observation, Info]](env.reset(), env.reset(seed=0, options={}))
    Are[tuple[Observation, float, bool, bool, Info]](env.step(0), env.step(action=0))
    Are[NDArray[np.bool_]](env.action_masks())
    Are[dict[str, int]](env.legal_actions())
    Are[Game](env.game)


def learn_many(
    level: LevelLike | Sequence[LevelLike],
    weights: Sequence[float] | None,
    pinned: Sequence[int | None] | None,
    actions: ArrayLike,
) -> None:
    envs = LevelVectorEnv(2, level)
    Are[VectorEnv[Any, Any, Any]](
        LevelVectorEnv(),
        LevelVectorEnv(num_envs=2, level=level, weights=weights, pinned=pinned, threads=2),
    )
    Are[LevelVecEnv](LevelVecEnv(), LevelVecEnv(2, level), LevelVecEnv(num_envs=2, level=level, threads=2))
    Are[tuple[Observation, Info]](envs.reset(), envs.reset(seed=0, options={}), envs.reset(seed=[0, None]))
    Are[tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]](
        envs.step(actions), envs.step(actions=actions)
    )
    Are[NDArray[np.bool_]](envs.action_masks())
    Are[list[Game]](envs.games)
    Are[AutoresetMode](envs.autoreset_mode)
    Are[tuple[str, ...]](envs.level_names)
    Are[tuple[Any, ...]](envs.call(""), envs.call(name=""), envs.get_attr(""), envs.get_attr(name=""))
    envs.set_attr("", 0)
    envs.set_attr(name="", values=0)


def encode(game: Game, some: Game | Sequence[Game], pad_to: Shape, actions: ArrayLike) -> None:
    encoder = Encoder()
    Are[Encoder](Encoder(pad_to), Encoder(pad_to=pad_to))
    Are[Observation](encoder.observe(some), encoder.observe(games=some))
    Are[NDArray[np.bool_]](encoder.masks(some), encoder.masks(games=some))
    Are[dict[str, int]](encoder.actions(game), encoder.actions(game=game))
    Are[str](encoder.move(game, 0), encoder.move(game=game, action=0))
    Are[list[Game | None]](
        encoder.step([game], actions, reseed=0), encoder.step(games=[game], actions=actions, reseed=[0])
    )


def teach(
    game: Game,
    levels: LevelLike | Sequence[LevelLike],
    pad_to: Shape,
    function: Callable[[Observation, NDArray[np.bool_]], ArrayLike],
) -> None:
    teacher = Teacher()
    Are[Teacher](Teacher(""), Teacher(bot="", effort=1, skill=0.5))
    Are[Policy](
        Policy(function), Policy(function, pad_to, 1), Policy(function=function, pad_to=pad_to, batch=1)
    )
    Are[str | None](teacher.move(game), teacher.move(game=game))
    Are[dict[str, float]](teacher.values(game), teacher.values(game=game))
    Are[dict[str, NDArray[Any]]](
        teacher.record(levels),
        teacher.record(levels, 1, 0, pad_to=pad_to, values=False, max_moves=1, threads=None),
        teacher.record(levels=levels, games=1, seed=0),
    )


def read_state(state: gemfall.State, problem: gemfall.Problem) -> None:
    Are[list[str]](state["covers"], state["walls"])
    Are[int](state["boosters"])
    Are[str](problem["file"])


def read_description(level: gemfall.Description) -> None:
    Are[list[dict[str, Any]]](level["kinds"], level["spawn"])
    Are[list[list[str]]](level["makes"])
    Are[Sequence[str]](level["gravity"])
    Are[list[list[int]]](level["chutes"], level["portals"], level["belts"], level["large"])
    Are[list[int]](level["entries"], level["exits"])


def read_best(best: gemfall.Best) -> None:
    Are[int](best["score"], best["moves"], best["states"])
    Are[bool](best["proved"])
    Are[list[str]](best["route"])
    Are[str](best["status"], best["stopped_by"])


def read_report(report: gemfall.Report) -> None:
    Are[int](report["losses"]["exploded"])
    Are[float | None](report["skill"], report["precision"])
    Are[str | None](report["boost"])
    Are[dict[str, str]](report["meta"])
    Are[list[gemfall.Problem]](report["warnings"])
    Are[list[int]](report["per_game"]["seed"], report["per_game"]["moves"], report["per_game"]["score"])
    Are[list[bool]](report["per_game"]["won"])
    if target := report["target"]:
        Are[list[float]](target["band"])
        Are[str](target["verdict"])
    if players := report["players"]:
        Are[float](players["win_rate"])
        Are[list[float]](players["interval"])
        Are[bool](players["extrapolated"])


def read_changes(changes: gemfall.Changes, change: gemfall.Comparison) -> None:
    Are[list[gemfall.Comparison]](changes["levels"])
    Are[list[str]](changes["added"], changes["removed"])
    Are[str](change["level"], change["bot"], change["verdict"])
    Are[int](change["games"])
    Are[float | None](change["old_win_rate"], change["new_win_rate"])
    Are[float](change["difference"])
    Are[list[float]](change["interval"])
    Are[list[gemfall.Problem]](change["warnings"])


def read_tuning(tuning: gemfall.Tuning) -> None:
    Are[str](tuning["level"], tuning["bot"])
    Are[int | None](tuning["old_moves"])
    Are[int](tuning["moves"], tuning["games"], tuning["tried"][0]["moves"])
    Are[float](tuning["win_rate"], tuning["target"], tuning["tried"][0]["win_rate"])
    Are[list[float]](tuning["win_rate_interval"], tuning["band"])
    Are[bool](tuning["reached"])
    Are[list[int] | None](tuning["stars"])
    Are[list[gemfall.Problem]](tuning["warnings"])


def read_calibration(calibration: gemfall.Calibration) -> None:
    level, left_out = calibration["levels"][0], calibration["left_out"]
    Are[dict[str, Any]](calibration["model"])
    Are[float](calibration["error"], calibration["constant_error"], level["win_rate"], level["predicted"])
    Are[list[str]](calibration["cautions"], left_out["unknown_levels"])
    Are[str](level["level"])
    Are[int](level["attempts"], level["wins"])
    Are[int](left_out["repeated"], left_out["boosted"], left_out["not_replayed"])
