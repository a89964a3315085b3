"""From what a caller gives as a level to a `Level`. The lookup itself is the command line's."""

import inspect
import os
import warnings
from collections.abc import Iterable

from gemfall import _native
from gemfall._errors import LevelWarning
from gemfall._native import Level

LevelLike = Level | str | os.PathLike[str]


def find_levels(folder: str | os.PathLike[str], *, json_levels: bool = False) -> list[str]:
    """The paths of the levels in and below a folder, in the order in which the command line takes them.

    They are the `.toml` files, and with `json_levels` the `.json` ones, but none that another includes.
    """
    names, left_out = _native.find_levels(_as_text(folder), json_levels)
    warn(left_out)
    return names


def load_level(source: LevelLike) -> Level:
    """The level that `source` is, names or spells out. A file that exists wins."""
    if isinstance(source, Level):
        return source
    read = _native.read_level if _is_spelt_out(source) else _native.open_level
    level, doubts = read(_as_text(source))
    warn(doubts)
    return level


def expand(sources: LevelLike | Iterable[LevelLike]) -> list[LevelLike]:
    """One source or many, with each folder replaced by its levels. The built-in ones have folders too."""
    if isinstance(sources, str | bytes) or not isinstance(sources, Iterable):
        sources = [sources]
    return [level for source in sources for level in _levels_in(source)]


def label(source: LevelLike, level: Level) -> str:
    """What a report calls a level: its path or built-in name as given, or else its own name."""
    if isinstance(source, Level) or _is_spelt_out(source):
        return level.name
    # A path from the file system need not be valid Unicode.
    return os.fsencode(source).decode(errors="replace")


def path_of(source: LevelLike) -> str | None:
    """The path or built-in name that `source` is, unless it is a level or spells one out."""
    return None if isinstance(source, Level) or _is_spelt_out(source) else _as_text(source)


def _levels_in(source: LevelLike) -> Iterable[LevelLike]:
    if isinstance(source, Level) or _is_spelt_out(source):
        return [source]
    names = find_levels(source)
    return [source] if names == [_as_text(source)] else names


def _as_text(source: object) -> str:
    if not isinstance(source, str | os.PathLike):
        kind = type(source).__name__
        raise TypeError(f"a level is a Level, a path, a built-in name or a level's text, not {kind}")
    return os.fsdecode(source)


def _is_spelt_out(source: object) -> bool:
    # Unlike `Path.exists`, this does not fail on a text that is too long to be a path.
    if not isinstance(source, str) or os.path.exists(source):  # noqa: PTH110
        return False
    is_one_line = ("=" in source or source.lstrip().startswith("{")) and not source.endswith(
        (".toml", ".json")
    )
    return not source or "\n" in source or is_one_line


def warn(messages: Iterable[str]) -> None:
    """Warns at the line of the caller's own code."""
    depth, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        depth, frame = depth + 1, frame.f_back
    for message in messages:
        warnings.warn(message, LevelWarning, stacklevel=depth)
