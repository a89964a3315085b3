"""A program that uses every public name of release 0.1.0. It is only type-checked, and never edited.

Each function is called by position and by keyword.
"""

import copy
import os
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Generic, Literal, SupportsIndex, TypeVar

import gymnasium
import numpy as np
from distributed import Client
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import ArrayLike, NDArray

import gemfall
from gemfall import Game, Level
from gemfall.env import ACTIONS, GOALS, PLANES, LevelEnv, LevelVectorEnv

T = TypeVar("T")
LevelLike = Level | str | os.PathLike[str]
Bot = str | Callable[[Game], str | None]
Reward = Literal["goal", "win", "score", "cleared"] | None
Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]


class Are(Generic[T]):
    """`Are[int](a, b)` passes the type checker if `a` and `b` are integers."""

    def __init__(self, *values: T) -> None: ...


def read_level(source: LevelLike) -> None:
    level = Level(source)
    Are[Level](Level(source=source), Level.from_toml(""), Level.from_toml(text=""))
    Are[str](gemfall.__version__, level.name, level.mode, level.to_toml())
    Are[int](level.width, level.height, level.seed)
    Are[int | None](level.move_limit)
    Are[bool](level.has_goal)
    Are[dict[str, str]](level.meta)
    Are[list[gemfall.Problem]](level.warnings())
    Are[list[str]](gemfall.builtin_levels())
    Are[Hashable](level)


def play(level: LevelLike, seed: SupportsIndex | None, color: bool | None) -> None:
    game = Game(level)
    Are[Game](Game(level, seed), Game(level=level, seed=seed))
    Are[Game](game.copy(), game.copy(reseed=seed), copy.deepcopy(game))
    Are[int](game.play("0"), game.play(move="0"))
    Are[list[dict[str, Any]]](game.play_with_events("0"), game.play_with_events(move="0"))
    Are[bool](game.is_legal("0"), game.is_legal(move="0"))
    Are[list[str]](game.legal_moves())
    Are[gemfall.State](game.state())
    Are[str](game.upcoming(1), game.upcoming(count=1), game.to_text(), game.to_text(color=color), game.status)
    Are[Level](game.level)
    Are[list[list[str]]](game.board)
    Are[list[list[int]]](game.ice)
    Are[list[gemfall.Progress]](game.goals)
    Are[int](game.seed, game.moves, game.mistakes, game.cleared, game.score)
    Are[int | None](game.moves_left)


def fail(problems: Sequence[gemfall.Problem]) -> None:
    wrong, refused = gemfall.LevelError("", problems), gemfall.MoveError("", "no_match")
    Are[ValueError](gemfall.GemfallError(""))
    Are[gemfall.GemfallError](gemfall.LevelError(""), gemfall.LevelError(message="", problems=problems))
    Are[gemfall.GemfallError](gemfall.MoveError(""), gemfall.MoveError(message="", refusal=""))
    Are[list[gemfall.Problem]](wrong.problems)
    Are[str](refused.refusal)


def solve(level: LevelLike | Game, number: int | None, seconds: float | None) -> None:
    Are[gemfall.Solution](
        gemfall.solve(level),
        gemfall.solve(level=level, seed=number, max_states=number, seconds=seconds, threads=number),
    )


def generate(
    size: str | tuple[int, int],
    goal: Literal["clear", "empty"],
    mode: Literal["swap", "tap"],
    name: str | None,
    number: int | None,
) -> None:
    Are[Level](
        gemfall.generate(size, 5, 3),
        gemfall.generate(size=size, colors=5, moves=3, seed=0, goal=goal, mode=mode, name=name),
        gemfall.generate(size, 5, 3, generator=number, threads=number),
    )


def playtest(
    levels: LevelLike | Iterable[LevelLike],
    bot: Bot | Sequence[Bot],
    threads: int | None,
    client: Client | None,
    progress: bool | None,
    on_report: Callable[[gemfall.Report], object] | None,
    on_error: Callable[[Exception], object] | None,
) -> None:
    Are[list[gemfall.Report]](
        gemfall.playtest(levels),
        gemfall.playtest(levels, bot, 10, 0),
        gemfall.playtest(levels=levels, bot=bot, games=10, seed=0, effort=1, max_moves=1, threads=threads),
        gemfall.playtest(levels, client=client, progress=progress, on_report=on_report, on_error=on_error),
    )


def learn(
    level: LevelLike | Sequence[LevelLike],
    pad_to: tuple[int, int] | None,
    reward: Reward,
    render_mode: str | None,
    action: int | np.integer[Any],
) -> None:
    env = LevelEnv(level)
    Are[tuple[str, ...]](ACTIONS, GOALS, PLANES)
    Are[gymnasium.Env[Any, Any]](
        LevelEnv(),
        LevelEnv(level=level, pad_to=pad_to, reward=reward, illegal_reward=0.5, render_mode=render_mode),
    )
    Are[tuple[Observation, Info]](env.reset(), env.reset(seed=0, options={}))
    Are[tuple[Observation, float, bool, bool, Info]](env.step(action), env.step(action=action))
    Are[NDArray[np.bool_]](env.action_masks())
    Are[dict[str, int]](env.legal_actions())
    Are[Game](env.game)
    env.render()


def learn_many(
    level: LevelLike | Sequence[LevelLike],
    pad_to: tuple[int, int] | None,
    reward: Reward,
    mode: AutoresetMode | str,
    actions: ArrayLike,
) -> None:
    envs = LevelVectorEnv(2, level)
    Are[VectorEnv[Any, Any, Any]](
        LevelVectorEnv(),
        LevelVectorEnv(num_envs=2, level=level, pad_to=pad_to, reward=reward, illegal_reward=0.5),
        LevelVectorEnv(render_mode="ansi", max_episode_steps=None, autoreset_mode=mode),
    )
    Are[tuple[Observation, Info]](envs.reset(), envs.reset(seed=0, options={}), envs.reset(seed=[0, None]))
    Are[tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]](
        envs.step(actions), envs.step(actions=actions)
    )
    Are[NDArray[np.bool_]](envs.action_masks())
    Are[list[Game]](envs.games)
    envs.render()


def read_problem(problem: gemfall.Problem) -> None:
    Are[str](problem["message"])
    Are[str | None](problem["help"], problem["key"])
    Are[list[int]](problem["cells"])
    Are[dict[str, int] | None](problem["span"])
    Are[int | None](problem["line"], problem["column"])


def read_progress(progress: gemfall.Progress) -> None:
    Are[str](progress["kind"], progress["of"])
    Are[int](progress["has"], progress["needs"])


def read_state(state: gemfall.State) -> None:
    Are[list[str]](state["board"], state["ice"], state["legal"])
    Are[str](state["status"])
    Are[int](
        state["moves"],
        state["mistakes"],
        state["cleared"],
        state["score"],
        state["refilled"],
        state["shuffles"],
    )
    Are[int | None](state["moves_left"])
    Are[list[gemfall.Progress]](state["goals"])


def read_solution(solution: gemfall.Solution) -> None:
    Are[str](solution["result"], solution["stopped_by"])
    Are[int](
        solution["states"], solution["stored"], solution["moves"], solution["routes"], solution["at_least"]
    )
    Are[list[str]](solution["route"])


def read_report(report: gemfall.Report) -> None:
    Are[int](
        report["losses"]["out_of_moves"],
        report["losses"]["stuck"],
        report["losses"]["blocked"],
        report["losses"]["stopped"],
    )
    for goal in report["goals"]:
        Are[str](goal["kind"], goal["of"])
        Are[int](goal["needs"], goal["unfinished"])
        Are[float](goal["mean_left"])
    Are[str](report["level"], report["name"], report["bot"])
    Are[int | None](report["effort"], report["move_limit"], report["typical_win"], report["typical_loss"])
    Are[int](
        report["seed"],
        report["max_moves"],
        report["games"],
        report["wins"],
        report["moves"],
        report["cleared"],
        report["score"],
        report["shuffles"],
        report["shuffled_games"],
        report["near_misses"],
    )
    Are[bool](report["has_goal"])
    Are[float](report["win_rate"])
    Are[list[float]](report["win_rate_interval"], report["win_rate_by_limit"], report["heat"])
    Are[float | None](report["expected_attempts"])
    for spread in (report["moves_to_win"], report["moves_left"], report["loss_progress"], report["scores"]):
        if spread is not None:
            Are[int](
                spread["min"],
                spread["p10"],
                spread["p25"],
                spread["p50"],
                spread["p75"],
                spread["p90"],
                spread["max"],
            )
    Are[list[int] | None](report["stars"])
    Are[str | None](report["heat_of"])
