"""A fast, exact match-3 engine, with a solver, a puzzle generator, bots and Gymnasium environments.

>>> import gemfall
>>> game = gemfall.Game("jewel-match")
>>> for move in gemfall.solve(game)["route"]:
...     waves = game.play(move)
>>> game.status
'won'

Importing the package registers `gemfall/Level-v1` and `gemfall/Level-v0` with Gymnasium;
see `gemfall.env_v1` and `gemfall.env`.
"""

import gymnasium as _gymnasium

from gemfall._benchmark import benchmark_levels
from gemfall._compare import compare
from gemfall._errors import GemfallError, LevelError, LevelWarning, MoveError
from gemfall._levels import find_levels
from gemfall._native import VERSION as _VERSION
from gemfall._native import Game, Level, builtin_levels
from gemfall._players import calibrate
from gemfall._playtest import playtest
from gemfall._search import best, generate, solve
from gemfall._studies import Calibration, Changes, Comparison, Tuning
from gemfall._tune import tune
from gemfall._types import Best, Description, Problem, Progress, Report, Solution, State

__all__ = [
    "Best",
    "Calibration",
    "Changes",
    "Comparison",
    "Description",
    "Game",
    "GemfallError",
    "Level",
    "LevelError",
    "LevelWarning",
    "MoveError",
    "Problem",
    "Progress",
    "Report",
    "Solution",
    "State",
    "Tuning",
    "benchmark_levels",
    "best",
    "builtin_levels",
    "calibrate",
    "compare",
    "find_levels",
    "generate",
    "playtest",
    "solve",
    "tune",
]
__version__: str = _VERSION

for _name, _module in [("gemfall/Level-v0", "gemfall.env"), ("gemfall/Level-v1", "gemfall.env_v1")]:
    _gymnasium.register(
        _name,
        entry_point=f"{_module}:LevelEnv",
        vector_entry_point=f"{_module}:LevelVectorEnv",
        # Ends an endless level, and an agent that keeps to illegal actions.
        max_episode_steps=1000,
    )
# Gymnasium warns of any version below the highest of its name, which would stop a program that uses Level-v0
# with warnings as errors. So Level-v1 keeps its id, and is filed under a name of its own.
_gymnasium.spec("gemfall/Level-v1").name = "Level-v1"
