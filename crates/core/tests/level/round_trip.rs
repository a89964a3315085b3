//! Any level reads back as it was written, into a new file or over an old one.

use gemfall_core::{Cell, Curve, Gem, Level, MAX_EXACT, Mode, Refill, Removal, Setup, Stuck, edit};
use proptest::collection::{btree_map, vec};
use proptest::option::of;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::level;

/// Old files in every form that TOML has for a table. Each comment starts with `# c`.
const OLD_FILES: [&str; 5] = [
    "size = '3x3'",
    "# c1\r\nName = 'Old' # c2\r\nboard = '''\r\n  r,s\r\n  #,x2\r\n''' # c3\r\nice = '''\r\n10\r\n#2'''\r\n\
     [Goal] # c4\r\n# c5\r\nremove = [ # c6\r\n'ice']\r\n[Meta]\r\nTip = 'Go' # c7",
    "size = '8x8'\rgoal.collect.R = 1 # c1\rgoal.collect.S = 2\rrefill.queue = 'RS' # c2\rmeta.a.b = 1 # c3\r",
    "board = 'R S'\ngoal = { clear = 1, # c1\n collect.R = 2 }\nscore = {}\nmeta = { a = [1, 2] } # c2\n",
    "board = \"\"\"\n1R\nS2\n\"\"\"\n[legend] # c1\nR = 'S'\nX = 'T' # c2\n1 = 'R!'\n2 = '?'\n\
     [goal.collect] # c3\nR = 1\n[refill]\nqueue = 'RX' # c4\n[[meta.log]] # c5\nday = 1 # c6\n[[meta.log]]\n",
];

fn text() -> impl Strategy<Value = String> {
    let signs: Vec<char> = "ab7 .#=\"'\\\n\r\t\u{1b}\u{7f}\u{85}é宝💎".chars().collect();
    vec(select(signs), 0..6).prop_map(String::from_iter)
}

fn cell() -> impl Strategy<Value = Cell> {
    let names = "R S E T A P O D R! D! ? ?! - | * @ C X X2 X3 . #".split(' ');
    select(Vec::from_iter(names.map(|name| Cell::from_name(name).unwrap())))
}

/// One of the old files, or one whose legend takes the signs that mean most to the reader.
fn old_file() -> impl Strategy<Value = String> {
    let signs = Vec::from_iter("RrSEDXx?!#.0123+-\"\\BUY❤".chars());
    let legend = btree_map(select(signs), cell(), 1..12);
    let with_legend = (legend, select(&["", " ", ",", "\t"][..])).prop_map(|(legend, gap)| {
        let lines: String = legend.iter().map(|(sign, cell)| format!("'{sign}' = '{cell}'\n")).collect();
        format!("board = \'\'\'\nT{gap}A\nA{gap}T\n\'\'\'\n[legend] # c1\n{lines}")
    });
    prop_oneof![select(&OLD_FILES[..]).prop_map(str::to_owned), with_legend]
}

fn grid() -> impl Strategy<Value = Setup> {
    let side = || prop_oneof![3 => 1..4usize, 1 => 1..=16usize];
    (side(), side(), vec((cell(), 0..4u8), 256), any::<[bool; 2]>()).prop_map(
        |(width, height, cells, [is_written, has_ice])| {
            let mut setup = Setup::new(width, height);
            for (index, &(cell, ice)) in cells[..width * height].iter().enumerate() {
                setup.board[index] = if is_written { cell } else { Cell::Undealt };
                setup.ice[index] = if has_ice && setup.board[index] != Cell::Hole { ice } else { 0 };
            }
            setup
        },
    )
}

prop_compose! {
    fn rules()(
        mut setup in grid(),
        flags in any::<[bool; 7]>(),
        colors in subsequence(Gem::ALL.to_vec(), 2..=8),
        refill in prop_oneof![
            Just(Refill::Random),
            Just(Refill::None),
            (vec(select(Gem::ALL.to_vec()), 0..9), 0..3u32).prop_map(|(gems, repeat)| Refill::Queue { gems, repeat }),
        ],
        stuck in of(select(vec![Stuck::Shuffle, Stuck::End])),
        limits in (of(1..=1_000_000u32), of(1..9u32), 2..4u32, select(vec![0, MAX_EXACT])),
    ) -> Setup {
        [setup.specials.rocket, setup.specials.bomb, setup.specials.prism, setup.slide, setup.swap_empty, ..] = flags;
        setup.collapse = flags[5] && refill == Refill::None;
        setup.mode = if flags[6] { Mode::Tap } else { Mode::Swap };
        (setup.moves, setup.mistakes, setup.min_group, setup.seed) = limits;
        (setup.colors, setup.refill, setup.stuck) = (colors.into_iter().collect(), refill, stuck);
        setup
    }
}

prop_compose! {
    fn setup()(
        mut setup in rules(),
        name in text(),
        goal in (of(0..99u32), of(0..=MAX_EXACT), subsequence(Removal::ALL, 0..=2)),
        collect in btree_map(select(Gem::ALL.to_vec()), 0..99u32, 0..3),
        score in (9..12u32, 0..2u32, 0..2u32, any::<bool>(), select(vec![Curve::Linear, Curve::Square])),
        stars in of(Just([0, 5, MAX_EXACT])),
        meta in btree_map(text(), text(), 0..3),
    ) -> Setup {
        (setup.name, setup.score.stars) = (name, stars);
        (setup.goal.clear, setup.goal.score, setup.goal.remove) = goal;
        (setup.score.gem, setup.score.win, setup.score.move_left, setup.score.cascade, setup.score.curve) = score;
        (setup.goal.collect, setup.meta) = (collect.into_iter().collect(), meta.into_iter().collect());
        setup
    }
}

fn any_level() -> impl Strategy<Value = Level> {
    setup().prop_filter_map("no level", |setup| Level::new(setup).ok())
}

/// Notes stay where they stand in the old file, so their order does not count.
fn says(text: &str) -> Setup {
    let mut setup = level(text).setup().clone();
    setup.meta.sort();
    setup
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn writing_then_reading_is_the_identity(written in any_level()) {
        prop_assert_eq!(level(&written.to_toml()), written);
    }

    #[test]
    fn edits_say_the_new_level_and_keep_every_comment(old in old_file(), levels in vec(any_level(), 2)) {
        let mut text = old.clone();
        for new in levels {
            text = edit::rewrite(&text, new.setup());
            prop_assert_eq!(&says(&text), new.setup(), "{}", text);
            prop_assert_eq!(text.matches("# c").count(), old.matches("# c").count(), "{}", text);
        }
    }
}
