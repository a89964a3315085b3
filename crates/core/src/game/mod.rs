//! A game in progress.

mod boost;
pub(crate) mod census;
pub(crate) mod heap;
pub(crate) mod identity;
mod packer;
mod play;
mod spellings;
pub(crate) mod survey;
mod view;

pub use packer::Packer;
pub use view::Group;

use crate::chance::DEAL_STREAM;
use crate::engine::cascade::Choice;
use crate::engine::cpu::Cpu;
use crate::engine::deal::deal;
use crate::engine::kernel::Kernel;
use crate::engine::legal::{Action, Aside};
use crate::engine::position::Position;
use crate::{Level, Refusal, Status, Stream};

/// One game of a level. The level, the seed and the moves decide it exactly.
///
/// A game is about half a kilobyte, or three more if its level goes beyond the base rules, and a move allocates
/// nothing. To try many moves from one position, keep a spare game and [`clone_from`](Clone::clone_from) into it.
///
/// ```
/// use gemfall_core::{Game, Level, Setup};
///
/// let level = Level::new(Setup::new(8, 8))?;
/// let mut game = Game::new(&level, 7)?;
/// let first = game.legal_moves()[0];
/// game.play(first)?;
/// assert!(game.cleared() >= 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Game {
    level: Level,
    run: Run,
}

/// All of a game but its level, whose reference count copies should leave alone.
#[derive(Debug)]
struct Run {
    position: Position,
    kernel: &'static Kernel,
    cpu: Cpu,
    seed: u64,
    status: Status,
    move_limit: Option<u64>,
    mistakes: u64,
    shuffles: u64,
    boosters: u64,
}

/// No deal of the level gives a board with a move and without a line, or its start cannot settle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}; {}", self.parts().0, self.parts().1)]
pub struct DealError {
    seed: u64,
    /// Why the start of a level with `settle` was refused, if it was.
    refusal: Option<Refusal>,
}

impl DealError {
    /// What is wrong, and what to do about it.
    pub(crate) fn parts(&self) -> (String, &'static str) {
        let (why, help) = match self.refusal {
            None => (
                "100 attempts gave no board with a legal move and no line",
                "try other colors, or more cells that can move",
            ),
            Some(Refusal::RefillExhausted) => {
                ("the queue runs out as the board settles", "make the queue longer, or turn `settle` off")
            }
            Some(_) => ("the board never stops settling", "try more colors, or turn `settle` off"),
        };
        (format!("the level cannot be dealt with seed {}: {why}", self.seed), help)
    }
}

impl Game {
    /// Deals the level with this seed. [`Level::seed`] is the one that its file names.
    pub fn new(level: &Level, seed: u64) -> Result<Game, DealError> {
        let run = Run::start(level, Cpu::best(), seed)?;
        Ok(Game { level: level.clone(), run })
    }

    /// Starts the same level afresh. If it cannot be dealt, the game stays as it was.
    pub fn restart(&mut self, seed: u64) -> Result<(), DealError> {
        self.run = Run::start(&self.level, self.run.cpu, seed)?;
        Ok(())
    }

    /// Keeps the position, and takes all later random refills, shuffles and choices from another seed.
    ///
    /// A search that reseeds its copies cannot learn what will really fall. A written queue stays as it is.
    #[inline]
    pub fn reseed(&mut self, seed: u64) {
        self.run.seed = seed;
        self.run.position.seed(seed);
    }

    /// Replaces the level's move limit for this game. With more moves, a game that ran out goes on.
    ///
    /// No replay or save records this. To give a player more moves, play [`Booster::Moves`](crate::Booster::Moves).
    pub fn set_move_limit(&mut self, limit: Option<u64>) {
        self.run.move_limit = limit;
        if matches!(self.run.status, Status::Playing | Status::OutOfMoves) {
            self.run.go_on(self.level.rules(), None);
        }
    }

    /// Sets the count of mistakes, so that an undo can keep it.
    #[doc(hidden)]
    pub fn set_mistakes(&mut self, mistakes: u64) {
        self.run.mistakes = mistakes;
        let locks = self.level.setup().mistakes.is_some_and(|limit| mistakes >= limit.into());
        if locks && self.run.status == Status::Playing {
            self.run.status = Status::Locked;
        }
    }

    #[inline]
    pub(crate) fn position(&self) -> &Position {
        &self.run.position
    }

    #[inline]
    pub(crate) fn cpu(&self) -> Cpu {
        self.run.cpu
    }

    /// Chooses the CPU path, for tests and benchmarks.
    #[doc(hidden)]
    pub fn set_cpu(&mut self, cpu: Cpu) {
        self.run.cpu = cpu;
    }
}

impl Run {
    #[inline]
    fn start(level: &Level, cpu: Cpu, seed: u64) -> Result<Run, DealError> {
        let rules = level.rules();
        let kernel = Kernel::of(&rules.layout, rules.needs);
        let mut run = Run {
            position: rules.written.clone(),
            kernel,
            cpu,
            seed,
            status: Status::Playing,
            move_limit: level.setup().moves.map(u64::from),
            mistakes: 0,
            shuffles: 0,
            boosters: 0,
        };
        run.position.seed(seed);
        if !deal(rules, kernel, &mut run.position, Stream::new(seed, DEAL_STREAM)) {
            return Err(DealError { seed, refusal: None });
        }
        if rules.settles {
            let start = Choice::Given(Action::Aside(Aside::Start));
            let settled = (kernel.play)(rules, cpu, &mut run.position, start, None);
            settled.map_err(|refusal| DealError { seed, refusal: Some(refusal) })?;
        }
        run.go_on(rules, None);
        Ok(run)
    }
}

impl Clone for Game {
    #[inline]
    fn clone(&self) -> Game {
        Game { level: self.level.clone(), run: Run { position: self.run.position.clone(), ..self.run } }
    }

    #[inline]
    fn clone_from(&mut self, source: &Game) {
        if !self.level.is_same(&source.level) {
            self.level = source.level.clone();
        }
        let (run, Run { position, kernel, cpu, seed, status, move_limit, mistakes, shuffles, boosters }) =
            (&mut self.run, &source.run);
        run.position.clone_from(position);
        (run.kernel, run.cpu, run.seed, run.status) = (kernel, *cpu, *seed, *status);
        (run.move_limit, run.mistakes, run.shuffles, run.boosters) =
            (*move_limit, *mistakes, *shuffles, *boosters);
    }
}
