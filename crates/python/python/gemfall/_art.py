"""Pictures of a board, as SVG and as pixels. Both draw the same polygons."""

import math
import re
import zlib
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gemfall._native import Game

Color = tuple[int, int, int]
Outline = list[tuple[float, float]]
# Polygons from back to front, in a cell that runs from -1 to 1 both ways, y downwards.
Drawing = list[tuple[Outline, Color]]

CELL_PIXELS = 32
_SAMPLES = 4
_BACKGROUND = (19, 13, 41)
_TILE = (45, 36, 82)
_ICE = (150, 214, 245)
_WALL = (226, 218, 255)
_WHITE = (255, 255, 255)
_BLACK = (0, 0, 0)


class _Cell(NamedTuple):
    """All that decides a cell's picture."""

    name: str
    ice: int = 0
    cover: str | None = None
    # For a level's own kind: "special", "loose" or "fixed".
    form: str | None = None
    # The sides that have a wall, as steps across and down.
    walls: tuple[tuple[int, int], ...] = ()


def _regular(corners: int, radius: float, inner: float | None = None, turn: float = 0) -> Outline:
    """A regular polygon with a corner at the top, or with `inner` a star."""
    radii = [radius] * corners if inner is None else [radius, inner] * corners
    angles = [math.tau * (index / len(radii) + turn) for index in range(len(radii))]
    return [(r * math.sin(angle), -r * math.cos(angle)) for r, angle in zip(radii, angles, strict=True)]


def _box(x: float, y: float, half_width: float, half_height: float) -> Outline:
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    return [(x + dx * half_width, y + dy * half_height) for dx, dy in corners]


def _blend(start: Color, end: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


_GEMS: dict[str, tuple[Outline, Color]] = {
    "R": (_regular(8, 0.76, turn=1 / 16), (232, 48, 74)),
    "S": (_regular(4, 0.84), (56, 122, 245)),
    "E": (_box(0, 0, 0.52, 0.7), (32, 190, 112)),
    "T": ([(0, -0.72), (0.78, 0.62), (-0.78, 0.62)], (250, 184, 40)),
    "A": (_regular(6, 0.78), (170, 88, 236)),
    "P": (_regular(24, 0.68), (240, 222, 226)),
    "O": (_regular(5, 0.78), (104, 108, 128)),
    "D": ([(-0.45, -0.6), (0.45, -0.6), (0.78, -0.18), (0, 0.74), (-0.78, -0.18)], (128, 230, 244)),
}
_ROCKET: Outline = [
    *[(-0.86, 0), (-0.34, -0.5), (-0.34, -0.2), (0.34, -0.2), (0.34, -0.5)],
    *[(0.86, 0), (0.34, 0.5), (0.34, 0.2), (-0.34, 0.2), (-0.34, 0.5)],
]
_OTHERS: dict[str, Drawing] = {
    ".": [],
    "-": [(_ROCKET, (255, 140, 66))],
    "|": [([(y, x) for x, y in _ROCKET], (255, 140, 66))],
    "*": [(_regular(10, 0.86, inner=0.55), (255, 140, 66)), (_regular(24, 0.44), (28, 24, 36))],
    "@": [(_regular(6, 0.86, inner=0.42), _WHITE), (_regular(6, 0.34), (255, 96, 200))],
    "C": [
        (_regular(24, 0.66), (255, 212, 72)),
        (_regular(24, 0.52), (206, 148, 24)),
        (_regular(5, 0.42, inner=0.18), (255, 236, 160)),
    ],
}


def _jewel(outline: Outline, color: Color) -> Drawing:
    """A ring of facets, lit from the top left, round a flat table."""
    table = [(x * 0.55, y * 0.55) for x, y in outline]
    drawing = [(outline, color)]
    for index, (x, y) in enumerate(outline):
        light = -(x + outline[index - 1][0]) * 0.15 - (y + outline[index - 1][1]) * 0.3
        facet = [outline[index - 1], (x, y), table[index], table[index - 1]]
        drawing.append((facet, _blend(color, _WHITE if light > 0 else _BLACK, abs(light))))
    return [*drawing, (table, _blend(color, _WHITE, 0.15))]


def _piece(name: str) -> Drawing:
    if name[0] == "X":
        layers = int(name[1:] or 1)
        planks = [_box(0, (index - (layers - 1) / 2) * 0.48, 0.7, 0.16) for index in range(layers)]
        return [(_box(0, 0, 0.86, 0.86), (132, 84, 44)), *((plank, (214, 160, 96)) for plank in planks)]
    if name[0] not in _GEMS:
        return _OTHERS[name]
    chain = [(_regular(8, 0.2, turn=1 / 16), (214, 218, 228)), (_regular(8, 0.09), _BACKGROUND)]
    offsets = (-0.66, -0.33, 0, 0.33, 0.66) if name.endswith("!") else ()
    links = [([(x + d, y + d) for x, y in link], color) for d in offsets for link, color in chain]
    return _jewel(*_GEMS[name[0]]) + links


def _parts(token: str) -> tuple[str, str, int, str]:
    """A token's kind, direction, count and colour."""
    found = re.fullmatch(r"([a-z_]*)([-|]?)(\d*):?(\w?)", token)
    kind, direction, count, color = found.groups() if found else ("", "", "", "")
    return kind, direction, int(count or 1), color


def _tint(kind: str) -> Color:
    """A colour that stays with a kind's name."""
    red, green, blue = (120 + byte // 2 for byte in zlib.crc32(kind.encode()).to_bytes(4, "big")[:3])
    return red, green, blue


def _pips(count: int, y: float) -> Drawing:
    shown = min(count, 7) if count > 1 else 0
    places = [(index - (shown - 1) / 2) * 0.24 for index in range(shown)]
    return [
        (_box(x, y, size, size), color) for x in places for size, color in [(0.12, _BLACK), (0.07, _WHITE)]
    ]


def _own_piece(token: str, form: str) -> Drawing:
    """A level's own kind, whose traits give its shape."""
    kind, direction, count, gem = _parts(token)
    color = _GEMS[gem][1] if gem else _tint(kind)
    outline = {"special": _regular(8, 0.88, inner=0.56), "loose": _regular(24, 0.8)}.get(
        form, _box(0, 0, 0.86, 0.86)
    )
    core = _box(0, 0, *{"-": (0.74, 0.14), "|": (0.14, 0.74)}[direction]) if direction else _regular(24, 0.42)
    rim = (outline, _blend(color, _BLACK, 0.35))
    body = ([(x * 0.86, y * 0.86) for x, y in outline], color)
    return [rim, body, (core, _blend(color, _WHITE, 0.7)), *_pips(count, 0.7)]


def _lattice(cover: str) -> Drawing:
    kind, _, count, _ = _parts(cover)
    bars = [bar for at in (-0.84, 0, 0.84) for bar in (_box(at, 0, 0.09, 0.93), _box(0, at, 0.93, 0.09))]
    return [*((bar, _tint(kind)) for bar in bars), *_pips(count, -0.84)]


def _drawing(cell: _Cell) -> Drawing:
    if cell.name == "#":
        return []
    tile = (_box(0, 0, 0.94, 0.94), _blend(_TILE, _ICE, (0, 0.35, 0.6, 0.85)[cell.ice]))
    piece = _own_piece(cell.name, cell.form) if cell.form else _piece(cell.name)
    marks = [(_box(-0.78 + 0.2 * layer, -0.78, 0.07, 0.07), _WHITE) for layer in range(cell.ice)]
    walls = [(_box(x * 0.94, y * 0.94, 0.06 if x else 1, 0.06 if y else 1), _WALL) for x, y in cell.walls]
    return [tile, *piece, *(_lattice(cell.cover) if cell.cover else []), *marks, *walls]


def _cells(game: Game) -> list[list[_Cell]]:
    width = game.level.width
    forms = {
        kind["name"]: "special" if kind["role"] == "special" else "loose" if kind["loose"] else "fixed"
        for kind in game.level.describe()["kinds"]
    }
    walls = {frozenset(map(int, wall.partition(":")[0].split("-"))) for wall in game.walls}

    def cell(row: int, column: int, name: str, ice: int, cover: str | None) -> _Cell:
        number = row * width + column
        steps = [(x, y) for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1)] if 0 <= column + x < width]
        sides = tuple((x, y) for x, y in steps if frozenset([number, number + y * width + x]) in walls)
        return _Cell(name, ice, cover, forms.get(_parts(name)[0]), sides)

    rows = zip(game.board, game.ice, game.covers, strict=True)
    return [
        [cell(row, column, *layers) for column, layers in enumerate(zip(*grids, strict=True))]
        for row, grids in enumerate(rows)
    ]


@cache
def _sprite(cell: _Cell) -> NDArray[np.uint8]:
    side = CELL_PIXELS * _SAMPLES
    steps = (np.arange(side) + 0.5) / side * 2 - 1
    x, y = np.meshgrid(steps, steps)
    pixels = np.full((side, side, 3), _BACKGROUND)
    for outline, color in _drawing(cell):
        # A point is inside if an odd number of edges pass to its right.
        inside = np.zeros((side, side), dtype=bool)
        for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1], strict=True):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        pixels[inside] = color
    blocks = pixels.reshape(CELL_PIXELS, _SAMPLES, CELL_PIXELS, _SAMPLES, 3)
    return np.asarray(blocks.mean(axis=(1, 3)).round(), dtype=np.uint8)


def pixels(game: Game, rows: int, columns: int) -> NDArray[np.uint8]:
    """The board at the top left of an RGB picture with room for `rows` by `columns` cells."""
    picture = np.tile(_sprite(_Cell("#")), (rows, columns, 1))
    for row, cells in enumerate(_cells(game)):
        strip = np.hstack([_sprite(cell) for cell in cells])
        picture[row * CELL_PIXELS : (row + 1) * CELL_PIXELS, : strip.shape[1]] = strip
    return picture


@cache
def _polygons(cell: _Cell) -> str:
    def polygon(outline: Outline, color: Color) -> str:
        points = " ".join(f"{x * 50:.0f},{y * 50:.0f}" for x, y in outline)
        return f'<polygon points="{points}" fill="#{bytes(color).hex()}"/>'

    shapes = "".join(polygon(*shape) for shape in _drawing(cell))
    if not cell.form:
        return shapes
    style = "font:bold 26px sans-serif;text-anchor:middle;paint-order:stroke;stroke:#fff;stroke-width:5"
    return f'{shapes}<text y="9" style="{style}">{_parts(cell.name)[0][:4]}</text>'


def svg(game: Game) -> str:
    """The board as an `<svg>` element. Pointing at a cell gives its number."""
    width, height = game.level.width, game.level.height
    cells = [
        f'<g transform="translate({column * 100 + 60} {row * 100 + 60})">'
        f"<title>{row * width + column}: {cell.name}{f' under {cell.cover}' if cell.cover else ''}</title>"
        f"{_polygons(cell)}</g>"
        for row, cells in enumerate(_cells(game))
        for column, cell in enumerate(cells)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A board of {width} by {height}" '
        f'viewBox="0 0 {width * 100 + 20} {height * 100 + 20}" width="{width * 40 + 8}" '
        f'style="max-width:100%;border-radius:8px;background:#{bytes(_BACKGROUND).hex()}">'
        f"{''.join(cells)}</svg>"
    )
