"""From games to `Level-v1`'s arrays and back."""

import operator
from collections.abc import Sequence
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gemfall import _episodes, _native
from gemfall._errors import GemfallError
from gemfall._native import Game


class Encoder:
    """Gives any `Game` the observation, the mask and the actions that `gemfall/Level-v1` would.

    Args:
        pad_to: `(rows, columns)` of the planes. By default, just enough for the games of each call.
    """

    def __init__(self, pad_to: tuple[int, int] | None = None) -> None:
        self.pad_to = None if pad_to is None else _episodes.choose_shape([], pad_to)
        self._native = _native.Encoder(self.pad_to)

    def observe(self, games: Game | Sequence[Game]) -> _episodes.Observation:
        """The observation of a game, or of several with a first axis that runs over them."""
        return self._native.observe(*_as_batch(games))

    def masks(self, games: Game | Sequence[Game]) -> NDArray[np.bool_]:
        """Which actions are legal in a game, or in each of several. Once a game is over, all are."""
        return self._native.masks(*_as_batch(games)).view(np.bool_)

    def actions(self, game: Game) -> dict[str, int]:
        """The action for each legal move, such as `{"10-11": 10}`."""
        return self._native.actions(game)

    def move(self, game: Game, action: SupportsIndex) -> str:
        """The move that a legal action plays."""
        moves = {number: move for move, number in self.actions(game).items()}
        if (number := operator.index(action)) not in moves:
            raise GemfallError(f"action {number} is not legal in this game")
        return moves[number]

    def step(
        self, games: Sequence[Game], actions: ArrayLike, *, reseed: int | Sequence[int] | None = None
    ) -> list[Game | None]:
        """For each game, a copy that has taken its action, or `None` if the action is illegal or refused.

        With `reseed`, each copy first takes its future from its own seed, or from one of a series that a
        single seed decides, so that a search cannot see what will really fall.
        """
        if isinstance(reseed, int | np.integer):
            reseed = _native.spread_seed(int(reseed), len(games))
        return self._native.step(games, _episodes.checked_actions(actions, len(games)).tolist(), reseed)

    def __reduce__(self) -> tuple[type["Encoder"], tuple[tuple[int, int] | None]]:
        return Encoder, (self.pad_to,)


def _as_batch(games: Game | Sequence[Game]) -> tuple[Sequence[Game], bool]:
    return ([games], False) if isinstance(games, Game) else (games, True)
