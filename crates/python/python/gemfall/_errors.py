"""The exceptions that the native module raises."""

from collections.abc import Sequence

from gemfall._types import Problem


class GemfallError(ValueError):
    """A request that Gemfall cannot meet. The message is the command line's."""

    __module__ = "gemfall"


class LevelError(GemfallError):
    """A level is wrong. The message has a line for each of its `problems`."""

    __module__ = "gemfall"

    def __init__(self, message: str, problems: Sequence[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = list(problems)


class MoveError(GemfallError):
    """A move was refused. `refusal` names the reason, such as `"no_match"`."""

    __module__ = "gemfall"

    def __init__(self, message: str, refusal: str = "") -> None:
        super().__init__(message)
        self.refusal = refusal


class LevelWarning(UserWarning):
    """What `gemfall check` warns of: something legal but surely unmeant, or a file left out of a folder."""

    __module__ = "gemfall"
