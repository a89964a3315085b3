import pytest

import gemfall
from gemfall import Level
from levels import BLOCKERS, SWAP


def test_a_level_comes_from_a_name_a_path_or_text(folder):
    (folder / "mine.toml").write_text('size = "5x4"')
    assert Level("jewel-match").name == "Jewel Match"
    assert Level("mine.toml") == Level(folder / "mine.toml") == Level('size = "5x4"\nname = "mine"')
    assert Level(Level("classic")) == Level("classic") != Level("blast")
    assert len({Level("classic"), Level("classic"), Level("blast")}) == 2


def test_a_file_wins_over_a_built_in_name_and_over_text(folder):
    for name in ["classic", "size=1"]:
        (folder / name).write_text('size = "5x4"')
        assert Level(name).width == 5


def test_long_text_is_not_taken_for_a_path():
    assert Level("# " + "x" * 5000 + "\nsize = '3x9'").height == 9


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_in_any_usual_encoding(folder, encoding):
    (folder / "a.toml").write_text('name = "Café"\nsize = "5x4"', encoding=encoding, newline="\r\n")
    assert Level("a.toml").name == "Café"


def test_properties():
    level = Level(SWAP + 'seed = 5\nmeta.tip = "Go low."')
    assert (level.width, level.height, level.mode, level.seed, level.move_limit) == (7, 6, "swap", 5, 8)
    assert (level.has_goal, level.meta, repr(level)) == (True, {"tip": "Go low."}, '<Level "Swap", 7x6>')
    assert (Level("classic").move_limit, Level("classic").has_goal) == (None, False)


def test_every_level_survives_its_text():
    for level in map(Level, [BLOCKERS, *gemfall.builtin_levels()]):
        assert Level.from_toml(level.to_toml()) == level


def test_a_wrong_level_has_the_command_lines_problems(folder, cli):
    (folder / "a.toml").write_text('size = "5x4"\nmvoes = 3\ncolors = 99')
    with pytest.raises(gemfall.LevelError, match=r"^a\.toml:2:1: `mvoes` is unknown") as raised:
        Level("a.toml")
    assert [problem["line"] for problem in raised.value.problems] == [2, 3]
    printed = cli.run("check", "a.toml")
    for problem in raised.value.problems:
        assert problem.keys() == gemfall.Problem.__required_keys__
        assert problem["message"] in printed.stdout + printed.stderr


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *((name, FileNotFoundError) for name in ["clasic", "Tulip", "mine", "journey"]),
        *((name, IsADirectoryError) for name in ["pack", "."]),
    ],
)
def test_a_missing_level_has_the_command_lines_message(folder, cli, name, kind):
    (folder / "mine.toml").write_text(SWAP)
    (folder / "pack").mkdir()
    with pytest.raises(kind) as raised:
        Level(name)
    assert str(raised.value) in cli.run("replay", name).stderr


def test_other_things_are_no_level(folder):
    (folder / "big.toml").write_bytes(b"#" * 2_000_000)
    with pytest.raises(gemfall.LevelError, match="over 1 MB"):
        Level("big.toml")
    with pytest.raises(gemfall.LevelError):
        Level("")
    with pytest.raises(TypeError, match="not int"):
        Level(3)


def test_warnings():
    (warning,) = Level.from_toml('size = "6x6"\ngoal.remove = ["ice"]').warnings()
    assert "ice" in warning["message"]
    assert Level(SWAP).warnings() == []


def test_a_level_warns_as_it_is_read_at_the_callers_line(folder, cli):
    (folder / "a.toml").write_text('size = "6x6"\n[meta]\nmoves = 15')
    (wanted,) = cli.json("check", "a.toml")["levels"][0]["warnings"]
    for use in [Level, gemfall.Game, lambda level: gemfall.playtest(level, games=1, max_moves=1)]:
        with pytest.warns(gemfall.LevelWarning) as caught:
            use("a.toml")
        assert str(caught[0].message).startswith(f"a.toml:3:1: {wanted['message']}")
        assert caught[0].filename == __file__


def test_a_folder_gives_the_command_lines_levels_and_warnings(folder, cli):
    for name in ["pack/10.toml", "pack/2.toml", "pack/3.toml.txt", "far/1.toml"]:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(SWAP)
    (folder / "pack/linked").symlink_to(folder / "far")
    checked = cli.json("check", "pack")
    with pytest.warns(gemfall.LevelWarning) as caught:
        reports = gemfall.playtest("pack", games=1)
    assert len(reports) == 3
    assert [report["level"] for report in reports] == [level["level"] for level in checked["levels"]]
    assert [str(warning.message) for warning in caught] == [checked["left_out"][0]["message"]]
