"""The built-in bots, for a learner to imitate."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gemfall import _episodes, _native, _run
from gemfall._levels import LevelLike
from gemfall._native import Game

Arrays = dict[str, NDArray[Any]]


class Teacher:
    """A built-in bot that can be asked. It never sees a random refill before it falls.

    Args:
        bot: `"random"`, `"casual"`, `"greedy"` or `"expert"`.
        effort: How hard `"expert"` searches.
        skill: How well `"casual"` plays, from 0 to 1.
    """

    def __init__(
        self, bot: str = "expert", *, effort: int = _native.DEFAULT_EFFORT, skill: float = 0.5
    ) -> None:
        self._options = _run.engine_options(0, effort, skill, 1000, threads=1, client=None)
        self._options["bot"] = _native.check_bot(bot)

    def move(self, game: Game) -> str | None:
        """The bot's move, or `None` if none can be played. `game.copy(reseed=...)` gets a second opinion."""
        return _native.teacher_move(game, self._options)

    def values(self, game: Game) -> dict[str, float]:
        """What each move that can be played is worth to the bot, in hits on the goal. Higher is better."""
        return _native.teacher_values(game, self._options)

    def record(
        self,
        levels: LevelLike | Sequence[LevelLike],
        games: int = 1,
        seed: int = 0,
        *,
        pad_to: tuple[int, int] | None = None,
        values: bool = True,
        max_moves: int = 1000,
        threads: int | None = None,
    ) -> Arrays:
        """Plays the games of `gemfall.playtest`, and returns arrays with a row for each move.

        They are the observation's own, `mask`, `action`, `values` (-inf where no move can be played), and
        the `level` index, `game` number and `won` of the row's game.

        Args:
            levels: A level, a folder of levels, or a list of either.
            games: How many games of each level.
            seed: The seed from which each game's own is made.
            pad_to: `(rows, columns)` of the planes. By default, just enough for every level.
            values: Whether to record `values`, which takes about as long again.
            max_moves: Where a game is stopped, on a level with no move limit.
            threads: All cores by default. It never changes a result.
        """
        own = self._options
        options = own | _run.engine_options(seed, own["effort"], own["skill"], max_moves, threads, None)
        _, loaded = _episodes.load_levels(levels)
        shape, games = _episodes.choose_shape(loaded, pad_to), _run.check_games(games)

        def play(place: int) -> Arrays:
            level, game = divmod(place, games)
            arrays = _native.record_game(loaded[level], options, shape, game, values)
            arrays["mask"], moves = arrays["mask"].view(np.bool_), len(arrays["mask"])
            return arrays | {"level": np.full(moves, level), "game": np.full(moves, game)}

        with ThreadPoolExecutor(options["threads"]) as pool:
            played = list(pool.map(play, range(len(loaded) * games)))
        return {key: np.concatenate([arrays.pop(key) for arrays in played]) for key in list(played[0])}
