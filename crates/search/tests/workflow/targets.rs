use gemfall_search::bots::BotKind::{self, Casual, Expert, Greedy, Random};
use gemfall_search::playtest::{Report, Standing, Target, play, tune_to};

use crate::{EVEN, level, options, true_rate};

#[test]
fn targets_are_read_as_designers_write_them() {
    let cases: &[(&str, Option<BotKind>, [f64; 2])] = &[
        ("40-60%", None, [0.4, 0.6]),
        ("40% – 60 %", None, [0.4, 0.6]),
        ("60 to 40%", None, [0.4, 0.6]),
        ("42,5..47.5%", None, [0.425, 0.475]),
        ("0.4-0.6", None, [0.4, 0.6]),
        ("greedy 78%", Some(Greedy), [0.73, 0.83]),
        ("Random: 98%", Some(Random), [0.93, 1.0]),
        ("expert - 3%", Some(Expert), [0.0, 0.08]),
        ("casual 0.5", Some(Casual), [0.45, 0.55]),
        ("about 50% (was 70%)", None, [0.45, 0.55]),
    ];
    for &(text, bot, band) in cases {
        assert_eq!(text.parse::<Target>().map(|target| (target.bot, target.band)), Ok((bot, band)), "{text}");
    }
    for text in
        ["", "hard", "level 3", "5000", "1", "2.5", "140%", "-5%", "at least 50%", ">50%", "%", "nan%"]
    {
        assert!(text.parse::<Target>().is_err(), "{text}");
    }
    assert_eq!("random 98%".parse::<Target>().unwrap().aim, 0.98);
}

#[test]
fn a_target_is_for_the_bot_that_it_names_or_else_greedy_or_else_the_first() {
    let judge = |text: &str, bots: &[BotKind]| text.parse::<Target>().unwrap().judge(bots);
    assert_eq!(judge("expert 50%", &[Random]), Expert);
    assert_eq!(judge("50%", &[Random, Greedy]), Greedy);
    assert_eq!(judge("50%", &[Casual, Random]), Casual);
}

#[test]
fn a_thousand_levels_at_the_edge_of_their_band_pass_and_a_clear_miss_fails() {
    let level = level(EVEN);
    let verdict = |seed, band: &str, among| {
        let options = options(Random, seed);
        let report = Report::new("", &level, &options, &play(&level, &options, 0..100, |_| true).unwrap());
        report.with_target(&band.parse().unwrap(), among).target.unwrap().verdict
    };
    let edge = format!("{:.2}-100%", 100.0 * true_rate(&level) - 0.2);
    let misses = |among| (0..1000).filter(|&seed| verdict(seed, &edge, among).is_miss()).count();
    assert_eq!(misses(1000), 0);
    assert!(misses(1) >= 5, "judged one by one, many fail");
    let verdicts = ["0-5%", "10-90%", "95-100%"].map(|band| verdict(0, band, 1000));
    assert_eq!(verdicts, [Standing::TooEasy, Standing::Inside, Standing::TooHard]);
}

#[test]
fn tuning_says_whether_it_reached_the_band_with_the_targets_bot() {
    let tuned =
        |target: &str| tune_to(&level(EVEN), &options(Greedy, 0), &target.parse().unwrap(), 300, |_| true);
    let wide = tuned("random 30-70%").unwrap();
    assert!(wide.reached && wide.bot == "random" && wide.target == 0.5, "{wide:?}");
    assert!(!tuned("random 50.1-50.2%").unwrap().reached);
}
