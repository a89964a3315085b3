import copy
from xml.etree import ElementTree

import numpy as np
import pytest

import gemfall
from gemfall import Game
from levels import BLOCKERS, ROUTE, SWAP, UNDEALABLE


def test_jewel_match_is_won_by_its_route():
    game = Game("jewel-match")
    assert game.board[0] == ["R", "S", "R", "S"]
    assert game.upcoming(6) == "SRTESR"
    with pytest.raises(gemfall.GemfallError, match="count must be from 0 to 1000000"):
        game.upcoming(10**12)
    for move in ROUTE:
        assert move in game.legal_moves()
        assert game.play(move) >= 1
    assert (game.status, game.moves, game.score, game.legal_moves()) == ("won", 3, 1000, [])
    assert game.goals == [{"kind": "clear", "has": 12, "needs": 12}]


def test_states_and_events_are_the_command_lines(cli):
    game, moves, steps = Game(BLOCKERS, 7), [], []
    while game.status == "playing":
        moves.append(game.legal_moves()[-1])
        steps.append((game.play_with_events(moves[-1]), game.state()))
    replay = cli.json("replay", "-", "--seed", 7, "--moves", " ".join(moves), "--events", text=BLOCKERS)
    assert steps == [(step["events"], step["state"]) for step in replay["steps"]]
    assert game.state().keys() == gemfall.State.__required_keys__


def test_a_refused_move_is_only_a_mistake():
    game = Game("jewel-match")
    before = game.state()
    assert game.is_legal("11-10")
    assert not game.is_legal("0-1")
    with pytest.raises(gemfall.MoveError, match="0-1 is refused: that makes no match") as raised:
        game.play("0-1")
    assert raised.value.refusal == "no_match"
    with pytest.raises(gemfall.GemfallError, match="is not a move; write a swap as 10-11"):
        game.play("a1")
    with pytest.raises(TypeError, match=r"a move is text, such as .* not \(0, 1\)"):
        game.play((0, 1))
    assert game.state() == {**before, "mistakes": 1}


def test_seeds():
    assert Game(SWAP + "seed = 9").board == Game(SWAP, np.int64(9)).board != Game(SWAP).board
    for seed in [-1, 2**53, 2**80]:
        with pytest.raises(gemfall.GemfallError, match="a seed must be from 0 to 9007199254740991"):
            Game(SWAP, seed)
    with pytest.raises(TypeError, match="a seed must be an integer, not float"):
        Game(SWAP, 1.5)
    with pytest.raises(gemfall.GemfallError, match="cannot be dealt with seed 4"):
        Game(UNDEALABLE, 4)


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way_with_the_same_refills(duplicate):
    game = Game("classic", 3)
    twin, move = duplicate(game), game.legal_moves()[0]
    twin.play(move)
    assert game.moves == 0
    game.play(move)
    assert game.state() == twin.state()


def test_a_reseeded_copy_owes_nothing_to_the_real_refills():
    def after(game):
        for _ in range(3):
            game.play(game.legal_moves()[0])
        return game.board

    written = 'board = """\n' + "\n".join(Game("classic").state()["board"]) + '"""'
    one, other = Game(written, 1), Game(written, 2)
    assert one.copy(reseed=5).state() == one.state()
    assert after(one.copy(reseed=5)) == after(other.copy(reseed=5)) != after(one.copy(reseed=6))
    assert after(one) != after(other)
    assert one.upcoming(5) == ""


def test_text():
    game = Game("jewel-match")
    plain = "R S R S\nE T R T\nE S E R\nT T E S\nplaying, moves 0, score 0, clear 0/12"
    assert str(game) == repr(game) == game.to_text() == plain
    assert "\x1b[" in game.to_text(color=True)
    assert "ice . 2 3 2 2 ." in str(Game(BLOCKERS))


def test_a_notebook_gets_a_picture_in_which_names_stay_text():
    page = ElementTree.fromstring(Game(BLOCKERS.replace("Blockers", "<script>"))._repr_html_())
    assert page.findtext("strong") == "<script>"
    titles = [title.text for title in page.iterfind(".//{*}title")]
    assert (len(titles), titles[20]) == (30, "20: X3")
