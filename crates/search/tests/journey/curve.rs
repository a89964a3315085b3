//! How the bots fare. Their games are seeded, so a rate changes only with a level, a bot or the rules.
//!
//! `greedy` is given floors and an order, never a ceiling, so that it is free to get stronger. What keeps a
//! level from being too easy is `random`, which cannot change.

use std::sync::LazyLock;

use gemfall_core::Level;
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{Options, Report, play};

use crate::journey;

const GAMES: u64 = 200;
/// Not the seed that the limits were tuned with, so that these are other games.
const SEED: u64 = 1;
/// How far under its target a win rate may be: half a move's worth, and three standard errors.
const SHORTFALL: f64 = 0.15;

static GREEDY: LazyLock<Vec<Report>> = LazyLock::new(|| playtest(BotKind::Greedy));
static RANDOM: LazyLock<Vec<Report>> = LazyLock::new(|| playtest(BotKind::Random));

fn report(name: &str, level: &Level, bot: BotKind, games: u64) -> Report {
    let mut options = Options::default();
    options.bot = bot;
    options.seed = SEED;
    let tally = play(level, &options, 0..games, |_| true).unwrap_or_else(|error| panic!("{name}: {error}"));
    Report::new(name, level, &options, &tally)
}

fn playtest(bot: BotKind) -> Vec<Report> {
    journey().iter().map(|(name, level)| report(name, level, bot, GAMES)).collect()
}

/// The bot and the win rate that a level is held to, written as `target = "casual 88%"`.
fn target(level: &Level) -> Option<(BotKind, f64)> {
    let (bot, percent) = level.meta("target")?.strip_suffix('%')?.split_once(' ')?;
    Some((bot.parse().ok()?, percent.parse::<f64>().ok()? / 100.0))
}

#[test]
fn the_first_five_are_hard_to_lose() {
    for Report { level, bot, win_rate, .. } in GREEDY[..5].iter().chain(&RANDOM[..5]) {
        assert!(*win_rate >= 0.9, "{bot} wins {win_rate} of {level}");
    }
}

#[test]
fn no_level_is_a_wall() {
    for Report { level, win_rate, .. } in GREEDY.iter() {
        assert!(*win_rate >= 0.1, "greedy wins {win_rate} of {level}");
    }
}

#[test]
fn no_level_is_much_harder_than_its_target() {
    for (name, level) in journey() {
        let (bot, wanted) = target(&level).unwrap_or_else(|| panic!("{name} has no target"));
        let rate = report(name, &level, bot, GAMES).win_rate;
        assert!(rate >= wanted - SHORTFALL, "{bot} wins {rate} of {name}, not {wanted}: tune it again");
    }
}

#[test]
fn after_the_first_five_luck_is_not_enough() {
    for (greedy, random) in GREEDY.iter().zip(RANDOM.iter()).skip(5) {
        let (name, by_thought, by_luck) = (&greedy.level, greedy.win_rate, random.win_rate);
        assert!(by_luck <= 0.75, "random wins {by_luck} of {name}");
        assert!(by_thought >= by_luck + 0.15, "greedy wins {by_thought} of {name}, and random {by_luck}");
    }
}

#[test]
fn every_star_can_be_reached() {
    for ((name, level), report) in journey().iter().zip(GREEDY.iter()) {
        let [.., three_stars] = level.setup().score.stars.unwrap();
        let best = report.scores.as_ref().unwrap().max;
        assert!(best >= three_stars, "greedy's best score on {name} is {best}");
    }
}

#[test]
fn difficulty_rises_in_a_sawtooth() {
    let levels = journey();
    let rated: Vec<_> = levels
        .iter()
        .zip(GREEDY.iter())
        .map(|((_, level), report)| (level.meta("chapter"), report))
        .collect();
    let chapters: Vec<Vec<f64>> = rated
        .chunk_by(|a, b| a.0 == b.0)
        .map(|chapter| chapter.iter().map(|(_, report)| report.win_rate).collect())
        .collect();
    let mean = |rates: &[f64]| rates.iter().sum::<f64>() / rates.len() as f64;
    let last = |rates: &[f64]| rates[rates.len() - 1];

    assert!(chapters.len() > 2);
    for rates in &chapters {
        assert!(last(rates) < rates[0], "a chapter should end harder than it starts: {rates:?}");
    }
    for [earlier, later] in chapters.array_windows() {
        assert!(later[0] > last(earlier), "a chapter should open with a rest: {earlier:?}, then {later:?}");
    }
    // Neighbouring chapters are too close to be told apart by so few games.
    for [earlier, _, later] in chapters.array_windows() {
        assert!(mean(later) < mean(earlier), "chapters should get harder: {earlier:?}, then {later:?}");
    }
}

#[test]
fn shuffles_are_rare() {
    for Report { level, shuffled_games, .. } in GREEDY.iter() {
        assert!(*shuffled_games <= GAMES / 5, "{level} shuffles in {shuffled_games} of {GAMES} games");
    }
}

#[test]
fn the_move_limit_is_the_only_way_to_lose() {
    for (name, level) in journey() {
        let mut setup = level.setup().clone();
        setup.moves = None;
        let Report { games, wins, losses, .. } =
            report(name, &Level::new(setup).unwrap(), BotKind::Random, 50);
        assert_eq!(wins, games, "with no limit, random still loses {name}: {losses:?}");
    }
}
