"""Spreads jobs' games over the workers of a Dask cluster."""

import contextlib
import dataclasses
import pickle
import threading
import uuid
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from typing import cast

from distributed import Client, Future, WorkerPlugin, as_completed, get_worker
from distributed.protocol.pickle import dumps

from gemfall._errors import GemfallError
from gemfall._job import BotFunction, Job, Outcome, Progress, Tally, try_to_play
from gemfall._policy import Policy

# Enough that the workers finish together, and always have the next task at hand.
_TASKS_PER_THREAD = 8
# A few seconds' work at most, which is all that a lost worker or Ctrl-C wastes.
_MOST_GAMES = {"random": 100_000, "casual": 10_000, "greedy": 10_000}
_MOST_SLOW_GAMES = 250


def play(client: Client, jobs: Sequence[Job], advance: Progress) -> Generator[Outcome, None, None]:
    """Yields each job's outcome once all its games are in. Dask plays a lost worker's games again."""
    if not isinstance(client, Client):
        raise TypeError(f"client must be a dask.distributed.Client, not {type(client).__name__}")
    window = _window(client)
    even_share = -(-sum(job.games for job in jobs) // window)
    totals = [_Total(job, even_share) for job in jobs]
    # The jobs that have games to hand out.
    waiting = deque((index, total.next_tasks()) for index, total in enumerate(totals))
    running: dict[Future[Tally | GemfallError], tuple[int, range]] = {}
    finished = as_completed(loop=client.loop)
    bots = _Bots(jobs)

    def submit() -> None:
        # A few at a time, so that memory grows with neither levels nor games.
        while waiting and len(running) < window:
            index, tasks = waiting[0]
            if games := next(tasks, None):
                job = jobs[index]
                sent_ahead = None if job.function is None else (bots.name, id(job.function))
                future = client.submit(
                    _play, dataclasses.replace(job, function=None), sent_ahead, games, pure=False
                )
                running[future] = index, games
                finished.add(future)
            else:
                waiting.popleft()

    try:
        if bots.pickles:
            _send(client, bots)
        submit()
        for count, future in enumerate(finished, 1):
            if count % window == 0:
                window = _window(client)
            result = future.result()
            index, games = running.pop(future)
            total = totals[index]
            total.add(games, result)
            advance(len(games))
            if total.is_due:
                waiting.appendleft((index, total.next_tasks()))
            submit()
            if total.is_due:
                advance(jobs[index].games - total.games)
                yield index, total.take()
    finally:
        client.cancel(list(running))
        if bots.pickles:
            # A worker that is lost just now has nothing left to forget.
            with contextlib.suppress(OSError):
                client.unregister_worker_plugin(bots.name)


class _Bots(WorkerPlugin):
    """The caller's own bots, which may be large. Dask gives a plugin once to each worker, old or new."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self.name = f"gemfall-bots-{uuid.uuid4().hex}"
        bots = {id(job.function): job.function for job in jobs if job.function is not None}
        self.pickles = {key: dumps(bot) for key, bot in bots.items()}
        self._loaded: dict[tuple[int, int], BotFunction | Policy] = {}

    def load(self, key: int) -> BotFunction | Policy:
        """Each thread has a copy, so a bot need not be safe to share."""
        own = threading.get_ident(), key
        if own not in self._loaded:
            self._loaded[own] = pickle.loads(self.pickles[key])
        return self._loaded[own]


def _send(client: Client, bots: _Bots) -> None:
    try:
        client.register_plugin(bots)
    except OSError:
        # A worker was lost on the way. By now the scheduler knows.
        client.register_plugin(bots)


def _play(job: Job, sent_ahead: tuple[str, int] | None, games: range) -> Tally | GemfallError:
    if sent_ahead is not None:
        name, key = sent_ahead
        job = dataclasses.replace(job, function=cast(_Bots, get_worker().plugins[name]).load(key))
    return try_to_play(job, games)


def _window(client: Client) -> int:
    """How many tasks to keep submitted just now. A cluster that scales on demand may have no worker yet."""
    threads: int = sum(client.nthreads().values())
    return _TASKS_PER_THREAD * max(threads, 1)


class _Total:
    """The results of one job's tasks so far."""

    def __init__(self, job: Job, even_share: int) -> None:
        self.games = 0
        self._job = job
        self._planned = 0
        self._tally: Tally | None = None
        self._errors: dict[int, GemfallError] = {}
        most = _MOST_GAMES.get(job.options.get("bot", ""), _MOST_SLOW_GAMES)
        most = job.function.batch if isinstance(job.function, Policy) else most
        self._size = min(even_share, most) if job.divisible else job.games

    @property
    def is_due(self) -> bool:
        """Whether all the games that were planned are in."""
        return self.games == self._planned

    def next_tasks(self) -> Iterator[range]:
        """Plans the games that the job wants next, if any, in parts."""
        games = range(0) if self._errors else self._job.next_games(self._tally)
        self._planned += len(games)
        return (games[start : start + self._size] for start in range(0, len(games), self._size))

    def add(self, games: range, result: Tally | GemfallError) -> None:
        self.games += len(games)
        if isinstance(result, GemfallError):
            self._errors[games.start] = result
        else:
            self._tally = self._job.add(self._tally, result)

    def take(self) -> Tally | GemfallError:
        """The tally, or the error of the earliest game, which is the one that a single machine meets."""
        tally, self._tally = self._tally or "", None
        return self._errors[min(self._errors)] if self._errors else tally
