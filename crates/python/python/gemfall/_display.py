"""A game as text for a terminal, and as HTML for a notebook."""

import html
import os
import sys

from gemfall import _art
from gemfall._native import Game
from gemfall._types import Progress

# Places in the 256-colour palette, by a cell's first letter or a token's colour.
_COLORS = {"R": 196, "S": 33, "E": 35, "T": 214, "A": 135, "P": 218, "O": 244, "D": 44, "X": 130, "C": 178}


def allows_color() -> bool:
    return not os.environ.get("NO_COLOR")


def text(game: Game, color: bool | None) -> str:
    if color is None:
        color = allows_color() and sys.stdout is not None and sys.stdout.isatty()
    rows = _grid(game.board, color)
    covers = [[cover or "." for cover in row] for row in game.covers]
    ice = [[str(layers or ".") for layers in row] for row in game.ice]
    for title, layer in {"covers": covers, "ice": ice}.items():
        if any(name != "." for names in layer for name in names):
            rows = [
                f"{row}   {title} {beside}" for row, beside in zip(rows, _grid(layer, False), strict=True)
            ]
    walls = [" ".join(["walls", *game.walls])] if game.walls else []
    return "\n".join([*(row.rstrip() for row in rows), *walls, _summary(game)])


def notebook(game: Game) -> str:
    name = f"<strong>{html.escape(game.level.name)}</strong><br/>" if game.level.name else ""
    return f"<div>{name}{_art.svg(game)}<br/>{html.escape(_summary(game))}</div>"


def _grid(rows: list[list[str]], color: bool) -> list[str]:
    # Signs share one width, and a kind's name widens only its own column.
    least = min(2, max(len(name) for names in rows for name in names))
    rooms = [max(least, *map(len, column)) for column in zip(*rows, strict=True)]
    return [" ".join(_cell(*cell, color) for cell in zip(names, rooms, strict=True)) for names in rows]


def _cell(name: str, room: int, color: bool) -> str:
    place = _COLORS.get(name.rpartition(":")[2][0])
    painted = f"\x1b[1;38;5;{place}m{name}\x1b[0m" if color and place else name
    return painted + " " * (room - len(name))


def _summary(game: Game) -> str:
    moves = f"moves {game.moves}" if game.moves_left is None else f"moves left {game.moves_left}"
    return ", ".join([game.status.replace("_", " "), moves, f"score {game.score}", *map(_goal, game.goals)])


def _goal(part: Progress) -> str:
    name = "goal score" if part["kind"] == "score" else f"{part['kind']} {part.get('of', '')}".rstrip()
    return f"{name} {part['has']}/{part['needs']}"
