//! Puzzles whose goal is the most that can be cleared: deal a board, and keep it if one line is the best.

use gemfall_core::{Game, Gem, Level, Refill, Stream};

use super::survey::{Miss, Reach, Survey};
use super::{Draft, Request};

/// Early attempts take only boards with few lines of play: they are quick to prove, and kinder to a player.
const FIRST_ALLOWANCE: u64 = 100_000;
const ATTEMPTS_PER_DOUBLING: u64 = 8;
const MOST_DOUBLINGS: u64 = 5;
/// The stream of a game's random refills.
const REFILL_STREAM: u64 = 1;

pub(super) fn attempt(request: &Request, number: u64, work: &mut u64) -> Result<Draft, Miss> {
    let level = Level::new(request.setup()).expect("the request has been checked");
    let seed = request.chance(number).draw() >> 11;
    let start = Game::new(&level, seed).map_err(|_| Miss::EndsEarly)?;
    let allowance = FIRST_ALLOWANCE << (number / ATTEMPTS_PER_DOUBLING).min(MOST_DOUBLINGS);
    let survey = survey_if_small(&start, request.moves, allowance, work)?.unique(request.moves)?;

    // The board stays full, so no line draws more gems than the best one clears.
    let mut refills = Stream::new(seed, REFILL_STREAM);
    let gems = (0..survey.cleared).map(|_| Gem::ALL[refills.pick(request.colors)]).collect();
    let mut setup = request.setup();
    setup.board = (0..request.cells()).map(|cell| start.cell(cell)).collect();
    setup.refill = Refill::Queue { gems, repeat: 1 };
    setup.stuck = None;
    setup.goal.clear = Some(survey.cleared as u32);
    Ok(Draft { setup, survey })
}

/// Deepens a move at a time, and gives up as soon as the growth so far points past the allowance.
fn survey_if_small(start: &Game, moves: usize, allowance: u64, work: &mut u64) -> Result<Survey, Miss> {
    let mut walk = |moves| Survey::of(start, Reach { moves, work: 2 * allowance, gems: None }, work);
    let mut survey = walk(1)?;
    for depth in 2..=moves {
        let earlier_lines = survey.lines;
        survey = walk(depth)?;
        let expected =
            (depth..moves).fold(survey.lines, |lines, _| lines.saturating_mul(survey.lines) / earlier_lines);
        if depth < moves && expected > allowance {
            return Err(Miss::TooManyLines);
        }
    }
    Ok(survey)
}
