use gemfall_core::Level;
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{
    Change, Comparison, Options, Pairs, Precision, Report, play, play_pairs, rules_key, with_moves,
};

use crate::{EVEN, covers_enough, level, options, true_rate};

fn compared(old: &Level, new: &Level, options: &Options, games: u64, among: u64) -> Comparison {
    Comparison::new("", options, &play_pairs(old, new, options, 0..games, |_| true).unwrap(), among)
}

#[test]
fn a_level_against_itself_is_unclear_and_three_moves_fewer_is_harder() {
    let old = level("size = '7x7'\nspecials = true\nmoves = 12\ngoal.collect = { R = 28, S = 28 }");
    let (new, options) = (with_moves(&old, 9), options(BotKind::Greedy, 0));
    let same = compared(&old, &old, &options, 200, 1);
    assert_eq!((same.verdict, same.difference), (Change::Unclear, 0.0));

    let (harder, easier) =
        (compared(&old, &new, &options, 200, 10_000), compared(&new, &old, &options, 200, 1));
    assert_eq!((harder.verdict, easier.verdict), (Change::Harder, Change::Easier));
    assert!(harder.interval[1] < 0.0 && harder.difference == -easier.difference);
    let rate = |level| Some(play(level, &options, 0..200, |_| true).unwrap().wins() as f64 / 200.0);
    assert_eq!((harder.old_win_rate, harder.new_win_rate), (rate(&old), rate(&new)));
}

#[test]
fn pairs_are_the_same_on_any_threads_and_in_any_parts() {
    let (old, mut options) = (level(EVEN), options(BotKind::Casual, 3));
    let new = level(&format!("{EVEN}\ncolors = 6"));
    let whole = play_pairs(&old, &new, &options, 0..60, |_| true).unwrap();
    options.threads = 5;
    let mut merged = Pairs::default();
    [41..60, 0..41]
        .into_iter()
        .for_each(|part| merged.merge(&play_pairs(&old, &new, &options, part, |_| true).unwrap()));
    assert_eq!(merged, whole);
}

#[test]
fn the_interval_of_a_change_covers_the_true_one() {
    let old = level(EVEN);
    // One move fewer keeps the games alike; another colour makes them unrelated.
    for new in [with_moves(&old, 7), level(&format!("{EVEN}\ncolors = 6"))] {
        let truth = true_rate(&new) - true_rate(&old);
        let covers = |&seed: &u64| {
            let [low, high] = compared(&old, &new, &options(BotKind::Random, seed), 150, 1).interval;
            (low..=high).contains(&truth)
        };
        let covered = (0..400).filter(covers).count();
        println!("{covered} of 400 cover {truth}");
        assert!(covers_enough(covered) && truth < -0.05, "{covered} of 400 cover {truth}");
    }
}

#[test]
fn a_thousand_changes_that_change_nothing_get_no_verdict() {
    // Rubies and sapphires are equally common, but a game gives different numbers of each.
    let [old, new] = ["R", "S"].map(|gem| level(&format!("size = '6x6'\nmoves = 8\ngoal.collect.{gem} = 9")));
    let verdicts = |among| {
        let all = (0..1000).map(|seed| compared(&old, &new, &options(BotKind::Random, seed), 60, among));
        all.filter(|comparison| comparison.verdict != Change::Unclear).count()
    };
    assert_eq!(verdicts(1000), 0);
    assert!(verdicts(1) >= 10, "judged one by one, dozens are false");
}

#[test]
fn only_what_plays_differently_has_another_key() {
    let key = |more: &str| rules_key(&level(&format!("{EVEN}\n{more}")));
    assert_eq!(key(""), key("name = 'A'\nseed = 4\nscore.stars = [1, 2, 3]\nmeta.tip = 'Go'"));
    assert_ne!(key(""), key("colors = 6"));
}

#[test]
fn the_interval_at_a_precision_is_that_narrow_and_covers_the_true_rate() {
    let precision: Precision = "5%".parse().unwrap();
    for level in [level(EVEN), with_moves(&level(EVEN), 5)] {
        let truth = true_rate(&level);
        let covers = |&seed: &u64| {
            let options = options(BotKind::Random, seed);
            let tally = precision.play(&level, &options, u64::MAX, |_| true).unwrap();
            let [low, high] =
                Report::new("", &level, &options, &tally).with_precision(precision).win_rate_interval;
            assert!(high - low <= 0.1 && tally.games() <= precision.most_games());
            (low..=high).contains(&truth)
        };
        let covered = (0..400).filter(covers).count();
        println!("{covered} of 400 cover {truth}");
        assert!(covers_enough(covered), "{covered} of 400 cover {truth}");
    }
}
