//! What can be seen from the files and the first move.

use std::collections::{HashMap, HashSet};

use gemfall_core::Special::{Bomb, ColumnRocket, Prism, RowRocket};
use gemfall_core::{Cell, Event, Game, Level, Mode, Refill, Special, builtin};

use crate::{journey, level};

/// More columns would make the cells too small for a finger on a phone.
const MAX_WIDTH: usize = 9;
const MAX_TIP_CHARACTERS: usize = 70;

#[test]
fn no_built_in_level_has_a_warning() {
    for name in builtin::names() {
        let warnings: Vec<_> = level(name).warnings().iter().map(ToString::to_string).collect();
        assert!(warnings.is_empty(), "{name}: {warnings:?}");
    }
}

#[test]
fn every_level_has_what_the_page_shows() {
    assert!(journey().len() >= 60);
    for (number, (name, level)) in (1..).zip(journey()) {
        let setup = level.setup();
        assert!(name.starts_with(&format!("journey/{number:02}-")), "{name} is level {number}");
        assert!(level.has_goal(), "{name} has no goal");
        assert!(level.width() <= MAX_WIDTH, "{name} is too wide");
        assert!(matches!(setup.moves, Some(12..=35)), "{name} has a move limit of {:?}", setup.moves);
        assert!(setup.score.stars.is_some(), "{name} has no stars");
        assert!(level.meta("chapter").is_some(), "{name} has no chapter");
        let tip = level.meta("tip").unwrap_or_default().chars().count();
        assert!((1..=MAX_TIP_CHARACTERS).contains(&tip), "{name} has a tip of {tip} characters");
    }
}

#[test]
fn no_two_levels_share_a_name_a_tip_or_a_shape() {
    let mut seen = HashMap::new();
    for (name, level) in journey() {
        let holes: Vec<_> = level.setup().board.iter().map(|&cell| cell == Cell::Hole).collect();
        let shape = format!("{} {holes:?}", level.width());
        for mark in [level.name(), level.meta("tip").unwrap_or_default(), &shape] {
            assert_eq!(seen.insert(mark.to_owned(), name), None, "{name} repeats an earlier level");
        }
    }
}

/// The rules that a player must know to play `level`.
fn rules_used(level: &Level) -> impl Iterator<Item = &'static str> {
    let setup = level.setup();
    let holds = |is_it: fn(&Cell) -> bool| setup.board.iter().any(is_it);
    let rules = [
        ("tap mode", setup.mode == Mode::Tap),
        ("rockets", setup.specials.rocket),
        ("bombs", setup.specials.bomb),
        ("prisms", setup.specials.prism),
        ("ice", setup.ice.iter().any(|&layers| layers > 0)),
        ("thick ice", setup.ice.iter().any(|&layers| layers > 1)),
        ("crates", holds(|cell| matches!(cell, Cell::Crate(_)))),
        ("stout crates", holds(|cell| matches!(cell, Cell::Crate(2..)))),
        ("chains", holds(|cell| matches!(cell, Cell::Chained(_) | Cell::UndealtChained))),
        ("coins", holds(|&cell| cell == Cell::Coin)),
        ("no refill", setup.refill == Refill::None),
        ("a queue", matches!(setup.refill, Refill::Queue { .. })),
        ("collapse", setup.collapse),
        ("swaps into empty cells", setup.swap_empty),
        ("larger groups", setup.min_group > 2),
    ];
    rules.into_iter().filter_map(|(rule, is_used)| is_used.then_some(rule))
}

#[test]
fn rules_come_in_one_at_a_time() {
    let mut known = HashSet::new();
    for (name, level) in journey() {
        let new: Vec<_> = rules_used(&level).filter(|&rule| known.insert(rule)).collect();
        assert!(new.len() <= 1, "{name} brings in {new:?} at once");
    }
}

/// Checks that, whatever the deal, some first move of the journey's level `name` has such an event.
fn assert_opens_with(name: &str, is_lesson: impl Fn(&Event) -> bool) {
    let level = level(&format!("journey/{name}"));
    for seed in 0..50 {
        let start = Game::new(&level, seed).unwrap();
        let teaches = |first| start.clone().play_with_events(first).unwrap().iter().any(&is_lesson);
        assert!(start.legal_moves().into_iter().any(teaches), "{name} with seed {seed}");
    }
}

fn makes(wanted: Special) -> impl Fn(&Event) -> bool {
    move |event| matches!(event, Event::Make { special, .. } if *special == wanted)
}

fn combines(pair: [Special; 2]) -> impl Fn(&Event) -> bool {
    move |event| match event {
        Event::Fire { special, partner: Some(partner), .. } => [*special, partner.special] == pair,
        _ => false,
    }
}

#[test]
fn a_new_special_can_be_made_with_the_first_move() {
    assert_opens_with("03-this-way", makes(ColumnRocket));
    assert_opens_with("04-toadstool", makes(Bomb));
    assert_opens_with("06-butterfly", makes(Prism));
    assert_opens_with("07-tulip", makes(Bomb));
    assert_opens_with("07-tulip", makes(Prism));
}

#[test]
fn a_new_combo_lies_ready() {
    assert_opens_with("09-lucky-clover", combines([RowRocket, ColumnRocket]));
    assert_opens_with("16-skating-rink", combines([Bomb, RowRocket]));
    assert_opens_with("17-mitten", combines([RowRocket, Bomb]));
    assert_opens_with("24-lighthouse", combines([Bomb, Bomb]));
    assert_opens_with("36-sceptre", combines([Prism, ColumnRocket]));
    assert_opens_with("57-supernova", combines([Prism, Bomb]));
}

#[test]
fn a_new_way_to_move_shows_on_the_first_move() {
    assert_opens_with("23-the-pier", |event| matches!(event, Event::Slide { .. }));
    assert_opens_with("46-cave-in", |event| matches!(event, Event::Collapse { .. }));
    let rubble = level("journey/47-loose-rubble");
    let is_empty = |cell: usize| rubble.setup().board[cell] == Cell::Empty;
    assert_opens_with("47-loose-rubble", |event| matches!(event, Event::Swap { to, .. } if is_empty(*to)));
}
