//! The bots cannot peek, and play sensibly on every kind of level.

mod levels;

use gemfall_core::{Game, Level, Move, Status, Stream};
use gemfall_search::bots::{Bot, BotKind, View, hint};
use gemfall_search::playtest::{Options, PlaytestError, Report, play, play_with, show};
use levels::{COLLECT, ENDLESS, SHORT_QUEUE, level, options, with_goals};

fn choice(kind: BotKind, game: &Game) -> Option<Move> {
    kind.bot(2).choose(&View::new(game, &game.legal_moves()), &mut Stream::for_bots(5))
}

fn report(level: &Level, options: &Options, games: u64) -> Report {
    Report::new("", level, options, &play(level, options, 0..games, |_| true).unwrap())
}

#[test]
fn a_choice_does_not_change_with_the_hidden_refills() {
    let mut futures_that_differed = 0;
    for (name, level) in with_goals() {
        let mut game = Game::new(&level, 1).unwrap();
        while game.status() == Status::Playing && !game.is_blocked() {
            let mut twin = game.clone();
            twin.reseed(game.moves() + 1000);
            for &kind in BotKind::ALL {
                assert_eq!(choice(kind, &game), choice(kind, &twin), "{kind} on {name}");
            }
            let hinted = hint(&game).unwrap();
            assert_eq!(hint(&twin), Some(hinted), "the hint on {name}");
            game.play(hinted).unwrap();
            twin.play(hinted).unwrap();
            futures_that_differed += u32::from(game.state() != twin.state());
        }
    }
    assert!(futures_that_differed > 40, "the twins must really have other refills");
}

#[test]
fn an_imagined_game_holds_no_trace_of_the_real_seed() {
    let game = Game::new(&level(COLLECT), 123_456_789).unwrap();
    let mut twin = game.clone();
    twin.reseed(987_654_321);
    let imagined = View::new(&game, &[]).imagine(7);
    assert_eq!(imagined.seed(), 7);
    assert_eq!(imagined.state(), game.state());
    assert_eq!(format!("{imagined:?}"), format!("{:?}", View::new(&twin, &[]).imagine(7)));

    View::new(&game, &[]).imagine_into(7, &mut twin);
    assert_eq!(format!("{imagined:?}"), format!("{twin:?}"));
}

#[test]
fn a_written_queue_is_public() {
    let game = Game::new(&level(SHORT_QUEUE), 1).unwrap();
    let view = View::new(&game, &[]);
    let letters: String = view.upcoming().map(|gem| gem.letter()).collect();
    assert_eq!(letters, "RSETTESRETRS");
    assert!(view.imagine(9).upcoming().eq(game.upcoming()));
}

#[test]
fn each_bot_beats_the_one_before_on_every_kind_of_level() {
    for (name, level) in with_goals() {
        let wins = |kind| report(&level, &options(kind), 200).wins;
        let [random, greedy, expert] = [BotKind::Random, BotKind::Greedy, BotKind::Expert].map(wins);
        println!("{name}: {random} {greedy} {expert}");
        assert!(expert > greedy && expert > random, "{name}: {random}, {greedy} and {expert} wins");
        // With no refill, taking the most gems now does nothing for the last ones.
        if !["empty the board", "short queue"].contains(&name) {
            assert!(greedy > random, "{name}: {random} and {greedy} wins");
        }
    }
}

#[test]
fn the_casual_bot_rises_with_skill_from_near_random_to_near_greedy() {
    let rate = |options: &Options| report(&level(COLLECT), options, 600).win_rate;
    let [random, greedy] = [BotKind::Random, BotKind::Greedy].map(|kind| rate(&options(kind)));
    let rates = ["0", "0.3", "0.6", "1"].map(|skill| {
        let mut options = options(BotKind::Casual);
        options.skill = skill.parse().unwrap();
        rate(&options)
    });
    assert!(rates.is_sorted_by(|a, b| a < b), "{rates:?}");
    let near = (greedy - random) / 4.0;
    assert!(
        (rates[0] - random).abs() < near && (rates[3] - greedy).abs() < near,
        "{random} {rates:?} {greedy}"
    );
}

/// Each level has something in the way that its goal does not count.
const IN_THE_WAY: [&str; 4] = [
    "# Layers under a bird.
    moves = 14
    goal.collect.bird = 1
    board = ['? ? ? bird ? ? ?', '???????', '???????', '???????', '? ? ? icing3 ? ? ?', '? ? ? icing2 ? ? ?']",
    "# Keys for a chest.
    moves = 14
    size = '6x6'
    goal.remove = ['chest']
    spawn = [{ piece = 'key', max = 2 }]
    covers = ['......', '......', '......', '......', '......', 'chest7 . . . . .']",
    "# Blasts for stones.
    moves = 14
    goal.remove = ['stone']
    board = ['???????', '???????', '???????', '???????', '???????', '???????', 'stone ? stone ? stone ? stone']",
    "# Short fuses.
    moves = 30
    size = '7x7'
    goal.clear = 150
    spawn = [{ piece = 'timer6', every = 2 }]",
];

#[test]
fn greedy_deals_with_what_stands_in_the_way() {
    for text in IN_THE_WAY {
        let level = level(&format!("include = 'kit/standard'\nspecials = true\n{text}"));
        let rate = |kind| report(&level, &options(kind), 100).win_rate;
        let [random, greedy] = [BotKind::Random, BotKind::Greedy].map(rate);
        assert!(greedy >= 0.6 && greedy >= random + 0.4, "random wins {random}, and greedy {greedy}: {text}");
    }
}

#[test]
fn the_bots_read_traits_and_no_names() {
    let text = "size = '7x7'\nmoves = 9\nspecials = true\npiece.egg = { loose = true, layers = 2 }
        spawn = [{ piece = 'egg', chance = 20 }]\ngoal.collect.egg = 12";
    for &kind in BotKind::ALL {
        let moves = |text: &str| show(&level(text), &options(kind), 3).unwrap().moves;
        assert_eq!(moves(text), moves(&text.replace("egg", "timer")), "{kind}");
    }
}

#[test]
fn a_bot_that_has_played_other_levels_chooses_like_a_new_one() {
    for &kind in BotKind::ALL {
        let mut used = kind.bot(2);
        for name in ["voyage/40-midnight", "classic", "voyage/30-the-great-falls", "blast"] {
            let mut game = Game::new(&Level::builtin(name).unwrap(), 1).unwrap();
            for _ in 0..6 {
                let chosen = used.choose(&View::new(&game, &game.legal_moves()), &mut Stream::for_bots(5));
                assert_eq!(chosen, choice(kind, &game), "{kind} on {name}");
                game.play(chosen.unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn with_no_goal_the_bots_play_for_score() {
    let same_game =
        "size = '8x8'\nmode = 'tap'\ncolors = 3\nrefill = 'none'\ncollapse = true\nscore.curve = 'square'";
    for text in [ENDLESS, same_game] {
        let score = |kind| {
            let mut options = options(kind);
            options.max_moves = 20;
            report(&level(text), &options, 40).score
        };
        assert!(score(BotKind::Expert) > score(BotKind::Greedy).max(score(BotKind::Random)), "{text}");
    }
}

#[test]
fn the_expert_solves_jewel_match_by_its_shortest_route() {
    let mut game = Game::new(&Level::builtin("jewel-match").unwrap(), 0).unwrap();
    while let Some(hinted) = hint(&game) {
        game.play(hinted).unwrap();
    }
    assert_eq!((game.status(), game.moves(), game.mistakes()), (Status::Won, 3, 0));
}

struct Always<F>(F);

impl<F: FnMut(&View) -> Option<Move>> Bot for Always<F> {
    fn choose(&mut self, view: &View, _: &mut Stream) -> Option<Move> {
        self.0(view)
    }
}

#[test]
fn a_refused_move_is_dropped_at_no_cost_even_if_written_backwards() {
    let level = level("size = '5x5'\nrefill.queue = ''\nmistakes = 1\ngoal.clear = 3");
    let mut offered = Vec::new();
    let mut backwards = Always(|view: &View| {
        offered.push(view.legal_moves().len());
        let Move::Swap(from, to) = view.legal_moves()[0] else { unreachable!("there is no special to tap") };
        Some(Move::Swap(to, from))
    });
    let options = Options::default();
    let tally = play_with(&level, &mut backwards, &options, 0..1, |_| true).unwrap();
    assert_eq!(Report::new("", &level, &options, &tally).losses.blocked, 1);
    assert!(offered.len() > 1 && offered.iter().copied().eq((1..=offered.len()).rev()), "{offered:?}");
}

#[test]
fn an_illegal_move_is_an_error_and_giving_up_is_a_loss() {
    let (level, options) = (level(COLLECT), Options::default());
    let illegal =
        play_with(&level, &mut Always(|_: &View| Some(Move::Swap(0, 35))), &options, 0..5, |_| true);
    assert!(matches!(illegal, Err(PlaytestError::IllegalMove { chosen: Move::Swap(0, 35), .. })));

    let tally = play_with(&level, &mut Always(|_: &View| None), &options, 0..5, |_| true).unwrap();
    let report = Report::new("", &level, &options, &tally).with_bot("quitter");
    assert_eq!((report.bot.as_str(), report.losses.blocked, report.moves), ("quitter", 5, 0));
}
