import random

import pytest

import gemfall
from gemfall import Game, playtest
from levels import BLOCKERS, DRY, SWAP, TAP, UNDEALABLE


def lowest(game):
    return game.legal_moves()[-1]


def test_reports_are_the_command_lines(folder, cli):
    (folder / "pack/more").mkdir(parents=True)
    for name, text in {
        "10.toml": SWAP,
        "2.toml": TAP,
        "more/a.TOML": BLOCKERS,
        ".b.toml": "",
        "c": "",
    }.items():
        (folder / "pack" / name).write_text(text)
    bots = ["random", "casual", "greedy", "expert"]
    reports = playtest(["pack", "classic"], bot=bots, games=12, seed=5, effort=1, skill=0.3, max_moves=20)
    flags = ["--bot", ",".join(bots), "--games", 12, "--seed", 5, "--effort", 1, "--max-moves", 20]
    assert reports == cli.json("playtest", "pack", "classic", *flags, "--skill", 0.3)["levels"]
    assert reports[0].keys() == gemfall.Report.__required_keys__


def test_the_defaults_are_the_command_lines(cli):
    assert playtest("jewel-match") == cli.json("playtest", "jewel-match")["levels"]


def test_built_in_levels_have_folders():
    journey = [name for name in gemfall.builtin_levels() if name.startswith("journey/")]
    assert [report["level"] for report in playtest("journey", "random", 1)] == journey != []


def test_a_level_without_a_path_goes_by_its_name():
    reports = playtest(iter([SWAP, gemfall.Level(TAP)]), games=1)
    assert [report["level"] for report in reports] == ["Swap", "Tap"]
    assert playtest([]) == []


def test_threads_change_nothing():
    assert playtest(BLOCKERS, games=50, threads=1) == playtest(BLOCKERS, games=50, threads=7)


def test_a_function_plays_the_real_games():
    (report,) = playtest(SWAP, lowest, games=1, seed=3)
    game = Game(SWAP, report["typical_win"] or report["typical_loss"])
    while game.status == "playing":
        game.play(lowest(game))
    assert (report["bot"], report["score"], report["moves"]) == ("lowest", game.score, game.moves)


def test_a_function_cannot_see_the_future():
    foreseen, seen, seeds = [], [], set()

    def peek(game):
        seen.append(game.board)
        seeds.add(game.seed)
        move = lowest(game)
        game.play(move)
        foreseen.append(game.board)
        with pytest.raises(TypeError, match="cannot be pickled"):
            game.__reduce__()
        return move

    (report,) = playtest("classic", peek, games=1, max_moves=200)
    assert report["moves"] == 200
    assert report["typical_loss"] not in seeds
    # Three new gems of six colours are guessed right once in 216 times.
    assert sum(guess == real for guess, real in zip(foreseen, seen[1:], strict=False)) <= 4


def test_a_function_can_take_its_chance_from_the_game():
    def bot(game):
        return random.Random(game.seed).choice(game.legal_moves())

    assert playtest(SWAP, bot, 20) == playtest(SWAP, bot, 20) != playtest(SWAP, bot, 20, seed=1)


@pytest.mark.parametrize(("level", "bot"), [(SWAP, lambda game: None), (DRY, lowest)])
def test_a_function_that_gives_up_or_is_refused_loses(level, bot):
    assert playtest(level, bot, 3)[0]["losses"]["blocked"] == 3


@pytest.mark.parametrize(
    ("bot", "kind", "message"),
    [
        (lambda game: 1 / 0, ZeroDivisionError, "division"),
        (lambda game: 5, TypeError, "a bot must return a move"),
        (lambda game: "0-9", gemfall.GemfallError, "Swap: in the game with seed .* chose 0-9"),
        ("clever", gemfall.GemfallError, "the bots are random, casual, greedy and expert"),
        (None, TypeError, "a name or a function"),
    ],
)
def test_a_wrong_bot_raises(bot, kind, message):
    with pytest.raises(kind, match=message):
        playtest(SWAP, bot)


@pytest.mark.parametrize("name", ["games", "seed", "effort", "skill", "max_moves", "threads"])
def test_a_number_out_of_range_is_refused(name):
    with pytest.raises(gemfall.GemfallError, match=f"{name} must be from"):
        playtest(SWAP, **{name: -1})


def test_a_wrong_level_raises_before_any_is_played():
    reports = []
    with pytest.raises(FileNotFoundError):
        playtest([SWAP, "missing.toml"], on_report=reports.append)
    assert reports == []


def test_with_on_error_the_other_levels_are_played():
    early, errors = [], []
    levels = ["size = 0", SWAP, UNDEALABLE, TAP]
    reports = playtest(levels, games=5, on_report=early.append, on_error=errors.append)
    assert reports == early == playtest([SWAP, TAP], games=5)
    assert isinstance(errors[0], gemfall.LevelError)
    assert str(errors[1]).startswith("Cramped: the level cannot be dealt")


def test_the_progress_bar_shows_only_when_wanted(capsys):
    playtest([SWAP, TAP], games=30)
    assert capsys.readouterr().err == ""
    playtest([SWAP, TAP], games=30, progress=True)
    assert "60/60" in capsys.readouterr().err


def test_an_empty_folder_is_not_replaced_by_built_in_levels(folder):
    (folder / "puzzles").mkdir()
    with pytest.raises(gemfall.GemfallError, match="puzzles holds no"):
        gemfall.playtest("puzzles", games=1)
