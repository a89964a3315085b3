//! A level's own pieces, specials and covers: what may be said of them, and where they may stand.

use gemfall_core::{Blast, Cell, Gem, Kind, Level, Role, Setup, Token};

use crate::{assert_errors, assert_problems, assert_settings, board, cell, level, name, sized};

const KINDS: &str = "piece.egg = { loose = true }\npiece.timer = { colored = true, fuse = 9 }\n\
    piece.log = { size = '2x1', layers = 3 }\npiece.well = { layers = 'endless' }\n\
    special.beam = { blast = 'line' }\ncover.net = {}\ncover.glass = { matches = true }\n";

/// A level of 8 × 8 with these lines, and all the kinds below them.
fn with_kinds(lines: &str) -> String {
    sized(&format!("{lines}\n{KINDS}"))
}

#[test]
fn a_wrong_key_or_value_is_told_the_right_ones() {
    assert_settings(&[
        ("piece.egg = { lose = true }", "2:15: `lose` is no key of `piece.egg`; did you mean `loose`?"),
        ("piece.egg = { hp = 2 }", "2:15: ~did you mean `layers`?"),
        (
            "special.tnt = { layers = 2 }",
            "2:17: ~its keys are `label`, `look`, `colored`, `blast`, `seeks` or `again`",
        ),
        ("[piece.egg]\nmoves = 3", "3:1: `moves` stands under `[piece.egg]`; move it above the first table"),
        ("[piece]\nmoves = 3", "3:1: `moves` stands under `[piece]`; ~"),
        ("piece.egg = true", "2:13: `piece.egg` cannot be true; ~`piece.egg = {}`"),
        ("cover = 'net'", "2:9: ~the grid is `covers`"),
        ("piece.egg = { layers = 100 }", "2:24: `piece.egg.layers` cannot be 100; ~from 1 to 99"),
        ("piece.egg = { layers = 'endles' }", "2:24: ~did you mean `endless`?"),
        ("cover.net = { layers = 'endless' }", "2:24: ~from 1 to 99"),
        ("piece.egg = { fuse = 0 }", "2:22: ~from 1 to 99"),
        ("piece.egg = { seeks = 17 }", "2:23: ~from 0 to 16"),
        ("piece.egg = { size = '5x1' }", "2:22: ~to \"4x4\""),
        ("piece.egg = { hit_by = ['blasts'] }", "2:25: ~did you mean `blast`?"),
        ("special.tnt = { blast = '4x4' }", "2:25: ~its sides are odd, from 1 to 15"),
        ("special.tnt = { blast = '17x1' }", "2:25: ~its sides are odd, from 1 to 15"),
        ("special.tnt = { blast = 'x / x x x / x' }", "2:25: ~make all its rows as long"),
        ("special.tnt = { blast = 'color' }", "2:25: ~write \"line\", \"cross\"~"),
    ]);
}

#[test]
fn a_name_is_used_once_and_is_none_of_ours() {
    assert_settings(&[
        ("piece.e = {}", "2:7: `e` cannot name a kind; ~2 to 24 letters~"),
        ("piece.egg2 = {}", "2:7: `egg2` cannot name a kind; ~"),
        ("piece.abcdefghijklmnopqrstuvwxy = {}", "2:7: ~cannot name a kind; ~"),
        ("piece.rubies = {}", "2:7: `rubies` is the name of a gem or a base piece; ~"),
        ("cover.ice = {}", "2:7: `ice` is the name of~"),
        ("piece.egg = {}\ncover.egg = {}", "3:7: `egg` is defined twice; ~"),
    ]);
}

#[test]
fn some_traits_cannot_go_together() {
    for (keys, pattern) in [
        ("colored = true, layers = 'endless'", "cannot be `colored` and have endless layers"),
        ("counts = 'pieces', layers = 'endless'", "cannot count pieces and have endless layers"),
        ("fuse = 3, layers = 2", "cannot have `layers` and a `fuse`"),
        ("exits = true", "cannot exit, as it is fixed"),
        ("exits = true, loose = true, colored = true", "cannot exit and be `colored`"),
        ("exits = true, loose = true, fuse = 3", "cannot exit and have a `fuse`"),
        ("exits = true, loose = true, layers = 'endless'", "cannot exit and have endless layers"),
        ("size = '2x2', loose = true", "cannot be large and `loose`"),
        ("size = '1x2', colored = true", "cannot be large and `colored`"),
        ("size = '2x1', fuse = 3", "cannot be large and have a `fuse`"),
        ("blast = 'line'", "cannot blast a \"line\"~"),
        ("becomes = '#'", "cannot become `#`: it is no piece"),
        ("becomes = 'net'", "cannot become `net`: it is a cover"),
        ("becomes = 'log'", "cannot become `log`: it is a large piece"),
        ("spreads = 'R'", "cannot spread `R`: it has a colour"),
        ("spreads = 'timer:S'", "cannot spread `timer:S`: it has a colour"),
        ("spreads = 'C'", "cannot spread `C`: it leaves at exits"),
        ("spreads = '.'", "cannot spread `.`: it is no piece"),
        ("spreads = true, size = '2x2'", "cannot spread `box`: it is a large piece"),
    ] {
        assert_errors(
            &with_kinds(&format!("piece.box = {{ {keys} }}")),
            &[&format!("2:15: `box` {pattern}; ~")],
        );
    }
    for (keys, pattern) in
        [("'R', matches = true", "cannot have both"), ("'net'", "it is a cover"), ("'gems'", "by colour")]
    {
        assert_errors(
            &with_kinds(&format!("cover.box = {{ opened_by = {keys} }}")),
            &[&format!("2:15: `box` ~{pattern}~")],
        );
    }
}

#[test]
fn goals_and_matches_name_only_what_they_can() {
    for (line, pattern) in [
        ("goal.collect.eggs = 3", "2:14: `eggs` is no gem or kind; did you mean `egg`?"),
        ("goal.collect.X = 3", "2:14: `X` is no gem or kind; did you mean `crates`?"),
        ("goal.collect.vase = 3", "2:14: ~add `include = \"kit/standard\"`"),
        ("goal.collect.gems = 3", "2:14: `collect` cannot name `gems`~`goal.clear`~"),
        ("goal.remove = ['ice', 'well']", "2:23: `remove` cannot name `well`: it is endless; ~"),
        ("goal.remove = ['bomb']", "2:16: `remove` cannot name `bomb`~"),
        ("goal.remove = ['zebra']", "2:16: ~write `ice`, ~`walls`, or a name~"),
        ("goal.remove = ['egg', 'egg']", "2:6: `goal.remove` names `egg` twice; ~"),
        ("makes = { four = 'egg' }", "2:11: a match cannot make `egg`, which is no special; ~"),
        ("makes = { six = 'bomb' }", "2:11: `six` is no match; ~"),
        ("makes = { 5 = 'beam' }", "2:11: `makes` cannot have `5` in swap mode; ~"),
        ("makes = { four = 'beam' }\nmode = 'tap'", "2:11: `makes` cannot have `four` in tap mode; ~"),
        ("specials = true\nmakes.four = 'beam'", "2:1: a level has `specials` or `makes`, not both; ~"),
        ("weights = { R = 101 }", "2:17: ~from 0 to 100"),
        ("weights = { R = 0, S = 0 }\ncolors = 2", "2:1: every gem of the palette has the weight 0; ~"),
    ] {
        assert_errors(&with_kinds(line), &[pattern]);
    }
}

#[test]
fn a_wrong_token_is_pointed_at_its_cell() {
    for (row, pattern) in [
        ("eg ?", "`eg` in row 2, column 2 is no cell; did you mean `egg`?"),
        ("zebra ?", "~define it, as in `piece.zebra = {}`"),
        ("egg100 ?", "~a count up to 99~"),
        ("egg0 egg0", "`egg0` cannot stand in row 2, column 2 and 1 more cell: a count is 1 to 99; ~"),
        ("egg:R ?", "~its kind has no colour; ~"),
        ("egg| ?", "~only a \"line\" special has a direction; ~"),
        ("beam ?", "~it has no direction; ~"),
        ("beam-2 ?", "~has no count; ~"),
        ("well2 ?", "~has no count; ~"),
        ("net ?", "~it is a cover; move it to the grid `covers`"),
        ("rocket ?", "~- | * @ (specials)~"),
        ("log log2", "the `log` that starts in row 2, column 2 is not whole; ~2 wide and 1 high"),
    ] {
        assert_errors(&(board(&format!("? ? ?/? {row}")) + KINDS), &[&format!("3:3: {pattern}")]);
    }
    for (covers, pattern) in [
        (". net .", "2:13: row 1, column 2 is a hole, but has a cover; ~"),
        ("egg # .", "2:11: `egg` cannot stand in row 1, column 1: it is no cover; ~"),
        (". . nett", "2:15: `nett` in row 1, column 3 of `covers` is no cover; did you mean `net`?"),
        ("net .", "2:10: `covers` is 2 × 1, the board 3 × 1; ~"),
    ] {
        assert_errors(&format!("board = '? # ?'\ncovers = '{covers}'\n{KINDS}"), &[pattern]);
    }
}

#[test]
fn the_start_holds_no_match_unless_it_settles() {
    let line = board("R timer:R R") + KINDS;
    assert_errors(&line, &["2:1: row 1, columns 1 to 3 are already a line; ~"]);
    assert_errors(&format!("{line}covers = 'glass . .'"), &["2:1: ~already a line; ~"]);
    assert_errors(&format!("{line}covers = 'net . .'"), &[]);
    assert_errors(&format!("{line}settle = true"), &[]);
    assert_errors(&(board("S R R/E R R") + "makes.square = 'bomb'"), &["2:3: ~already a square; ~"]);
}

#[test]
fn one_slip_in_a_kind_is_one_error() {
    for slip in [
        "piece.egg = { loose = yes }",
        "[piece]\negg = { loose = yes }",
        "piece.egg = { lose = true }",
        "pieces.egg = {}",
    ] {
        assert_errors(
            &format!("board = '? egg'\nspawn = [{{ piece = 'egg' }}]\ngoal.collect.egg = 1\n{slip}"),
            &["~"],
        );
    }
}

#[test]
fn kinds_and_tokens_have_other_spellings() {
    for (typed, clean) in [
        ("[Piece.Box]\nColoured = 'TRUE'\nhitBy = 'ruby'", "piece.box = { colored = true, hit_by = ['R'] }"),
        (
            "piece.box.becomes = ['bomb', 'EGG2', 'timer:ruby']",
            "piece.box.becomes = ['*', 'egg2', 'timer:R']",
        ),
        ("piece.box.spreads = 'box'", "piece.box.spreads = true"),
        ("special.tnt.blast = '''\nXXX\n\nx,x,x\n x x x\n'''", "special.tnt.blast = '3 × 3'"),
        ("special.tnt.blast = ['.x.', 'xxx', '.x.']", "special.tnt.blast = '. x . / x x x / . x .'"),
        (
            "legend = { e = 'egg', G = 'E' }\npiece.box.becomes = ['e', 'timer:G']\ngoal.collect.e = 1",
            "piece.box.becomes = ['egg', 'timer:E']\ngoal.collect.egg = 1",
        ),
        ("legend.x = 'R'\nspecial.tnt.blast = 'x.x'", "special.tnt.blast = 'x . x'"),
    ] {
        let [typed, clean] = [typed, clean]
            .map(|lines| level(&sized(&format!("{KINDS}{lines}").replace("[Piece.Box]", "[piece.Box]"))));
        assert_eq!(typed, clean);
    }
}

#[test]
fn a_field_that_is_a_token_is_that_kind_though_it_spells_gems() {
    assert_eq!(level("board = 'star'").width(), 4);
    assert_eq!(level("board = 'star'\npiece.star = {}").setup().board, [cell("star")]);
    assert_eq!(level("board = 'STAR'\npiece.star = {}").width(), 4);
    let signs = level(
        "legend = { s = 'star2', n = 'net' }\nboard = 'sS?'\ncovers = '.n.'\npiece.star = {}\ncover.net = {}",
    );
    assert_eq!(signs.setup().board, [cell("star2"), Cell::Gem(Gem::Sapphire), Cell::Undealt]);
    assert_eq!(signs.setup().cover(1), Token::from_text("net"));
}

#[test]
fn a_level_has_at_most_32_kinds() {
    let letters =
        |number: usize| String::from_iter(number.to_string().bytes().map(|digit| char::from(digit + 49)));
    let kinds = |count| {
        sized(&String::from_iter((0..count).map(|number| format!("piece.k{} = {{}}\n", letters(number)))))
    };
    assert_eq!(level(&kinds(32)).setup().kinds.len(), 32);
    assert_errors(&kinds(33), &["~the level has more than 32 kinds; ~`include`~"]);
    assert_errors(&kinds(5000), &["~more than 32 kinds~"]);
}

#[test]
fn a_setup_cannot_say_what_a_file_cannot() {
    let refused = |change: &dyn Fn(&mut Setup), pattern: &str| {
        let mut setup = Setup::new(2, 2);
        setup.kinds.push(Kind::new(Role::Special, name("tnt")));
        change(&mut setup);
        assert_problems("", Level::new(setup).unwrap_err().problems(), &[pattern]);
    };
    refused(&|setup| setup.kinds[0].layers = 2, "`tnt` is a special, which has no `layers`; ~");
    refused(&|setup| setup.kinds[0].loose = false, "~has no `loose`; ~");
    refused(&|setup| setup.kinds[0].seeks = 17, "`special.tnt.seeks` cannot be 17; ~");
    refused(&|setup| setup.kinds[0].blast = Some(Blast::Color), "`tnt` cannot blast a colour; ~");
    refused(
        &|setup| setup.kinds[0] = Kind::new(Role::Ground, name("mud")),
        "`mud` is no piece, special or cover; ~",
    );
    refused(&|setup| setup.board[0] = cell("egg"), "~the level has no such kind; ~");
    refused(&|setup| setup.board[0] = cell("crates"), "~the level has no such kind; ~");
    refused(&|setup| setup.goal.remove_kinds.push(name("ice")), "`remove` cannot name `ice`~");
    refused(&|setup| setup.covers = vec![Token::from_text("tnt")], "`covers` has 1 cell; ~");
    refused(&|setup| setup.flow.gravity.clear(), "`flow.gravity` has 0 cells; ~");
    refused(&|setup| setup.flow.exits = Some(vec![usize::MAX]), "~off the board; ~");
    refused(&|setup| setup.weights[0] = 101, "`weights` cannot be 101; ~");
}
