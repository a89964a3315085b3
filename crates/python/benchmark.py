"""Times Gemfall's Gymnasium environments beside tile-match-gym 1.0.6, and prints JSON.

All play random legal moves on 8 by 8 with 6 colours and no specials, 30 moves an episode, on one
thread. The clock is this process's CPU time, and covers `step` and `reset` with their observations
and masks, but not the choice of a move: the actions are recorded first, then played again.
The three take turns, and each ratio is the median over the rounds.
"""

import json
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from tile_match_gym.tile_match_env import TileMatchEnv

import gemfall

MOVES = 30
LEVEL = gemfall.Level(f'size = "8x8"\ncolors = 6\nmoves = {MOVES}')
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


def vector(envs: gymnasium.vector.VectorEnv[Any, Any, Any], episodes: int) -> Run:
    chance = np.random.default_rng(0)
    batches = []
    _, info = envs.reset(seed=1)
    # The step after an episode's last only resets. It is timed, but counts as no move.
    for _ in range(episodes * (MOVES + 1)):
        mask = info["action_mask"]
        batches.append((chance.random(mask.shape) + mask).argmax(axis=1))
        info = envs.step(batches[-1])[-1]

    def run() -> tuple[int, int]:
        cleared = np.zeros(envs.num_envs)
        envs.reset(seed=1)
        for batch in batches:
            cleared += envs.step(batch)[1]
        return envs.num_envs * episodes * MOVES, int(cleared.sum())

    return run


def main() -> None:
    theirs = TileMatchEnv(8, 8, 6, MOVES, colourless_specials=[], colour_specials=[])
    one = gymnasium.make("gemfall/Level-v0", level=LEVEL, reward="cleared")
    many = gymnasium.make_vec("gemfall/Level-v0", VECTOR_GAMES, level=LEVEL, reward="cleared")
    # Recording also warms up, and has Numba compile tile-match-gym.
    runs = {
        "tile_match_gym": single(theirs, lambda info: info["effective_actions"], 20),
        "single": single(one, lambda info: np.flatnonzero(info["action_mask"]), 3000),
        "vector": vector(many, 100),
    }
    rates: dict[str, list[float]] = {name: [] for name in runs}
    gems_per_move = {}
    for _ in range(ROUNDS):
        for name, run in runs.items():
            start = time.process_time()
            moves, cleared = run()
            rates[name].append(moves / (time.process_time() - start))
            gems_per_move[name] = round(cleared / moves, 2)

    ratios = {name: np.divide(rates[name], rates["tile_match_gym"]) for name in ("single", "vector")}
    figures = {
        "steps_per_second": {name: round(statistics.median(each)) for name, each in rates.items()},
        "ratio": {name: round(float(np.median(each))) for name, each in ratios.items()},
        "gems_per_move": gems_per_move,
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
