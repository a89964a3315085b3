//! A walk through every line of play, to find the one that clears the most.

use gemfall_core::{Game, Move};

/// The waves that were run before a move was refused as endless.
const ENDLESS_WAVES: u64 = 1000;

/// Why an attempt gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Miss {
    /// The lines of play are too many to walk.
    TooManyLines,
    /// The best line is shorter than was asked.
    EndsEarly,
    /// Several lines are the best.
    NotUnique,
}

/// How far to walk.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) moves: usize,
    /// The waves after which to give up.
    pub(super) work: u64,
    /// The gems that there are, if no more come. The walk ends as soon as a wrong line clears them all.
    pub(super) gems: Option<u64>,
}

#[derive(Default)]
pub(super) struct Survey {
    /// Lines of play, each to its last move or to a dead end.
    pub(super) lines: u64,
    /// The most gems that a line clears.
    pub(super) cleared: u64,
    /// The first line that clears so many.
    pub(super) route: Vec<Move>,
    tied: bool,
}

impl Survey {
    /// Walks every line from `start`, and adds the waves that it plays to `work`.
    pub(super) fn of(start: &Game, reach: Reach, work: &mut u64) -> Result<Survey, Miss> {
        let mut walk = Walk { reach, work: 0, line: Vec::new(), survey: Survey::default() };
        let outcome = walk.from(start, &mut vec![(start.clone(), Vec::new()); reach.moves]);
        *work += walk.work;
        outcome.map(|()| walk.survey)
    }

    /// Passes if one line is better than all others, and has this many moves.
    pub(super) fn unique(self, moves: usize) -> Result<Survey, Miss> {
        match self.tied {
            _ if self.route.len() < moves => Err(Miss::EndsEarly),
            true => Err(Miss::NotUnique),
            false => Ok(self),
        }
    }
}

struct Walk {
    reach: Reach,
    work: u64,
    line: Vec<Move>,
    survey: Survey,
}

impl Walk {
    /// `room` has a game and a list for each move still to play, so that the walk allocates nothing.
    fn from(&mut self, game: &Game, room: &mut [(Game, Vec<Move>)]) -> Result<(), Miss> {
        let Some(((child, legal), deeper)) = room.split_first_mut() else { return self.end_line(game) };
        game.legal_moves_into(legal);
        if legal.is_empty() {
            return self.end_line(game);
        }
        for &mv in legal.iter() {
            child.clone_from(game);
            let played = child.try_play(mv);
            self.work += played.map_or(ENDLESS_WAVES, u64::from);
            if played.is_err() || self.work > self.reach.work {
                return Err(Miss::TooManyLines);
            }
            self.line.push(mv);
            self.from(child, deeper)?;
            self.line.pop();
        }
        Ok(())
    }

    fn end_line(&mut self, game: &Game) -> Result<(), Miss> {
        let (survey, cleared) = (&mut self.survey, game.cleared());
        survey.lines += 1;
        if cleared > survey.cleared {
            (survey.cleared, survey.tied) = (cleared, false);
            survey.route.clone_from(&self.line);
        } else if cleared == survey.cleared {
            survey.tied = true;
        }
        let is_wrong_win =
            Some(cleared) == self.reach.gems && (survey.tied || self.line.len() < self.reach.moves);
        if is_wrong_win { Err(Miss::NotUnique) } else { Ok(()) }
    }
}
