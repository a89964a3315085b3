//! The voyage's levels are well made, teach what they say, can be won, and are as hard as they say.

use std::collections::HashSet;
use std::sync::LazyLock;

use gemfall_core::{Cell, Flow, Game, HitBy, Kind, Level, Move, Status, builtin};
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{Options, Report, play, show};

/// A line for each level: its name, a seed and the moves.
const WINS: &str = include_str!("wins.txt");
const GAMES: u64 = 40;
/// How far a win rate may be from its target: three and a half standard errors.
const LEEWAY: f64 = 0.28;

static VOYAGE: LazyLock<Vec<(&str, Level)>> = LazyLock::new(|| {
    let names = builtin::names().filter(|name| name.starts_with("voyage/"));
    names.map(|name| (name, Level::builtin(name).unwrap())).collect()
});

fn lessons(level: &Level) -> impl Iterator<Item = &str> {
    level.meta("teaches").unwrap_or_default().split_whitespace()
}

/// The share of games that `casual` should win, written as `target = "casual 88%"`.
fn target(level: &Level) -> f64 {
    let percent = level.meta("target").and_then(|text| text.strip_prefix("casual ")?.strip_suffix('%'));
    percent.unwrap().parse::<f64>().unwrap() / 100.0
}

#[test]
fn every_level_has_what_the_page_shows() {
    let chapters = ["The Orchard", "The Wildwood", "The Waterfalls", "The Clockworks"];
    assert_eq!(VOYAGE.len(), 40);
    let mut seen = HashSet::new();
    for (index, (name, level)) in VOYAGE.iter().enumerate() {
        let (setup, tip) = (level.setup(), level.meta("tip").unwrap_or_default());
        assert!(name.starts_with(&format!("voyage/{:02}-", index + 1)), "{name}");
        assert_eq!(level.meta("chapter"), Some(chapters[index / 10]), "{name}");
        assert!(level.width() <= 9 && level.height() <= 10, "{name} is too large for a phone");
        assert!(matches!(setup.moves, Some(12..=35)), "{name} has a move limit of {:?}", setup.moves);
        assert!(level.has_goal() && setup.score.stars.is_some(), "{name}");
        assert!((1..=70).contains(&tip.chars().count()), "{name}: {tip}");
        assert!(seen.insert(level.name()) && seen.insert(tip), "{name} repeats an earlier level");
    }
}

/// The kinds of the kit, and the parts of the flow, that a player meets in a level.
fn things_met(level: &Level) -> Vec<String> {
    let (setup, flow) = (level.setup(), &level.setup().flow);
    let pieces = setup.board.iter().copied().chain(setup.spawn.iter().map(|rule| rule.piece));
    let cells = pieces.chain(setup.covers.iter().flatten().map(|&cover| Cell::Token(cover)));
    let on_board = cells.filter_map(|cell| Some(setup.catalogue().kind_of(cell)?.name));
    let kinds = on_board.chain(setup.makes.iter().map(|&(_, name)| name));
    let of_flow = [
        ("gravity", flow.gravity != Flow::default().gravity),
        ("portals", !flow.portals.is_empty()),
        ("exits", flow.exits.is_some()),
        ("walls", !flow.walls.is_empty()),
        ("belts", !flow.belts.is_empty()),
    ];
    let own = kinds.filter(|&name| setup.kinds.iter().any(|kind| kind.name == name));
    let of_flow = of_flow.into_iter().filter(|&(_, is_used)| is_used).map(|(name, _)| name.to_owned());
    own.map(|name| name.to_string()).chain(of_flow).collect()
}

#[test]
fn each_thing_is_taught_where_it_first_appears() {
    let mut known = HashSet::new();
    for (name, level) in VOYAGE.iter() {
        let new: HashSet<_> = things_met(level).into_iter().filter(|it| known.insert(it.clone())).collect();
        assert_eq!(new, lessons(level).map(str::to_owned).collect(), "{name}");
        assert!(new.len() <= 2, "{name} brings in {new:?} at once");
    }
}

#[test]
fn a_level_cannot_be_won_without_the_kind_that_it_teaches() {
    for (name, level) in VOYAGE.iter() {
        let (setup, goal) = (level.setup(), &level.setup().goal);
        let named = goal.collect_kinds.iter().map(|(name, _)| name).chain(&goal.remove_kinds);
        let kinds = named.filter_map(|name| setup.catalogue().find(name.as_str()));
        let needed: Vec<_> = (kinds.clone().map(|kind| kind.name.to_string()))
            .chain(kinds.filter_map(|kind| Some(kind.opened_by?.to_string())))
            .collect();
        // What nothing gets rid of, such as a spring, acts by itself.
        let can_go = |kind: &&Kind| kind.hit_by != Some(HitBy::NOTHING);
        for kind in lessons(level).filter_map(|lesson| setup.catalogue().find(lesson)).filter(can_go) {
            assert!(needed.contains(&kind.name.to_string()), "{name} does not ask for {}", kind.name);
        }
    }
}

fn replays_to_a_win(level: &Level, record: &str) -> bool {
    let (seed, moves) = record.split_once(' ').expect("a seed, then moves");
    let mut game = Game::new(level, seed.parse().unwrap()).unwrap();
    let is_played = moves.split(' ').all(|text| game.play(text.parse().unwrap()).is_ok());
    is_played && game.status() == Status::Won && game.boosters() == 0
}

/// A win by `greedy`, to offer in place of a record that a change to the level has broken.
fn fresh_record(level: &Level) -> String {
    let games = (0..1000).map(|seed| show(level, &Options::default(), seed).unwrap());
    let mut records = games.map(|game| {
        let moves: Vec<_> = game.moves.iter().map(Move::to_string).collect();
        format!("{} {}", game.seed, moves.join(" "))
    });
    records.find(|record| replays_to_a_win(level, record)).unwrap_or_else(|| "(no win found)".to_owned())
}

#[test]
fn every_level_has_a_recorded_win_with_no_booster() {
    let mut fresh = Vec::new();
    for (name, level) in VOYAGE.iter() {
        let record = WINS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        if !record.is_some_and(|record| replays_to_a_win(level, record)) {
            fresh.push(format!("{name} {}", fresh_record(level)));
        }
    }
    assert!(fresh.is_empty(), "these levels need a new line in wins.txt:\n{}\n", fresh.join("\n"));
    assert_eq!(WINS.lines().count(), VOYAGE.len(), "wins.txt has a line too many");
}

#[test]
fn each_chapter_has_two_peaks_and_a_rest_after_each() {
    for [(_, before), (name, level), (_, after)] in VOYAGE.array_windows() {
        let drops = target(level) + 0.1 < target(before) && target(level) + 0.3 < target(after);
        assert_eq!(level.meta("peak") == Some("yes"), drops, "{name}");
    }
    let peaks = VOYAGE.iter().filter(|(_, level)| level.meta("peak").is_some());
    assert_eq!(peaks.count(), 8);
    let last = target(&VOYAGE[39].1);
    assert!(VOYAGE.iter().all(|(_, level)| target(level) >= last), "the last level is the hardest");
}

#[test]
fn the_casual_bot_wins_about_as_often_as_each_level_says() {
    let mut options = Options::default();
    (options.bot, options.seed) = (BotKind::Casual, 1);
    let mut total_gap = 0.0;
    for (name, level) in VOYAGE.iter() {
        let tally = play(level, &options, 0..GAMES, |_| true).unwrap();
        let rate = Report::new(name, level, &options, &tally).win_rate;
        assert!((rate - target(level)).abs() <= LEEWAY, "casual wins {rate} of {name}: tune it again");
        total_gap += rate - target(level);
    }
    assert!((total_gap / 40.0).abs() < 0.05, "casual has changed: tune the voyage again");
}
