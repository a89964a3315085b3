//! How hard a puzzle's route is to find.

use gemfall_core::Game;
use serde::Serialize;

use super::survey::Survey;

/// 2^(1/10). Multiplying by it rounds alike on every platform, which a logarithm does not.
const TENTH_OF_A_BIT: f64 = 1.071_773_462_536_293_1;

/// How hard a puzzle's route is to find. It measures the search, not people.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difficulty {
    /// The number of legal moves at each step of the route.
    pub choices: Vec<u64>,
    /// The lines of play, each to the move limit or a dead end. One of them wins.
    pub lines: u64,
    /// The share of those lines that fail, from 0 to 1.
    pub fail_share: f64,
    /// The steps at which a wrong move clears more gems than the right one.
    pub traps: u64,
    /// log₂ of the product of `choices`, plus `traps`, to one decimal. Guessing is twice as hard for each point.
    pub rating: f64,
}

impl Difficulty {
    pub(super) fn measure(start: &Game, survey: &Survey) -> Difficulty {
        let mut game = start.clone();
        let (mut choices, mut traps) = (Vec::new(), 0);
        for &right in &survey.route {
            let after = |mv| {
                let mut next = game.clone();
                next.try_play(mv).expect("no move of a puzzle is refused");
                next
            };
            let (legal, next) = (game.legal_moves(), after(right));
            choices.push(legal.len() as u64);
            traps += u64::from(legal.into_iter().any(|mv| after(mv).cleared() > next.cleared()));
            game = next;
        }
        let guesses: f64 = choices.iter().map(|&count| count as f64).product();
        // Starting half a step up rounds to the nearest tenth.
        let steps = std::iter::successors(Some(TENTH_OF_A_BIT.sqrt()), |power| Some(power * TENTH_OF_A_BIT));
        let tenths = steps.take_while(|&power| power <= guesses).count() as u64 + 10 * traps;
        let fail_share = (survey.lines - 1) as f64 / survey.lines as f64;
        Difficulty { choices, lines: survey.lines, fail_share, traps, rating: tenths as f64 / 10.0 }
    }
}
