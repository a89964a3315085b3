//! Making moves: the refusals before a cascade, and the checks after it.

use super::{Game, Run};
use crate::chance::FIRST_SHUFFLE_STREAM;
use crate::engine::Rules;
use crate::engine::cascade::{Choice, Played, Verdict};
use crate::engine::deal::{Shuffled, shuffle};
use crate::engine::legal::{Action, movable};
use crate::engine::links::Pairs;
use crate::engine::recorder::{Log, Recorder};
use crate::engine::shape::Shape;
use crate::{Event, Level, MAX_EXACT, Move, Refusal, Status, Stream};

impl Game {
    /// Plays a move or a booster, and returns its number of waves.
    ///
    /// A refused move changes nothing but the count of mistakes, which may lock the game.
    pub fn play(&mut self, chosen: Move) -> Result<u32, Refusal> {
        self.try_play(chosen).inspect_err(|&refusal| self.count_mistake(chosen, refusal))
    }

    /// Like [`play`](Game::play), but a refusal is no mistake: it changes nothing at all.
    pub fn try_play(&mut self, chosen: Move) -> Result<u32, Refusal> {
        if let Move::Boost(booster) = chosen {
            let boost = self.check_booster(booster)?;
            return self.run.boost(&self.level, (booster, boost), None);
        }
        let action = self.check(self.level.rules(), chosen)?;
        self.run.advance(&self.level, Choice::Given(action), None).map(|played| played.waves)
    }

    /// Like [`play`](Game::play), and says what happened, for a view to animate.
    pub fn play_with_events(&mut self, chosen: Move) -> Result<Vec<Event>, Refusal> {
        let (level, rules) = (&self.level, self.level.rules());
        let mut recorder =
            Recorder { layout: &rules.layout, catalogue: level.setup().catalogue(), events: Vec::new() };
        let log = Some(&mut recorder);
        let outcome = match chosen {
            Move::Boost(booster) => {
                self.check_booster(booster).and_then(|boost| self.run.boost(level, (booster, boost), log))
            }
            _ => (self.check(rules, chosen))
                .and_then(|action| self.run.advance(level, Choice::Given(action), log))
                .map(|played| played.waves),
        };
        let mut events = recorder.events;
        outcome.inspect_err(|&refusal| self.count_mistake(chosen, refusal))?;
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
        let Ok(Played { action, .. }) = self.run.advance(&self.level, choice, None) else {
            return self.play_any_unrefused(stream);
        };
        let cell = |bit| rules.layout.cell(bit);
        Some(match action {
            Action::Aside(_) => unreachable!("only moves are chosen at random"),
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
            let refused = self.run.advance(&self.level, choice, None).is_err();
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

    /// Whether a move is legal, listed or not. It may still be refused for want of refills, or as endless,
    /// and a shuffle may still fail.
    pub fn is_legal(&self, chosen: Move) -> bool {
        match chosen {
            Move::Boost(booster) => self.check_booster(booster).is_ok(),
            _ => self.check(self.level.rules(), chosen).is_ok(),
        }
    }

    /// Whether the game is `playing` although every legal move would be refused, as when a queue runs low.
    pub fn is_blocked(&self) -> bool {
        let mut trial = self.clone();
        self.run.status == Status::Playing
            && self.legal_moves().into_iter().all(|chosen| trial.try_play(chosen).is_err())
    }

    fn count_mistake(&mut self, chosen: Move, refusal: Refusal) {
        if refusal.is_mistake() && !matches!(chosen, Move::Boost(_)) {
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
            Move::Boost(_) => unreachable!("a booster has checks of its own"),
            Move::Tap(cell) => {
                require(cell < layout.area(), Refusal::OffBoard)?;
                let bit = layout.bit(cell);
                require(position.board.loose().has(bit), Refusal::NotMovable)?;
                let fires = position.board.triggers().has(bit);
                require(fires || self.run.group(rules, bit).is_some(), Refusal::NoMatch)?;
                Ok(Action::Tap(bit))
            }
            Move::Swap(first, second) => {
                require(first.max(second) < layout.area(), Refusal::OffBoard)?;
                require(!rules.tap_mode, Refusal::NotMovable)?;
                let (from, to) = (layout.bit(first), layout.bit(second));
                require(layout.are_neighbours(from, to), Refusal::NotAdjacent)?;
                let across = from.abs_diff(to) == layout.frame.height;
                let is_among =
                    |pairs: &Pairs<_>| (if across { &pairs.right } else { &pairs.up }).has(from.min(to));
                if is_among(&position.swaps) {
                    return Ok(Action::Swap { from, to, directed: true });
                }
                let movable = movable(rules, Shape::wide(layout), &position.board, position.own());
                Err(if is_among(&movable) { Refusal::NoMatch } else { Refusal::NotMovable })
            }
        }
    }
}

impl Run {
    #[inline(always)]
    fn advance<'b>(
        &mut self,
        level: &'b Level,
        choice: Choice,
        mut log: Log<'_, 'b>,
    ) -> Result<Played, Refusal> {
        let kernel = if log.is_some() { level.fullest_kernel() } else { self.kernel };
        let played = (kernel.play)(level.rules(), self.cpu, &mut self.position, choice, log.as_deref_mut())?;
        self.conclude(level, played.verdict, log);
        Ok(played)
    }

    /// Sets the status that follows a move or a booster.
    #[inline(always)]
    pub(super) fn conclude(&mut self, level: &Level, verdict: Verdict, log: Log) {
        match verdict {
            Verdict::Open => self.go_on(level.rules(), log),
            Verdict::Won => self.win(level, log),
            Verdict::Exploded => self.status = Status::Exploded,
        }
    }

    fn win(&mut self, level: &Level, log: Log) {
        let points = level.setup().score.for_win(self.moves_left().unwrap_or(0));
        let points = points.min(MAX_EXACT - self.position.tally.score);
        self.position.tally.score += points;
        self.status = Status::Won;
        if let Some(log) = log {
            log.score(points, self.position.tally.score);
        }
    }

    /// Sets the status of a game that has no verdict: the move limit, then the stuck check.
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
    pub(super) fn shuffle(&mut self, rules: &Rules, log: Log) -> bool {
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
