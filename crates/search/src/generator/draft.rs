//! A level that an attempt found to have one shortest route, before the solver has confirmed it.

use gemfall_core::{Game, Level, Move, Setup};
use serde::Serialize;

use super::survey::Survey;
use super::{Aim, Difficulty, GenerateError, Request};
use crate::solver::{self, Limit};

/// A route that clears more than this a move is a long cascade, which a player cannot foresee.
const CALM_GEMS_PER_MOVE: u64 = 6;

/// A level whose one shortest route the solver has proved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Puzzle {
    /// The level.
    #[serde(skip)]
    pub level: Level,
    /// The level's file.
    pub text: String,
    /// The only route that wins within the move limit.
    pub route: Vec<Move>,
    /// How hard that route is to find.
    pub difficulty: Difficulty,
    /// The version of the generator that made it.
    pub version: u32,
}

pub(super) struct Draft {
    pub(super) setup: Setup,
    pub(super) survey: Survey,
}

/// What makes a sound puzzle a poor one, the worst fault first. Less is better, and the default is none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flaws {
    is_opening_forced: bool,
    /// How far the product of the choices is below 2^(moves + 1).
    too_few_choices: u64,
    too_many_gems: u64,
}

impl Draft {
    pub(super) fn flaws(&self, request: &Request) -> Flaws {
        let choices = Difficulty::measure(&start(self.setup.clone()), &self.survey).choices;
        let guesses = choices.iter().fold(1, |product: u64, &count| product.saturating_mul(count));
        let has_luck = request.goal == Aim::Clear && !request.is_tap();
        let calm = if has_luck { CALM_GEMS_PER_MOVE * request.moves as u64 } else { u64::MAX };
        Flaws {
            is_opening_forced: choices[0] == 1,
            too_few_choices: (2_u64 << request.moves).saturating_sub(guesses),
            too_many_gems: self.survey.cleared.saturating_sub(calm),
        }
    }

    /// Writes the draft as a level, and has the solver confirm its route on that very level.
    pub(super) fn prove(
        self,
        request: &Request,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Puzzle, GenerateError> {
        let Draft { mut setup, survey } = self;
        setup.name = request.name.clone().unwrap_or_else(|| format!("Puzzle {}", request.seed));
        setup.moves = Some(request.moves as u32);
        let start = start(setup.clone());

        let options = solver::Options { threads: request.threads, ..solver::Options::default() };
        let solution =
            solver::solve(&start, &options, |_| keep_going()).map_err(|_| GenerateError::Unproved)?;
        if solution.stopped_by == Some(Limit::Caller) {
            return Err(GenerateError::Stopped);
        }
        if solution.routes != Some(1) || solution.route.as_ref() != Some(&survey.route) {
            return Err(GenerateError::Unproved);
        }

        let difficulty = Difficulty::measure(&start, &survey);
        setup.meta = vec![
            ("par".to_owned(), request.moves.to_string()),
            ("difficulty".to_owned(), format!("{:.1}", difficulty.rating)),
            ("command".to_owned(), request.command()),
        ];
        let level = Level::new(setup).expect("notes leave a level valid");
        Ok(Puzzle { text: level.to_toml(), level, route: survey.route, difficulty, version: request.version })
    }
}

/// The game of a written board with no line.
pub(super) fn start(setup: Setup) -> Game {
    let level = Level::new(setup).expect("the generator writes valid levels");
    Game::new(&level, 0).expect("a written board needs no deal")
}
