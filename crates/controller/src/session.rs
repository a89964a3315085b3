//! A game in hand, and what each input does to it.

use std::collections::VecDeque;

use gemfall_core::{
    Booster, Cell, DealError, Game, Level, LevelError, Mode, Move, ParseMoveError, Refusal, Status,
};

use crate::{Direction, Outcome, cursor};

/// Something that the player did, and that changed the game or its count of mistakes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Attempt {
    Move(Move),
    Undo,
}

/// How many moves can be taken back in a row.
const UNDO_DEPTH: usize = 1000;

/// A game with a player's cursor, selection and history. Every input takes effect at once.
#[derive(Clone, Debug)]
pub struct Session {
    pub(crate) text: String,
    pub(crate) game: Game,
    pub(crate) cursor: usize,
    pub(crate) selected: Option<usize>,
    pub(crate) refusal: Option<Refusal>,
    pub(crate) attempts: Vec<Attempt>,
    route: Vec<Move>,
    /// Each mistake, and how many moves of the route come before it.
    mistakes: Vec<(usize, Move)>,
    earlier: VecDeque<Game>,
}

/// Why a game cannot be started or resumed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SessionError {
    /// The text is no level.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// The level cannot be dealt with the seed.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// A save holds text that is no move.
    #[error("the saved game is damaged: {0}")]
    Move(#[from] ParseMoveError),
    /// A save holds an attempt, counted from 1, that could not have been made.
    #[error("the saved game is damaged: attempt {0} could not have been made")]
    Attempt(usize),
    /// A save has a version that this release does not know.
    #[error("the saved game has version {0}, and needs a newer Gemfall")]
    Version(u32),
}

impl Session {
    /// Starts a game of the level with this text. Without a seed, the level's own is used.
    pub fn new(text: &str, seed: Option<u64>) -> Result<Session, SessionError> {
        let level = Level::from_toml(text)?;
        let game = Game::new(&level, seed.unwrap_or(level.seed()))?;
        Ok(Session::start(text.to_owned(), game))
    }

    fn start(text: String, game: Game) -> Session {
        Session {
            text,
            cursor: cursor::first(game.level()),
            game,
            selected: None,
            refusal: None,
            attempts: Vec::new(),
            route: Vec::new(),
            mistakes: Vec::new(),
            earlier: VecDeque::new(),
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that stand: none refused, none undone.
    pub fn route(&self) -> &[Move] {
        &self.route
    }

    /// The moves of a replay that ends as this game stands: the route, and its mistakes if the level limits them.
    pub fn record(&self) -> Vec<Move> {
        let mut moves = self.route.clone();
        if self.game.level().setup().mistakes.is_some() {
            self.mistakes.iter().rev().for_each(|&(before, mistake)| moves.insert(before, mistake));
        }
        moves
    }

    /// A click, a touch or Enter on a cell. It also puts the cursor there.
    pub fn choose(&mut self, cell: usize) -> Outcome {
        if !self.accepts(cell) {
            return Outcome::Ignored;
        }
        self.cursor = cell;
        let level = self.game.level();
        if level.mode() == Mode::Tap {
            return if self.game.is_loose(cell) { self.play(Move::Tap(cell)) } else { self.pass_over(cell) };
        }
        let is_forgiving = level.setup().mistakes.is_none();
        match self.selected {
            None => self.select(cell),
            Some(first) if first == cell && self.game.fires(cell) => self.play(Move::Tap(cell)),
            Some(first) if first == cell => self.release(),
            Some(first) if is_forgiving && !cursor::are_neighbours(level, first, cell) => self.select(cell),
            Some(first) => self.play(Move::Swap(first, cell)),
        }
    }

    /// A swipe from a cell. It is ignored in tap mode, and towards an edge or a hole.
    pub fn drag(&mut self, cell: usize, direction: Direction) -> Outcome {
        if !self.accepts(cell) || self.game.level().mode() == Mode::Tap {
            return Outcome::Ignored;
        }
        match cursor::neighbour(self.game.level(), cell, direction) {
            None => Outcome::Ignored,
            Some(to) if self.game.is_loose(cell) => {
                self.cursor = to;
                self.play(Move::Swap(cell, to))
            }
            Some(_) => {
                self.cursor = cell;
                self.pass_over(cell)
            }
        }
    }

    /// An arrow key. The cursor wraps at every edge and steps over holes.
    pub fn move_cursor(&mut self, direction: Direction) -> Outcome {
        self.place_cursor(cursor::next(self.game.level(), self.cursor, direction))
    }

    /// Puts the cursor on a cell, such as one that took the focus.
    pub fn place_cursor(&mut self, cell: usize) -> Outcome {
        if !self.accepts(cell) {
            return Outcome::Ignored;
        }
        self.cursor = cell;
        Outcome::Cursor { cell }
    }

    /// Lets go of the selection, at no cost.
    pub fn release(&mut self) -> Outcome {
        if self.selected.take().is_some() { Outcome::Released } else { Outcome::Ignored }
    }

    /// Tries a move or a booster. Clicks, swipes, saves and solutions all come through here.
    pub fn play(&mut self, attempt: Move) -> Outcome {
        let before = self.game.clone();
        let result = self.game.play_with_events(attempt);
        if matches!(result, Err(Refusal::GameOver | Refusal::OffBoard)) {
            return Outcome::Ignored;
        }
        let is_mistake = self.game.mistakes() > before.mistakes();
        if result.is_ok() || is_mistake {
            self.attempts.push(Attempt::Move(attempt));
        }
        self.selected = None;
        self.refusal = result.as_ref().err().copied();
        match result {
            Ok(events) => {
                self.route.push(attempt);
                self.remember(attempt, before);
                Outcome::Played { r#move: attempt, events }
            }
            Err(refusal) => {
                if is_mistake {
                    self.mistakes.push((self.route.len(), attempt));
                }
                Outcome::Refused { r#move: attempt, cells: cells_of(attempt), refusal }
            }
        }
    }

    /// Whether there is a move to take back. There is none once the game is won or locked, nor ever in a
    /// level that [has chance](Level::has_chance), where undo would show the future. A booster is spent
    /// for good, so undo goes back no further than the last.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() && !matches!(self.game.status(), Status::Won | Status::Locked)
    }

    /// Takes back the last move. The mistakes stay.
    pub fn undo(&mut self) -> Outcome {
        let allowed = self.can_undo();
        let Some(mut before) = self.earlier.pop_back_if(|_| allowed) else { return Outcome::Ignored };
        before.set_mistakes(self.game.mistakes());
        self.game = before;
        self.route.pop();
        // A mistake made after that move might be no mistake here. A swap of a cell with itself always is.
        for mistake in self.mistakes.iter_mut().filter(|(before, _)| *before > self.route.len()) {
            *mistake = (self.route.len(), Move::Swap(self.cursor, self.cursor));
        }
        self.attempts.push(Attempt::Undo);
        self.selected = None;
        self.refusal = None;
        Outcome::Undone
    }

    /// Begins again, with the same seed unless another is given. On an error nothing changes.
    pub fn restart(&mut self, seed: Option<u64>) -> Result<Outcome, DealError> {
        let game = Game::new(self.game.level(), seed.unwrap_or(self.game.seed()))?;
        *self = Session::start(std::mem::take(&mut self.text), game);
        Ok(Outcome::Restarted)
    }

    fn accepts(&self, cell: usize) -> bool {
        self.game.status() == Status::Playing && cursor::exists(self.game.level(), cell)
    }

    fn select(&mut self, cell: usize) -> Outcome {
        if !self.game.is_loose(cell) {
            return self.pass_over(cell);
        }
        self.selected = Some(cell);
        self.refusal = None;
        Outcome::Selected { cell }
    }

    /// The answer to choosing a cell with no loose piece.
    fn pass_over(&self, cell: usize) -> Outcome {
        let is_fixed = self.game.cell(cell) != Cell::Empty || self.game.cover(cell).is_some();
        if is_fixed { Outcome::Fixed { cell } } else { Outcome::Cursor { cell } }
    }

    fn remember(&mut self, attempt: Move, before: Game) {
        if matches!(attempt, Move::Boost(_)) || self.game.level().has_chance() {
            return self.earlier.clear();
        }
        if self.earlier.len() == UNDO_DEPTH {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
    }
}

fn cells_of(attempt: Move) -> Vec<usize> {
    match attempt {
        Move::Swap(from, to) | Move::Boost(Booster::Swap(from, to)) => vec![from, to],
        Move::Tap(cell)
        | Move::Boost(
            Booster::Hit(cell) | Booster::Row(cell) | Booster::Column(cell) | Booster::Put(cell, _),
        ) => {
            vec![cell]
        }
        _ => Vec::new(),
    }
}
