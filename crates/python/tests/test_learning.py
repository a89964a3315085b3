"""Teachers, batched policies and the benchmark for generalisation."""

import hashlib

import numpy as np
import pytest

import gemfall
from gemfall import Game, playtest
from gemfall._benchmark import level_text
from gemfall.env_v1 import Encoder, Policy, Teacher
from levels import BLOCKERS, DRY, EVEN, ROOT, SWAP, TAP

pytestmark = pytest.mark.filterwarnings("error")
BOTS = ["random", "casual", "greedy", "expert"]
SPLITS = ["train", "layouts", "kinds"]
FUSES = ROOT / "bench/levels/rich/fuses.toml"
# Of its moves, only 2-3 matches rubies.
ONE_WIN = 'board = ["RRSR", "ETAP", "SSTS", "TAPE", "AEET", "PTAE"]\nmoves = 1\ngoal.collect = { R = 3 }'
# Its first action needs more gems than the queue has.
REFUSING = 'mode = "tap"\nboard = "R R R S S"\nrefill = { queue = "ET" }\ngoal.clear = 2\n'


def first_action(observations, masks):
    return masks.argmax(axis=1)


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_a_teacher_plays_and_values_the_winning_move(bot):
    game, teacher = Game(ONE_WIN), Teacher(bot)
    values = teacher.values(game)
    assert list(values) == game.legal_moves()
    assert teacher.move(game) == max(values, key=values.get) == "2-3"
    assert sorted(values.values())[-2] < values["2-3"]


@pytest.mark.parametrize("bot", BOTS)
def test_a_teacher_offers_only_what_can_be_played(bot):
    teacher, over = Teacher(bot, effort=1), Game(ONE_WIN)
    over.play("2-3")
    assert [(teacher.move(game), teacher.values(game)) for game in (over, Game(DRY))] == [(None, {})] * 2
    assert [teacher.move(Game(REFUSING))] == list(teacher.values(Game(REFUSING))) == ["3"]


@pytest.mark.parametrize("bot", BOTS)
def test_a_recording_holds_the_games_of_a_playtest(bot):
    levels, teacher, encoder = [BLOCKERS, DRY, TAP], Teacher(bot, effort=1), Encoder((9, 9))
    recorded = teacher.record(levels, 2, seed=5, pad_to=(9, 9))
    rows = ({key: array[row] for key, array in recorded.items()} for row in range(len(recorded["action"])))
    for level, report in enumerate(playtest(levels, bot, 2, 5, effort=1, per_game=True)):
        for number, (seed, won, moves, score) in enumerate(zip(*report["per_game"].values(), strict=True)):
            game = Game(levels[level], seed)
            for _ in range(moves):
                row, values = next(rows), np.full(5 * 81, -np.inf, dtype=np.float32)
                for move, value in teacher.values(game).items():
                    values[encoder.actions(game)[move]] = value
                known = {
                    "mask": encoder.masks(game),
                    "values": values,
                    "level": level,
                    "game": number,
                    "won": won,
                }
                game_before = encoder.observe(game)
                game.play(encoder.move(game, row.pop("action")))
                np.testing.assert_equal(row, game_before | known)
            assert (game.status == "won", game.score) == (won, score)
    assert next(rows, None) is None


def test_threads_do_not_change_a_recording_and_values_are_optional():
    alone, together = (Teacher("casual").record(SWAP, 9, values=False, threads=count) for count in (1, 4))
    np.testing.assert_equal(alone, together)
    assert "values" not in alone
    assert alone["mask"].dtype == bool


@pytest.mark.parametrize("more", [{}, {"overtime": False}, {"boost": "*"}, {"precision": 0.2}])
def test_a_policy_reports_what_a_function_does(more):
    def one_by_one(game):
        actions = Encoder().actions(game)
        return min(game.legal_moves(), key=actions.get)

    levels = [SWAP, TAP, BLOCKERS, FUSES, DRY, REFUSING, "classic"]
    bots = [Policy(first_action, pad_to=(9, 10), batch=7), one_by_one]
    reports = playtest(levels, bots, 10, max_moves=9, per_game=True, **more)
    assert [report.pop("bot") for report in reports[:2]] == ["first_action", "one_by_one"]
    assert [report | {"bot": ""} for report in reports[::2]] == [
        report | {"bot": ""} for report in reports[1::2]
    ]


def test_a_policy_sees_batches_of_the_real_games():
    seen = []

    def watch(observations, masks):
        seen.append((observations, masks))
        return masks.argmax(axis=1)

    (report,) = playtest(EVEN, Policy(watch), 30, overtime=False, per_game=True)
    games = [Game(EVEN, seed) for seed in report["per_game"]["seed"]]
    np.testing.assert_equal(seen[0], (Encoder().observe(games), Encoder().masks(games)))
    assert len(seen) == 8


@pytest.mark.parametrize(
    ("policy", "kind", "message"),
    [
        (Policy(lambda _, masks: masks.argmin(axis=1)), gemfall.GemfallError, "Swap: .* not in its mask"),
        (Policy(lambda _, masks: [0]), gemfall.GemfallError, "expected 5 integers"),
        (Policy(first_action, pad_to=(5, 5)), gemfall.GemfallError, "do not fit"),
        (Policy(lambda *_: 1 / 0), ZeroDivisionError, "division"),
    ],
)
def test_a_wrong_policy_raises(policy, kind, message):
    with pytest.raises(kind, match=message):
        playtest(SWAP, policy, 5)


def test_overtime_only_lengthens_the_curve():
    (long,), (short,) = (playtest(EVEN, "random", 99, overtime=overtime) for overtime in (True, False))
    assert len(long["win_rate_by_limit"]) == 16
    assert short == long | {"win_rate_by_limit": long["win_rate_by_limit"][:8]}


def test_per_game_results_add_up_on_any_threads():
    (report,), same = (playtest(EVEN, "casual", 200, per_game=True, threads=count) for count in (3, 1))
    assert [report] == same
    games = report.pop("per_game")
    assert [report] == playtest(EVEN, "casual", 200)
    assert [sum(games[key]) for key in ("won", "moves", "score")] == [
        report[key] for key in ("wins", "moves", "score")
    ]


def test_version_1_of_the_benchmark_never_changes():
    texts = "".join(level_text(split, number) for split in SPLITS for number in range(30))
    assert hashlib.sha256(texts.encode()).hexdigest()[:16] == "e6dadca8f8e8193e"


def test_the_benchmarks_levels_are_winnable_and_its_splits_apart():
    splits = {split: gemfall.benchmark_levels(split, 12) for split in SPLITS}
    for level in [level for levels in splits.values() for level in levels]:
        games = playtest(level, "random", 100, per_game=True)[0]["per_game"]
        assert games["won"][games["seed"].index(level.seed)]
        assert level.warnings() == []
    outlines = {split: {level.meta["outline"] for level in levels} for split, levels in splits.items()}
    assert outlines["layouts"].isdisjoint(outlines["train"] | outlines["kinds"])
    seen = {
        kind["name"] for level in splits["train"] + splits["layouts"] for kind in level.describe()["kinds"]
    }
    assert all(
        Game(level).goals and {goal["of"] for goal in Game(level).goals} - seen - set("RSETAP")
        for level in splits["kinds"]
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"split": "test"}, "unknown split"), ({"split": "train", "version": 2}, "no version 2")],
)
def test_a_wrong_benchmark_is_refused(arguments, message):
    with pytest.raises(gemfall.GemfallError, match=message):
        gemfall.benchmark_levels(**arguments)
