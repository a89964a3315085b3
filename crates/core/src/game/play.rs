//! Making moves: the refusals before a cascade, and the checks after it.

use super::{Game, Run};
use crate::chance::FIRST_SHUFFLE_STREAM;
use crate::engine::Rules;
use crate::engine::cascade::Choice;
use crate::engine::deal::{Shuffled, shuffle};
use crate::engine::kernel::Kernel;
use crate::engine::legal::{Action, swappable};
use crate::engine::recorder::{Log, Recorder};
use crate::engine::shape::Shape;
use crate::{Event, Level, MAX_EXACT, Move, Refusal, Status, Stream};

impl Game {
    /// Plays a move and returns its number of waves.
    ///
    /// A refused move changes nothing but the count of mistakes, which may lock the game.
    pub fn play(&mut self, chosen: Move) -> Result<u32, Refusal> {
        self.try_play(chosen).inspect_err(|&refusal| self.count_mistake(refusal))
    }

    /// Like [`play`](Game::play), but a refusal is no mistake: it changes nothing at all.
    pub fn try_play(&mut self, chosen: Move) -> Result<u32, Refusal> {
        let rules = self.level.rules();
        let action = self.check(rules, chosen)?;
        self.run.advance(&self.level, rules, Choice::Given(action), None).map(|(_, waves)| waves)
    }

    /// Like [`play`](Game::play), and says what happened, for a view to animate.
    pub fn play_with_events(&mut self, chosen: Move) -> Result<Vec<Event>, Refusal> {
        let rules = self.level.rules();
        let mut events = Vec::new();
        let mut recorder = Recorder { layout: &rules.layout, events: &mut events };
        self.check(rules, chosen)
            .and_then(|action| {
                self.run.advance(&self.level, rules, Choice::Given(action), Some(&mut recorder))
            })
            .inspect_err(|&refusal| self.count_mistake(refusal))?;
        if self.run.status != Status::Playing {
            events.push(Event::End { status: self.run.status });
        }
        Ok(events)
    }

    /// Plays one of the legal moves, picked evenly from those that are not refused, and returns it.
    ///
    /// Returns `None` if the game is over or [blocked](Game::is_blocked).
    pub fn play_random(&mut self, stream: &mut Stream) -> Option<Move> {
        if self.run.status != Status::Playing {
            return None;
        }
        let rules = self.level.rules();
        let choice = Choice::Random { stream, until: 0 };
        let Ok((action, _)) = self.run.advance(&self.level, rules, choice, None) else {
            return self.play_any_unrefused(stream);
        };
        let cell = |bit| rules.layout.cell(bit);
        Some(match action {
            Action::Tap(bit) => Move::Tap(cell(bit)),
            // Only the swap of two specials has a direction; any other is listed from its lower cell.
            Action::Swap { from, to, directed } if directed || cell(from) < cell(to) => {
                Move::Swap(cell(from), cell(to))
            }
            Action::Swap { from, to, .. } => Move::Swap(cell(to), cell(from)),
        })
    }

    /// Repeats [`play_random`](Game::play_random) up to `max_moves` times, and returns how many moves it played.
    pub fn play_out(&mut self, stream: &mut Stream, max_moves: u64) -> u64 {
        let before = self.moves();
        let until = before.saturating_add(max_moves).min(self.run.move_limit.unwrap_or(u64::MAX));
        while self.moves() < until && self.run.status == Status::Playing {
            let choice = Choice::Random { stream, until };
            let refused = self.run.advance(&self.level, self.level.rules(), choice, None).is_err();
            if refused && self.play_any_unrefused(stream).is_none() {
                break;
            }
        }
        self.moves() - before
    }

    #[cold]
    fn play_any_unrefused(&mut self, stream: &mut Stream) -> Option<Move> {
        let mut moves = self.legal_moves();
        while !moves.is_empty() {
            let chosen = moves.remove(stream.pick(moves.len()));
            if self.try_play(chosen).is_ok() {
                return Some(chosen);
            }
        }
        None
    }

    /// Whether a move is legal, listed or not. It may still be refused for want of refills, or as endless.
    pub fn is_legal(&self, chosen: Move) -> bool {
        self.check(self.level.rules(), chosen).is_ok()
    }

    /// Whether the game is `playing` although every legal move would be refused, as when a queue runs low.
    pub fn is_blocked(&self) -> bool {
        let mut trial = self.clone();
        self.run.status == Status::Playing
            && self.legal_moves().into_iter().all(|chosen| trial.try_play(chosen).is_err())
    }

    fn count_mistake(&mut self, refusal: Refusal) {
        if refusal.is_mistake() {
            self.set_mistakes(self.run.mistakes + 1);
        }
    }

    /// The first six refusals.
    #[inline]
    fn check(&self, rules: &Rules, chosen: Move) -> Result<Action, Refusal> {
        let (layout, position) = (&rules.layout, &self.run.position);
        let require = |holds: bool, refusal: Refusal| if holds { Ok(()) } else { Err(refusal) };
        require(self.run.status == Status::Playing, Refusal::GameOver)?;
        match chosen {
            Move::Boost(_) => Err(Refusal::NoTarget),
            Move::Tap(cell) => {
                require(cell < layout.area(), Refusal::OffBoard)?;
                let bit = layout.bit(cell);
                require(position.board.loose().has(bit), Refusal::NotMovable)?;
                let fires = position.board.specials().has(bit);
                require(fires || self.run.group(rules, bit).is_some(), Refusal::NoMatch)?;
                Ok(Action::Tap(bit))
            }
            Move::Swap(first, second) => {
                require(first.max(second) < layout.area(), Refusal::OffBoard)?;
                require(!rules.tap_mode, Refusal::NotMovable)?;
                let (from, to) = (layout.bit(first), layout.bit(second));
                let (lower, distance) = (from.min(to), from.abs_diff(to));
                let across = distance == layout.frame.height;
                require(across || distance == 1 && !layout.frame.top_row.has(lower), Refusal::NotAdjacent)?;
                if (if across { &position.swaps.right } else { &position.swaps.up }).has(lower) {
                    return Ok(Action::Swap { from, to, directed: true });
                }
                let movable = swappable(rules, Shape::wide(layout), &position.board);
                Err(if movable.has(from) && movable.has(to) { Refusal::NoMatch } else { Refusal::NotMovable })
            }
        }
    }
}

impl Run {
    #[inline(always)]
    fn advance(
        &mut self,
        level: &Level,
        rules: &Rules,
        choice: Choice,
        mut log: Log,
    ) -> Result<(Action, u32), Refusal> {
        let kernel = if log.is_some() { Kernel::recording(rules) } else { self.kernel };
        let played = (kernel.play)(rules, self.cpu, &mut self.position, choice, log.as_deref_mut())?;
        if rules.goal.is_met(&self.position) {
            self.win(level, log);
        } else {
            self.go_on(rules, log);
        }
        Ok(played)
    }

    fn win(&mut self, level: &Level, log: Log) {
        let scoring = &level.setup().score;
        let for_moves_left = self.moves_left().unwrap_or(0).saturating_mul(scoring.move_left.into());
        let points = for_moves_left.saturating_add(scoring.win.into()).min(MAX_EXACT - self.position.score);
        self.position.score += points;
        self.status = Status::Won;
        if let Some(log) = log {
            log.score(points, self.position.score);
        }
    }

    /// Sets the status of a game that is not won: the move limit, then the stuck check.
    #[inline(always)]
    pub(super) fn go_on(&mut self, rules: &Rules, log: Log) {
        self.status = if self.moves_left() == Some(0) {
            Status::OutOfMoves
        } else if self.position.can_move || rules.shuffles && self.shuffle(rules, log) {
            Status::Playing
        } else {
            Status::Stuck
        };
    }

    #[cold]
    fn shuffle(&mut self, rules: &Rules, log: Log) -> bool {
        let stream = Stream::new(self.seed, FIRST_SHUFFLE_STREAM + self.shuffles);
        let Some(outcome) = shuffle(rules, self.kernel, &mut self.position, stream) else { return false };
        self.shuffles += 1;
        if let Some(log) = log {
            log.shuffle(&self.position.board, outcome == Shuffled::Redealt);
        }
        true
    }

    #[inline]
    pub(super) fn moves_left(&self) -> Option<u64> {
        self.move_limit.map(|limit| limit.saturating_sub(self.position.moves))
    }
}
