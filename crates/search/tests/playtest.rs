//! Tallies, reports and tuning.

mod levels;

use gemfall_core::{Game, Level, Status, mix};
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{Ending, Options, PlaytestError, Report, Tally, play, show, tune, with_moves};
use levels::{COLLECT, ENDLESS, SHORT_QUEUE, level, options, with_goals};

fn tally(level: &Level, options: &Options, games: std::ops::Range<u64>) -> Tally {
    play(level, options, games, |_| true).unwrap()
}

fn report(level: &Level, options: &Options, games: u64) -> Report {
    Report::new("", level, options, &tally(level, options, 0..games))
}

fn replayed(level: &Level, options: &Options, seed: u64) -> Game {
    let mut game = Game::new(level, seed).unwrap();
    for next in show(level, options, seed).unwrap().moves {
        game.play(next).unwrap();
    }
    game
}

#[test]
fn threads_cpu_paths_and_the_order_of_merging_change_nothing() {
    for (name, level) in with_goals() {
        for &bot in BotKind::ALL {
            let mut options = options(bot);
            let whole = tally(&level, &options, 0..24);
            let mut merged = Tally::default();
            for part in [17..24, 0..1, 9..9, 1..17] {
                let sent = serde_json::to_string(&tally(&level, &options, part)).unwrap();
                merged.merge(&serde_json::from_str(&sent).unwrap());
            }
            assert_eq!(merged, whole, "{bot} on {name}, merged");
            for (threads, portable_cpu) in [(2, false), (7, true)] {
                (options.threads, options.portable_cpu) = (threads, portable_cpu);
                assert_eq!(tally(&level, &options, 0..24), whole, "{bot} on {name}, {threads} threads");
            }
        }
    }
}

#[test]
fn a_report_agrees_with_its_games_replayed_one_by_one() {
    for (name, level) in with_goals() {
        for &bot in BotKind::ALL {
            let mut options = options(bot);
            options.seed = 9;
            let report = report(&level, &options, 20);
            let games: Vec<Game> =
                (0..20).map(|number| replayed(&level, &options, mix(9, number) >> 11)).collect();
            let total = |count: &dyn Fn(&Game) -> u64| games.iter().map(count).sum::<u64>();
            let ended = |status| total(&|game| u64::from(game.status() == status));
            assert_eq!(
                [report.moves, report.cleared, report.score, report.shuffles],
                [total(&Game::moves), total(&Game::cleared), total(&Game::score), total(&Game::shuffles)],
                "{bot} on {name}"
            );
            assert_eq!(
                [report.wins, report.losses.out_of_moves, report.losses.stuck, report.losses.blocked],
                [Status::Won, Status::OutOfMoves, Status::Stuck, Status::Playing].map(ended),
                "{bot} on {name}"
            );
            for (part, goal) in report.goals.iter().enumerate() {
                let left = |game: &Game| game.goals().nth(part).unwrap().left();
                assert_eq!(goal.unfinished, total(&|game| left(game).min(1)));
                assert_eq!((goal.mean_left * goal.unfinished as f64).round() as u64, total(&left));
            }
            if name == "ice" && report.wins < 20 {
                let losses_with_ice = |cell| total(&|game| u64::from(game.ice(cell) > 0));
                let counted =
                    report.heat.iter().map(|share| (share * (20 - report.wins) as f64).round() as u64);
                assert!(counted.eq((0..36).map(losses_with_ice)));
            }
        }
    }
}

#[test]
fn the_typical_games_are_the_median_ones() {
    let (level, options) = (level(COLLECT), options(BotKind::Greedy));
    let report = report(&level, &options, 200);
    let win = replayed(&level, &options, report.typical_win.unwrap());
    assert_eq!((win.status(), win.moves()), (Status::Won, report.moves_to_win.unwrap().p50));
    assert_eq!(report.moves_left.unwrap().max, 7 - report.moves_to_win.unwrap().min);
    let loss = replayed(&level, &options, report.typical_loss.unwrap());
    let done = loss.goals().map(|goal| goal.has * 100 / goal.needs).sum::<u64>() / 2;
    assert_eq!((loss.status(), done), (Status::OutOfMoves, report.loss_progress.unwrap().p50));
}

#[test]
fn the_curve_is_exact_for_bots_that_ignore_the_limit() {
    for (name, level) in with_goals().into_iter().filter(|(_, level)| level.setup().moves.is_some()) {
        for bot in [BotKind::Random, BotKind::Greedy] {
            let limit = level.setup().moves.unwrap();
            let curve = report(&level, &options(bot), 40).win_rate_by_limit;
            assert_eq!(curve.len() as u32, 2 * limit);
            for moves in [limit - 2, limit, limit + 1, 2 * limit] {
                let played = report(&with_moves(&level, moves), &options(bot), 40).win_rate;
                assert_eq!(curve[moves as usize - 1], played, "{bot} on {name} with {moves} moves");
            }
        }
    }
}

#[test]
fn a_level_with_no_limit_is_stopped() {
    for &bot in BotKind::ALL {
        let mut options = options(bot);
        options.max_moves = 12;
        let report = report(&level(ENDLESS), &options, 5);
        assert_eq!((report.moves, report.losses.stopped, report.wins), (60, 5, 0));
        assert!(report.heat.is_empty() && report.win_rate_by_limit.is_empty());
        assert_eq!(show(&level(ENDLESS), &options, 1).unwrap().ending, Ending::Stopped);
    }
}

#[test]
fn a_tally_stops_growing() {
    let (level, options) = (level(COLLECT), options(BotKind::Random));
    let size = |games| serde_json::to_string(&tally(&level, &options, 0..games)).unwrap().len();
    assert!(size(100_000) < 2 * size(2000));
}

#[test]
fn a_stored_tally_is_still_read() {
    const STORED: &str = r#"{"format":1,"games":2,"wins":1,
        "losses":{"out_of_moves":1,"stuck":0,"blocked":0,"stopped":0},
        "moves":12,"cleared":90,"score":900,"shuffles":0,"shuffled_games":0,"undecided":0,
        "scores":[[400,1,11],[500,1,22]],"winning_scores":[[500,1,22]],"wins_by_moves":[[5,1,22],[8,1,11]],
        "losses_by_progress":[[92,1,11]],"unfinished":[1,0],"left":[2,0],"heat":[]}"#;
    let report =
        Report::new("", &level(COLLECT), &Options::default(), &serde_json::from_str(STORED).unwrap());
    assert_eq!((report.win_rate, report.expected_attempts, report.near_misses), (0.5, Some(2.0), 1));
    assert_eq!((report.losses.out_of_moves, report.losses.exploded), (1, 0));
    assert_eq!((report.typical_win, report.typical_loss), (Some(22), Some(11)));
    assert_eq!(report.win_rate_by_limit[3..8], [0.0, 0.5, 0.5, 0.5, 1.0]);

    for (good, bad) in [("\"format\":1", "\"format\":2"), ("[92,", "[4000000000,")] {
        assert!(serde_json::from_str::<Tally>(&STORED.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn a_playtest_stops_when_asked() {
    for (bot, threads) in BotKind::ALL.iter().flat_map(|&bot| [(bot, 1), (bot, 3)]) {
        let mut options = options(bot);
        options.threads = threads;
        assert_eq!(play(&level(ENDLESS), &options, 0..u64::MAX, |_| false), Err(PlaytestError::Stopped));
    }
}

#[test]
fn a_long_random_game_can_be_stopped_before_it_ends() {
    let (level, mut options) = (with_moves(&level(ENDLESS), 100_000), options(BotKind::Random));
    options.threads = 1;
    let mut calls = 0;
    let counting = |_| {
        calls += 1;
        true
    };
    let tally = play(&level, &options, 0..1, counting).unwrap();
    assert_eq!(Report::new("", &level, &options, &tally).moves, 100_000);
    assert!(calls >= 5, "{calls}");
}

#[test]
fn the_first_seed_that_cannot_be_dealt_is_named_on_any_number_of_threads() {
    let level = level("size = '4x1'\ncolors = 8\nmoves = 1");
    let first = (0..).find_map(|number| Game::new(&level, mix(0, number) >> 11).err()).unwrap();
    for threads in [1, 2, 7] {
        let mut options = options(BotKind::Random);
        options.threads = threads;
        assert_eq!(play(&level, &options, 0..1_000_000, |_| true), Err(PlaytestError::Deal(first.clone())));
    }
}

#[test]
fn tuning_finds_the_nearest_limit_from_any_start() {
    let options = options(BotKind::Greedy);
    let curve = report(&with_moves(&level(COLLECT), 30), &options, 300).win_rate_by_limit;
    for (start, target) in [(1, 0.5), (7, 0.1), (900, 0.8), (7, 1.0), (7, 0.0001)] {
        let tuning = tune(&with_moves(&level(COLLECT), start), &options, target, 300, |_| true).unwrap();
        let miss = |moves: &usize| (curve[moves - 1] - target).abs();
        let winnable = (1..=60).filter(|moves| curve[moves - 1] > 0.0);
        let nearest = winnable.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap();
        assert_eq!((tuning.moves as usize, tuning.win_rate), (nearest, curve[nearest - 1]), "for {target}");
        assert!(tuning.stars.unwrap().is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn tuning_the_expert_gives_the_rate_played_at_that_limit() {
    let (level, options) = (level(COLLECT), options(BotKind::Expert));
    let tuning = tune(&level, &options, 0.5, 60, |_| true).unwrap();
    let rate = |moves| report(&with_moves(&level, moves), &options, 60).win_rate;
    assert_eq!(tuning.win_rate, rate(tuning.moves));
    for neighbour in [tuning.moves - 1, tuning.moves + 1] {
        assert!((tuning.win_rate - 0.5).abs() <= (rate(neighbour) - 0.5).abs());
    }
}

#[test]
fn tuning_says_what_it_cannot_do() {
    let options = options(BotKind::Random);
    let tuned = |text, target| tune(&level(text), &options, target, 50, |_| true);
    assert_eq!(tuned(ENDLESS, 0.5), Err(PlaytestError::NoGoal));
    assert_eq!(tuned(COLLECT, 40.0), Err(PlaytestError::WinRate(40.0)));
    assert!(matches!(
        tuned("size = '5x5'\ngoal.collect = { D = 1 }", 0.5),
        Err(PlaytestError::NeverWon { .. })
    ));
    // No limit makes up for a queue that runs dry, so the answer is the least that does as well as any.
    let best = tuned(SHORT_QUEUE, 1.0).unwrap();
    assert!(best.moves <= 4 && best.win_rate < 1.0, "{best:?}");
}
