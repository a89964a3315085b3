"""Long calls let other threads run, answer Ctrl-C, and work in a forked process."""

import multiprocessing
import signal
import sys
import threading
import time

import pytest

import gemfall
from levels import HUGE, SWAP

CALLS = {
    "solve": lambda: gemfall.solve(HUGE),
    "generate": lambda: gemfall.generate("16x16", 3, 20),
    "playtest": lambda: gemfall.playtest(HUGE, "random", games=10**9, threads=1),
    "playtest on threads": lambda: gemfall.playtest(HUGE, "expert", threads=2),
}


@pytest.mark.parametrize("name", CALLS)
def test_another_thread_can_interrupt(name):
    # That thread runs only if the GIL is released, and the call ends early only if it answers.
    inside = threading.Event()
    outcomes = []

    def note(frame, event, function):
        if event.startswith("c_") and function.__name__ in {"solve", "generate", "play_games"}:
            outcomes.append(event)
            inside.set()

    def interrupt():
        inside.wait()
        time.sleep(0.05)
        signal.raise_signal(signal.SIGINT)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt, daemon=True).start()
    sys.setprofile(note)
    try:
        with pytest.raises(KeyboardInterrupt):
            CALLS[name]()
    finally:
        sys.setprofile(None)
        signal.signal(signal.SIGINT, handler)
    assert outcomes == ["c_call", "c_exception"]


def search():
    return (
        gemfall.solve(HUGE, max_states=20_000),
        gemfall.generate("5x5", 5, 3),
        gemfall.playtest(SWAP, games=9),
    )


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_process_can_search_after_its_parent():
    expected = search()
    method = "fork" if sys.platform == "linux" else "spawn"
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(search).get(timeout=300) == expected
