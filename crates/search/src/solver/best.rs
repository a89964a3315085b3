//! The highest score.

use gemfall_core::{Game, Move, Status};
use serde::Serialize;

use super::anneal;
use super::answer::{Limit, Options, SolveError};
use super::beam::{self, Ending, Taste};
use super::quest::{Aim, Quest, Standing};

/// The moves that the first run of annealing tries. Each later run tries twice as many.
const FIRST_EFFORT: u64 = 1 << 14;
/// A heap with no more gems than this, or no more moves, may well be searched to the end.
const PROVABLE: (usize, u64) = (64, 8);
/// On any other heap, beams get one part in so many of the moves.
const BEAMS_SHARE: u64 = 64;
/// From this width on, the taste that did worst is dropped after each round of beams.
const TELLING_WIDTH: usize = 16;

/// The best line that a search for score found. It serializes as `gemfall best --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Best {
    /// The game's score after the route.
    pub score: u64,
    /// Whether no line of play scores more.
    pub proved: bool,
    /// The length of the route.
    pub moves: u64,
    /// The moves, none of them refused.
    pub route: Vec<Move>,
    /// The game's status after the route.
    pub status: Status,
    /// Unless it is proved, what ended the search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_by: Option<Limit>,
    /// Moves tried, refused ones included.
    pub states: u64,
}

/// How far a search for score has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestProgress {
    /// Moves tried so far.
    pub states: u64,
    /// The highest score so far.
    pub score: u64,
}

/// Searches for the highest final score from the game's present position. It sees every refill and shuffle.
///
/// On all but small boards it goes on until the budget ends, or until `keep_going` returns `false`; that is
/// called on this thread every few milliseconds. Apart from it, the answer depends on the game and the
/// budget alone.
///
/// ```
/// use gemfall_core::{Game, Level};
/// use gemfall_search::solver::{Options, best};
///
/// let level: Level = "mode = 'tap'\nrefill = 'none'\ncollapse = true\nboard = 'R R S S R R'\n\
///                     score = { gem = 1, curve = 'square' }".parse()?;
/// let found = best(&Game::new(&level, 0)?, &Options::default(), |_| true)?;
/// assert_eq!((found.score, found.proved), (4, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best(
    game: &Game,
    options: &Options,
    mut keep_going: impl FnMut(&BestProgress) -> bool,
) -> Result<Best, SolveError> {
    let mut tell = |now: &Standing| keep_going(&BestProgress { states: now.tried, score: now.merit.score() });
    let mut quest = Quest::new(game, Aim::Score, options, &mut tell);
    let stopped_by = match search(&mut quest, game) {
        Ok(Ending::Endless) => return Err(SolveError::Endless),
        Ok(_) => None,
        Err(limit) => Some(limit),
    };
    let mut end = game.clone();
    for &chosen in &quest.route {
        end.try_play(chosen).expect("the search has played this move");
    }
    Ok(Best {
        score: end.score(),
        proved: stopped_by.is_none(),
        moves: quest.route.len() as u64,
        status: end.status(),
        stopped_by,
        states: quest.standing.tried,
        route: quest.route,
    })
}

/// Takes turns between ever wider beams and, where it suits, ever longer annealing.
fn search(quest: &mut Quest, start: &Game) -> Result<Ending, Limit> {
    if start.status() != Status::Playing {
        return Ok(Ending::Exhausted);
    }
    let anneals = anneal::suits(start);
    let gems = start.cells().filter(|cell| cell.gem().is_some()).count();
    let is_provable = gems <= PROVABLE.0 || start.moves_left().is_some_and(|left| left <= PROVABLE.1);
    let share = if is_provable { 2 } else { BEAMS_SHARE };
    let mut tastes = tastes(start, anneals);
    let (mut width, mut effort, mut annealed, mut beams_fit) = (1, FIRST_EFFORT, 0, true);
    loop {
        let before = quest.standing.tried;
        if anneals && (!beams_fit || (before - annealed) * share > before.max(FIRST_EFFORT)) {
            anneal::run(quest, start, effort)?;
            (effort, annealed) = (effort * 2, annealed + quest.standing.tried - before);
            continue;
        }
        match sweep_each(quest, start, width, &mut tastes) {
            Ok(Ending::Narrowed) => width *= 2,
            Err(Limit::Memory) if anneals => beams_fit = false,
            ending => return ending,
        }
    }
}

fn tastes(start: &Game, anneals: bool) -> Vec<Taste> {
    let all = [(1.0, false), (0.0, false), (1.0, true), (0.0, true)];
    let count = match (anneals, start.level().has_goal()) {
        (true, _) => 1,
        (false, false) => 2,
        (false, true) => all.len(),
    };
    all[..count].iter().map(|&(thrift, wants_goal)| Taste { thrift, wants_goal }).collect()
}

/// Runs a beam of each taste, unless one settles the matter.
fn sweep_each(
    quest: &mut Quest,
    start: &Game,
    width: usize,
    tastes: &mut Vec<Taste>,
) -> Result<Ending, Limit> {
    let mut merits = Vec::new();
    for &taste in tastes.iter() {
        match beam::sweep(quest, start, width, taste)? {
            (Ending::Exhausted, _) => return Ok(Ending::Exhausted),
            (Ending::Endless, _) => return Ok(Ending::Endless),
            (Ending::Narrowed, merit) => merits.push(merit),
        }
    }
    let worst = (0..merits.len()).rev().min_by_key(|&place| merits[place]);
    if let Some(worst) = worst.filter(|_| width >= TELLING_WIDTH && tastes.len() > 1) {
        tastes.remove(worst);
    }
    Ok(Ending::Narrowed)
}
