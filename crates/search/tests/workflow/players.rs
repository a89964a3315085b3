//! There are no real players here. These are simulated, by a rule that none of the bots uses.

use std::sync::LazyLock;

use gemfall_core::{Game, Level, Move, Stream};
use gemfall_search::bots::{Bot, BotKind, View};
use gemfall_search::players::{Model, Probe, Results, Sample, calibrate};
use gemfall_search::playtest::play_with;

use crate::{level, options};

const FITTED: usize = 40;
const UNSEEN: usize = 40;
const ATTEMPTS: u64 = 150;

/// Each game is another person, who weighs one to six moves and takes the one that does most of the goal at once.
#[derive(Default)]
struct Crowd {
    patience: Option<usize>,
}

impl Bot for Crowd {
    fn start(&mut self) {
        self.patience = None;
    }

    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        let patience = *self.patience.get_or_insert_with(|| 1 + chance.pick(6));
        let (root, legal) = (view.imagine(chance.draw()), view.legal_moves());
        (0..patience).map(|_| legal[chance.pick(legal.len())]).max_by_key(|&seen| {
            let mut trial: Game = root.clone();
            let _ = trial.try_play(seen);
            trial.goals().map(|goal| 1000 * goal.has / goal.needs).sum::<u64>()
        })
    }
}

fn varied_level(chance: &mut Stream) -> Level {
    let (side, colors, moves) = (6 + chance.pick(2), 5 + chance.pick(2), 6 + chance.pick(6));
    let work = moves * (20 + chance.pick(25)) * side / (10 * colors);
    let goal = match chance.pick(3) {
        0 => format!("clear = {}", work * 3 / 2),
        1 => format!("collect = {{ R = {} }}", work * 2 / 5),
        _ => format!("collect = {{ R = {0}, S = {0} }}", work / 3),
    };
    let specials = chance.pick(2) == 0;
    level(&format!(
        "size = '{side}x{side}'\ncolors = {colors}\nspecials = {specials}\nmoves = {moves}\ngoal.{goal}"
    ))
}

fn probe() -> Probe {
    Probe::new(&[BotKind::Random, BotKind::Casual, BotKind::Greedy], 60, &options(BotKind::Greedy, 0))
}

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut chance = Stream::new(7, 0);
    let levels: Vec<_> =
        (0..FITTED + UNSEEN).map(|number| (number.to_string(), varied_level(&mut chance))).collect();
    let mut sheet = "level,attempts,wins\n".to_owned();
    for (name, level) in &levels {
        let their_seeds = options(BotKind::Random, chance.draw());
        let tally = play_with(level, &mut Crowd::default(), &their_seeds, 0..ATTEMPTS, |_| true).unwrap();
        sheet += &format!("{name},{ATTEMPTS},{}\n", tally.wins());
    }
    let mut results = Results::new(&levels);
    results.add(sheet.as_bytes()).unwrap();
    let measure = |level| probe().measure(level, &options(BotKind::Greedy, 0), |_| true).unwrap();
    results.played().map(|(counts, level)| (counts.clone(), measure(level))).collect()
});

fn rate((counts, _): &Sample) -> f64 {
    counts.wins as f64 / counts.attempts as f64
}

#[test]
fn unseen_levels_are_predicted_with_under_half_the_error_of_a_constant_guess() {
    let (fitted, unseen) = SAMPLES.split_at(FITTED);
    let calibration = calibrate(&probe(), fitted).unwrap();
    let model = Model::from_json(calibration.model.to_json().as_bytes()).unwrap();
    assert_eq!(model, calibration.model);

    let error_of = |guess: &dyn Fn(&Sample) -> f64| {
        unseen.iter().map(|sample| (guess(sample) - rate(sample)).abs()).sum::<f64>() / UNSEEN as f64
    };
    let error = error_of(&|(_, figures)| model.predict(figures).win_rate);
    // The best constant there is, chosen with hindsight.
    let constant = unseen.iter().map(|best| error_of(&|_| rate(best))).fold(1.0, f64::min);
    let is_covered = |sample: &&Sample| {
        let [low, high] = model.predict(&sample.1).interval;
        (low..=high).contains(&rate(sample))
    };
    let covered = unseen.iter().filter(is_covered).count();
    println!("unseen: {error:.3} against {constant:.3}, {covered} of {UNSEEN} covered");
    println!("cross-validated: {:.3} against {:.3}", calibration.error, calibration.constant_error);
    assert!(error <= constant / 2.0 && calibration.error <= calibration.constant_error / 2.0);
    assert!(calibration.error > error / 2.0, "the stated error must not flatter");
    assert!(covered >= 35 && calibration.cautions.is_empty());
}

#[test]
fn too_few_levels_are_called_that() {
    let error = calibrate(&probe(), &SAMPLES[..9]).unwrap_err().to_string();
    assert!(error.starts_with("too few levels") && error.contains("for 9"), "{error}");
    assert!(calibrate(&probe(), &SAMPLES[..12]).unwrap().cautions[0].contains("too few"));
}

#[test]
fn results_that_the_bots_do_not_explain_get_a_caution() {
    let others = SAMPLES[FITTED..].iter().map(|(_, figures)| figures.clone());
    let mixed_up: Vec<Sample> = SAMPLES.iter().map(|(counts, _)| counts.clone()).zip(others).collect();
    assert!(calibrate(&probe(), &mixed_up).unwrap().cautions[0].contains("constant guess"));
}

#[test]
fn a_level_that_everyone_wins_gives_a_finite_model() {
    let mut samples = SAMPLES[..12].to_vec();
    samples.iter_mut().for_each(|(counts, _)| counts.wins = counts.attempts);
    assert!(calibrate(&probe(), &samples).unwrap().model.predict(&samples[0].1).win_rate > 0.99);
}

#[test]
fn a_stored_model_is_still_read() {
    const STORED: &str = include_str!("players-1.json");
    let model = Model::from_json(STORED.as_bytes()).unwrap();
    let prediction = model.predict(&[1.0, -0.5, 0.25]);
    assert_eq!((prediction.win_rate, prediction.interval), (0.5, [0.400665, 0.599335]));
    assert!(!prediction.extrapolated && model.predict(&[9.0, 0.0, 0.0]).extrapolated);

    for (good, bad, says) in [
        ("\"version\": 1", "\"version\": 2", "needs a newer Gemfall"),
        ("gemfall-players", "other", "not a model"),
        ("0.5, -1.0, -2.0", "0.5", "damaged"),
        ("\"games\": 200", "\"games\": 0", "damaged"),
    ] {
        let error = Model::from_json(STORED.replace(good, bad).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
    assert!(Model::from_json(STORED.replace("0.1.0", "0.0.1").as_bytes()).unwrap().warning().is_some());
}
