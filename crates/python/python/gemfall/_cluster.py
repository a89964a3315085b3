"""Spreads a playtest's games over the workers of a Dask cluster."""

import itertools
from collections.abc import Callable, Generator, Iterator, Sequence

from distributed import Client, Future, as_completed

from gemfall import _native
from gemfall._errors import GemfallError
from gemfall._job import Job, Outcome, Tally, try_to_play

# Enough that the workers finish together, and always have the next task at hand.
_TASKS_PER_THREAD = 8
# A few seconds' work at most, which is all that a lost worker or Ctrl-C wastes.
_MOST_GAMES = {"random": 100_000, "greedy": 10_000}
_MOST_SLOW_GAMES = 250


def play(
    client: Client, jobs: Sequence[Job], advance: Callable[[int], object]
) -> Generator[Outcome, None, None]:
    """Yields each job's outcome once all its games are in. Dask plays a lost worker's games again."""
    if not isinstance(client, Client):
        raise TypeError(f"client must be a dask.distributed.Client, not {type(client).__name__}")
    window = _window(client)
    tasks = _tasks(jobs, -(-sum(job.games for job in jobs) // window))
    running: dict[Future[Tally | GemfallError], tuple[int, range]] = {}
    finished = as_completed(loop=client.loop)
    totals = [_Total() for _ in jobs]

    def submit() -> None:
        # A few at a time, so that memory grows with neither levels nor games.
        for index, games in itertools.islice(tasks, max(window - len(running), 0)):
            future = client.submit(try_to_play, jobs[index], games, pure=False)
            running[future] = index, games
            finished.add(future)

    try:
        submit()
        for count, future in enumerate(finished, 1):
            if count % window == 0:
                window = _window(client)
            result = future.result()
            index, games = running.pop(future)
            submit()
            advance(len(games))
            total = totals[index]
            total.add(games, result)
            if total.games == jobs[index].games:
                yield index, total.take()
    finally:
        client.cancel(list(running))


def _window(client: Client) -> int:
    """How many tasks to keep submitted just now. A cluster that scales on demand may have no worker yet."""
    threads: int = sum(client.nthreads().values())
    return _TASKS_PER_THREAD * max(threads, 1)


def _tasks(jobs: Sequence[Job], even_share: int) -> Iterator[tuple[int, range]]:
    for index, job in enumerate(jobs):
        size = min(even_share, _MOST_GAMES.get(job.options.get("bot", ""), _MOST_SLOW_GAMES))
        for start in range(0, job.games, size):
            yield index, range(start, min(start + size, job.games))


class _Total:
    """The results of one job's tasks so far."""

    def __init__(self) -> None:
        self.games = 0
        self._tally = ""
        self._errors: dict[int, GemfallError] = {}

    def add(self, games: range, result: Tally | GemfallError) -> None:
        self.games += len(games)
        if isinstance(result, GemfallError):
            self._errors[games.start] = result
        else:
            self._tally = _native.merge_tallies(self._tally, result) if self._tally else result

    def take(self) -> Tally | GemfallError:
        """The tally, or the error of the earliest game, which is the one that a single machine meets."""
        tally, self._tally = self._tally, ""
        return self._errors[min(self._errors)] if self._errors else tally
