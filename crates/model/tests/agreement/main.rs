//! Holds the engine and the solver to the model, and all three to the vectors.
//!
//! The random cases are seeded. `GEMFALL_SOAK=N` runs N times as many, from seed N.

mod choices;
mod events;
mod flows;
mod kinds;
mod levels;
mod play;
mod random;
mod solver;
mod vectors;
mod writer;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs `test` on seeded random cases, and shrinks the first that panics.
fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let soak: u32 = std::env::var("GEMFALL_SOAK").map_or(1, |times| times.parse().expect("a number"));
    let config = Config {
        cases: cases * soak,
        rng_seed: RngSeed::Fixed(soak.into()),
        failure_persistence: None,
        max_shrink_iters: 1000,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |case| {
        test(case);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// Reads a level twice. Gives nothing if it is wrong, on which the two must agree.
fn read_both(text: &str) -> Option<(gemfall_core::Level, gemfall_model::Level)> {
    let expected = gemfall_model::Level::read(text);
    match (text.parse(), expected.breaks_a_rule()) {
        (Ok(level), false) => Some((level, expected)),
        (Err(_), true) => None,
        (Ok(_), true) => panic!("the engine takes a level that breaks a rule"),
        (Err(error), false) => panic!("the engine refuses a valid level: {error}"),
    }
}

fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
