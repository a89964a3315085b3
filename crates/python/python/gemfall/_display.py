"""A game as text for a terminal, and as HTML for a notebook."""

import html
import os
import sys

from gemfall import _art
from gemfall._native import Game
from gemfall._types import Progress

# Places in the 256-colour palette, by a cell's first letter.
_COLORS = {"R": 196, "S": 33, "E": 35, "T": 214, "A": 135, "P": 218, "O": 244, "D": 44, "X": 130, "C": 178}


def allows_color() -> bool:
    return not os.environ.get("NO_COLOR")


def text(game: Game, color: bool | None) -> str:
    if color is None:
        color = allows_color() and sys.stdout is not None and sys.stdout.isatty()
    board = game.board
    room = max(len(name) for names in board for name in names)
    rows = [" ".join(_cell(name, room, color) for name in names) for names in board]
    if any(map(any, game.ice)):
        ice = [" ".join(str(layers or ".") for layers in row) for row in game.ice]
        rows = [f"{row}   ice {layers}" for row, layers in zip(rows, ice, strict=True)]
    return "\n".join([*(row.rstrip() for row in rows), _summary(game)])


def notebook(game: Game) -> str:
    name = f"<strong>{html.escape(game.level.name)}</strong><br/>" if game.level.name else ""
    return f"<div>{name}{_art.svg(game)}<br/>{html.escape(_summary(game))}</div>"


def _cell(name: str, room: int, color: bool) -> str:
    painted = f"\x1b[1;38;5;{_COLORS[name[0]]}m{name}\x1b[0m" if color and name[0] in _COLORS else name
    return painted + " " * (room - len(name))


def _summary(game: Game) -> str:
    moves = f"moves {game.moves}" if game.moves_left is None else f"moves left {game.moves_left}"
    return ", ".join([game.status.replace("_", " "), moves, f"score {game.score}", *map(_goal, game.goals)])


def _goal(part: Progress) -> str:
    name = "goal score" if part["kind"] == "score" else f"{part['kind']} {part.get('of', '')}".rstrip()
    return f"{name} {part['has']}/{part['needs']}"
