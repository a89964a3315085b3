"""Playtests on a local Dask cluster of two workers."""

import dataclasses
import os
import signal

import pytest
from distributed import Client, LocalCluster

import gemfall
from gemfall import playtest
from gemfall._job import Job
from gemfall.env_v1 import Policy
from levels import BLOCKERS, SWAP, TAP, UNDEALABLE


@pytest.fixture(scope="module")
def client():
    # Processes and these addresses keep everything on loopback.
    loopback = {"host": "127.0.0.1", "processes": True, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster, Client(cluster) as client:
        yield client


def test_the_result_is_the_local_one(client, folder, capsys):
    # The workers started in another folder, so they could not read this file.
    (folder / "mine.toml").write_text(BLOCKERS)
    request = (
        ["mine.toml", SWAP, TAP],
        ["random", "greedy", "expert", lambda game: game.legal_moves()[0]],
        50,
        9,
    )
    assert playtest(*request, effort=1, client=client, progress=True) == playtest(*request, effort=1)
    assert "600/600" in capsys.readouterr().err


@pytest.mark.filterwarnings("ignore:12 levels are too few")
def test_precision_tuning_comparing_and_calibrating_are_the_local_ones(client, studio):
    def answers(**cluster):
        calibration = gemfall.calibrate("results.csv", "new", games=10, **cluster)
        return (
            calibration,
            playtest("new", "random", precision=0.04, players=calibration, **cluster),
            gemfall.tune("new", games=50, **cluster),
            gemfall.compare("old", "new", "random", 300, **cluster),
        )

    assert answers(client=client) == answers()


def test_one_level_is_spread_over_both_workers(client, tmp_path):
    def bot(game):
        (tmp_path / str(os.getpid())).touch()
        return game.legal_moves()[0]

    client.wait_for_workers(2)
    playtest(SWAP, bot, 64, client=client)
    assert {int(file.name) for file in tmp_path.iterdir()} == set(client.run(os.getpid).values())


def test_a_policy_travels_once_to_each_worker(client, tmp_path):
    def arrive():
        with (tmp_path / str(os.getpid())).open("a") as file:
            file.write("x")
        return lambda observations, masks: masks.argmax(axis=1)

    class Heavy:
        def __call__(self, observations, masks):
            return masks.argmax(axis=1)

        def __reduce__(self):
            return arrive, ()

    client.wait_for_workers(2)
    request = ([SWAP, TAP, BLOCKERS], Policy(Heavy(), batch=4), 40)
    assert playtest(*request, per_game=True, client=client) == playtest(*request, per_game=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["x", "x"]
    assert not any(
        "gemfall" in names for names in client.run(lambda dask_worker: str([*dask_worker.plugins])).values()
    )


def test_errors_are_the_local_ones(client):
    def outcome(**cluster):
        errors = []
        return playtest([UNDEALABLE, SWAP], games=99, on_error=errors.append, **cluster), list(
            map(str, errors)
        )

    assert outcome(client=client) == outcome()
    with pytest.raises(ZeroDivisionError):
        playtest(SWAP, lambda game: 1 / 0, client=client)
    with pytest.raises(TypeError, match="Client, not LocalCluster"):
        playtest(SWAP, client=client.cluster)


def test_a_worker_of_another_release_refuses():
    job = Job("", gemfall.Level(SWAP), {}, None, 1)
    with pytest.raises(RuntimeError, match="install the same release on both"):
        dataclasses.replace(job, version="0.0.1").play(range(1))


def test_a_worker_that_is_stopped_between_levels_changes_nothing(client):
    workers = client.run(os.getpid)
    victims = [min(workers.values())]

    def stop_a_worker(_):
        if victims:
            os.kill(victims.pop(), signal.SIGTERM)

    request = ([SWAP, TAP, BLOCKERS] * 8, "expert", 10)
    assert playtest(*request, effort=1, client=client, on_report=stop_a_worker) == playtest(
        *request, effort=1
    )
    assert not victims


def test_a_worker_that_dies_in_a_game_changes_nothing(client, tmp_path):
    client.wait_for_workers(2)
    victim, moves = min(client.run(os.getpid).values()), tmp_path / "moves"

    def bot(game):
        if os.getpid() == victim:
            with moves.open("a") as file:
                file.write("x")
            if moves.stat().st_size == 30:
                os._exit(1)
        return game.legal_moves()[-1]

    assert playtest(SWAP, bot, 200, client=client) == playtest(SWAP, bot, 200)
    assert moves.stat().st_size == 30
