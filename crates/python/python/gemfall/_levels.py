"""From what a caller gives as a level to a `Level`, by the command line's rules."""

import difflib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from gemfall import _native
from gemfall._errors import GemfallError
from gemfall._native import Level

LevelLike = Level | str | os.PathLike[str]


def load_level(source: LevelLike) -> Level:
    """The level that `source` is, names or spells out. A file that exists wins."""
    if isinstance(source, Level):
        return source
    given = _as_text(source)
    if not _is_file(given):
        if builtin := Level._builtin(given):
            return builtin
        if _is_toml(source):
            return Level.from_toml(given)
    if _is_folder(given):
        cause = "is a folder; name one level file" if any(_gather(given)) else "holds no .toml file"
        raise IsADirectoryError(f"{given} {cause}")
    if not _exists(given):
        raise FileNotFoundError(f"{given}: no such file or built-in level; {_advice(given)}")
    with Path(given).open("rb") as file:
        # One byte past the limit is enough to refuse a file of any size.
        return Level._from_file(
            file.read(_native.MAX_BYTES + 1), _printable(given), _printable(Path(given).stem)
        )


def expand(sources: LevelLike | Iterable[LevelLike]) -> list[LevelLike]:
    """One source or many, with each folder replaced by its levels. The built-in ones have folders too."""
    if isinstance(sources, str | bytes) or not isinstance(sources, Iterable):
        sources = [sources]
    return [level for source in sources for level in _levels_in(source)]


def label(source: LevelLike, level: Level) -> str:
    """What a report calls a level: its path or built-in name as given, or else its own name."""
    is_named = not isinstance(source, Level) and (_is_file(_as_text(source)) or not _is_toml(source))
    return _printable(_as_text(source)) if is_named else level.name


def _levels_in(source: LevelLike) -> list[LevelLike]:
    if isinstance(source, Level) or not (given := _as_text(source)) or _is_file(given):
        return [source]
    if not _is_folder(given):
        built_in = [name for name in _native.builtin_levels() if PurePosixPath(name).is_relative_to(given)]
        return [*built_in] or [source]
    if found := sorted(_gather(given), key=_natural_order):
        return [*found]
    raise GemfallError(f"{given} holds no .toml file")


def _gather(folder: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _gather(entry.path)
            elif entry.name.lower().endswith(".toml"):
                yield entry.path


def _natural_order(path: str) -> tuple[str, str]:
    """A key that sorts `level-2` before `level-10`."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), path.lower()), path


def _as_text(source: object) -> str:
    if not isinstance(source, str | os.PathLike):
        kind = type(source).__name__
        raise TypeError(f"a level is a Level, a path, a built-in name or a level's text, not {kind}")
    return os.fsdecode(source)


def _printable(path: str) -> str:
    """A path as valid Unicode, which one from the file system need not be."""
    return os.fsencode(path).decode(errors="replace")


def _is_toml(source: object) -> bool:
    if not isinstance(source, str):
        return False
    return not source or "\n" in source or ("=" in source and not source.endswith(".toml"))


# Unlike `Path`'s methods, these do not fail on a level's text, which is too long to be a path.
_exists = os.path.exists
_is_file = os.path.isfile
_is_folder = os.path.isdir


def _advice(given: str) -> str:
    if _is_file(file := f"{given}.toml"):
        return f"did you mean {file}?"
    given, names = given.lower(), _native.builtin_levels()
    near = [name for name in names if len(given) >= 4 and given in name]
    near = near or difflib.get_close_matches(given, names, n=1)
    return f"did you mean {near[0]}?" if near else "gemfall.builtin_levels() lists the built-in ones"
