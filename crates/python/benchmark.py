"""Times Gemfall's Gymnasium environments beside tile-match-gym 1.0.6, and prints JSON.

All but `rich` play random legal moves on 8 by 8 with 6 colours and no specials, 30 moves an episode. The
time is this process's CPU time, and covers `step` and `reset` with their observations and masks, but not
the choice of a move: the actions are recorded first, then played again. The runs take turns, and each
figure is the median over the rounds. Only the gains from two threads are by the clock.
"""

import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from tile_match_gym.tile_match_env import TileMatchEnv

import gemfall

MOVES = 30
LEVEL = gemfall.Level(f'size = "8x8"\ncolors = 6\nmoves = {MOVES}')
RICH = Path(__file__).resolve().parents[2] / "bench/levels/rich"
VECTOR_GAMES = 256
ROUNDS = 7

# Plays the recorded actions, and returns the moves made and the gems cleared.
Run = Callable[[], tuple[int, int]]


def single(env: gymnasium.Env[Any, Any], legal: Callable[[dict[str, Any]], Any], episodes: int) -> Run:
    chance = np.random.default_rng(0)
    actions = []
    _, info = env.reset(seed=1)
    for _ in range(episodes * MOVES):
        actions.append(int(chance.choice(legal(info))))
        _, _, terminated, _, info = env.step(actions[-1])
        if terminated:
            _, info = env.reset()

    def run() -> tuple[int, int]:
        cleared: Any = 0
        env.reset(seed=1)
        for action in actions:
            _, reward, terminated, _, _ = env.step(action)
            cleared += reward
            if terminated:
                env.reset()
        return len(actions), int(cleared)

    return run


def vector(version: str, steps: int, **arguments: Any) -> Run:
    envs = gymnasium.make_vec(f"gemfall/Level-{version}", VECTOR_GAMES, reward="cleared", **arguments)
    chance = np.random.default_rng(0)
    batches, moves, ended = [], 0, np.zeros(VECTOR_GAMES, dtype=bool)
    _, info = envs.reset(seed=1)
    for _ in range(steps):
        mask = info["action_mask"]
        batches.append((chance.integers(1, 1 << 15, mask.shape, dtype=np.int16) * mask).argmax(axis=1))
        # The step after an episode's last only resets. It is timed, but counts as no move.
        moves += int((~ended).sum())
        _, _, ended, _, info = envs.step(batches[-1])

    def run() -> tuple[int, int]:
        cleared = np.zeros(VECTOR_GAMES)
        envs.reset(seed=1)
        for batch in batches:
            # As a learner does, it holds one observation while the next is made.
            _observations, rewards, *_ = envs.step(batch)
            cleared += rewards
        return moves, int(cleared.sum())

    return run


def one_game(version: str) -> Run:
    env = gymnasium.make(f"gemfall/Level-{version}", level=LEVEL, reward="cleared")
    return single(env, lambda info: np.flatnonzero(info["action_mask"]), 1000)


def main() -> None:
    theirs = TileMatchEnv(8, 8, 6, MOVES, colourless_specials=[], colour_specials=[])
    steps = 30 * (MOVES + 1)
    # The one larger level would pad all the others to three times their size.
    rich = [level for level in map(gemfall.Level, gemfall.find_levels(RICH)) if level.width <= 9]
    # Recording also warms up, and has Numba compile tile-match-gym.
    runs = {
        "tile_match_gym": single(theirs, lambda info: info["effective_actions"], 10),
        "single_v0": one_game("v0"),
        "single_v1": one_game("v1"),
        "vector_v0": vector("v0", steps, level=LEVEL),
        "vector_v1": vector("v1", steps, level=LEVEL),
        "vector_v1_threads": vector("v1", steps, level=LEVEL, threads=2),
        "rich": vector("v1", steps // 5, level=rich),
        "rich_threads": vector("v1", steps // 5, level=rich, threads=2),
    }
    rates: dict[str, list[float]] = {name: [] for name in runs}
    seconds: dict[str, list[float]] = {name: [] for name in runs}
    gems_per_move = {}
    for _ in range(ROUNDS):
        for name, run in runs.items():
            cpu, clock = time.process_time(), time.perf_counter()
            moves, cleared = run()
            rates[name].append(moves / (time.process_time() - cpu))
            seconds[name].append(time.perf_counter() - clock)
            gems_per_move[name] = round(cleared / moves, 2)

    def ratio(these: list[float], those: list[float]) -> float:
        return round(float(np.median(np.divide(these, those))), 2)

    alone = [name for name in runs if not name.endswith("_threads")]
    figures = {
        "steps_per_second": {name: round(statistics.median(rates[name])) for name in alone},
        "ratio": {name: ratio(rates[name], rates["tile_match_gym"]) for name in alone},
        "gain": {name: ratio(seconds[name], seconds[f"{name}_threads"]) for name in ("vector_v1", "rich")},
        "gems_per_move": {name: gems_per_move[name] for name in alone},
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
