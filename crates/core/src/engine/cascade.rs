//! A turn, phase by phase: open, waves, belts, fuses, spreading, verdict. It serves the page, the solver and
//! the bots alike.

use super::board::Board;
use super::legal::{self, Action};
use super::links::{Matches, Pairs};
use super::opening::Opening;
use super::own::Own;
use super::position::{Position, Tally};
use super::recorder::Log;
use super::refill::Supply;
use super::rules::Rules;
use super::shape::Shape;
use super::tier::Tier;
use super::turn::Turn;
use crate::catalogue::Parts;
use crate::{Refusal, Stream};

const MAX_WAVES: u32 = 1000;

/// What to play.
pub(crate) enum Choice<'a> {
    /// Something that is known to be legal.
    Given(Action),
    /// Any legal move, evenly; there must be one. More follow, until the count of moves is `until`, there is
    /// a verdict, or there is no move.
    Random { stream: &'a mut Stream, until: u64 },
}

/// How a turn leaves the game. Only an open one is subject to the move limit and the stuck check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Open,
    Won,
    Exploded,
}

/// The last turn that was played.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub(crate) action: Action,
    pub(crate) waves: u32,
    pub(crate) verdict: Verdict,
}

/// Plays the chosen turns. A refused one changes nothing.
#[cfg_attr(not(smallest), inline(always))]
pub(crate) fn play<'b, const N: usize, T: Tier>(
    rules: &'b Rules,
    shape: Shape<N, T>,
    position: &mut Position,
    mut choice: Choice,
    mut log: Log<'_, 'b>,
) -> Result<Played, Refusal> {
    let many_follow = matches!(choice, Choice::Random { until, .. } if until > position.moves + 1);
    let mut supply = Supply::new(&rules.source, position, many_follow);
    // A turn works on copies, so that a refusal has nothing to undo. Below the full tier, the arrays vanish.
    let mut own = if T::FULL { position.own().clone() } else { Own::EMPTY };
    let mut tally = position.tally;
    let mut pending = [Parts::of(0); 256];
    loop {
        let board = Board::load(shape, &position.board);
        let (action, until) = match &mut choice {
            Choice::Given(action) => (*action, 0),
            Choice::Random { stream, until } => {
                (legal::choose(rules, shape, &board, position.swaps.resize(), stream), *until)
            }
        };
        let is_move = !(T::FULL && matches!(action, Action::Aside(_)));
        let mut turn = Turn {
            rules,
            shape,
            board,
            own: &mut own,
            cleared: tally.cleared,
            score: tally.score,
            tally: &mut tally,
            supply: &mut supply,
            pending: &mut pending,
            log: log.as_deref_mut(),
            number: position.moves + u64::from(is_move),
            waves: 0,
            has_lit: false,
        };
        let (verdict, alike) = turn.run(action, is_move)?;

        let Turn { board, number, waves, cleared, score, .. } = turn;
        (position.moves, position.refilled) = (number, supply.used);
        position.tally = Tally { cleared, score, ..tally };
        board.store(&mut position.board);
        if T::FULL
            && let Some(kept) = &mut position.own
        {
            kept.copy_from(&own);
        }
        scan(rules, shape, &board, alike, position);
        if number >= until || !position.can_move || verdict != Verdict::Open {
            return Ok(Played { action, waves, verdict });
        }
    }
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// Returns the verdict, and the alike pairs of the board that it leaves.
    #[cfg_attr(not(smallest), inline(always))]
    fn run(&mut self, action: Action, is_move: bool) -> Result<(Verdict, Pairs<N>), Refusal> {
        let rules = self.rules;
        let has_aftermath = T::FULL && is_move;
        let mut belts_are_due = has_aftermath && !rules.course.belts.is_empty();
        let mut opening = self.open(action);
        let mut alike = loop {
            let alike = self.run_waves(opening)?;
            (self.tally.cleared, self.tally.score) = (self.cleared, self.score);
            if rules.goal.is_met(&self.board, self.own, self.tally) {
                return Ok((Verdict::Won, alike));
            }
            if !(T::FULL && std::mem::take(&mut belts_are_due)) {
                break alike;
            }
            self.apart(|turn| turn.convey());
            opening = Opening::SETTLE;
        };
        if has_aftermath && rules.has_fuses && self.apart(|turn| turn.burn_fuses()) {
            return Ok((Verdict::Exploded, alike));
        }
        if has_aftermath && !rules.spreaders.is_empty() {
            self.apart(|turn| turn.spread());
            alike = Pairs::alike(self.shape, &self.board);
        }
        Ok((Verdict::Open, alike))
    }

    /// Runs waves until the board is at rest, and returns its alike pairs.
    #[cfg_attr(not(smallest), inline(always))]
    fn run_waves(&mut self, mut opening: Opening<N>) -> Result<Pairs<N>, Refusal> {
        let (shape, makes) = (self.shape, &self.rules.makes);
        let tap_mode = !T::PLAIN && self.rules.tap_mode;
        loop {
            if !(T::FULL && opening.settles) {
                self.board = self.board.at_rest(shape);
                let matches = Matches::on(shape, &self.board, makes.has_squares());
                let matched = if tap_mode { opening.group } else { matches.cells(shape) };
                let is_due = if T::FULL { opening.is_forced || self.has_lit } else { self.waves == 0 };
                if !(is_due || (matched | self.leaving()).any()) {
                    return Ok(matches.alike);
                }
                if self.waves == MAX_WAVES {
                    return Err(Refusal::EndlessCascade);
                }
                self.waves += 1;
                if T::FULL
                    && let Some(log) = &mut self.log
                {
                    let joints = if tap_mode { matches.alike } else { matches.joints() };
                    log.wave(self.waves, &self.board.resize(), matched.resize(), joints.resize());
                }

                let mut made = opening.made;
                if !T::PLAIN && !tap_mode && makes.is_any {
                    makes.by_matches(
                        shape,
                        matches,
                        self.board.plain_gems(),
                        opening.swapped,
                        #[cfg_attr(not(smallest), inline(always))]
                        |cell, special| self.make(&mut made, cell, special),
                    );
                }
                let hits = self.collect_hits(matched, opening.trigger);
                self.apply(&hits, made);
            }
            self.settle()?;
            opening = Opening::NOTHING;
        }
    }
}

/// Brings what `position` knows of the legal moves up to date with its board.
#[cfg_attr(not(smallest), inline(always))]
pub(crate) fn scan<const N: usize, T: Tier>(
    rules: &Rules,
    shape: Shape<N, T>,
    board: &Board<N, T>,
    alike: Pairs<N>,
    position: &mut Position,
) {
    if !T::PLAIN && rules.tap_mode {
        position.can_move = legal::has_tap(rules, shape, &{ *board });
    } else {
        let swaps = legal::swaps(rules, shape, board, position.own(), alike);
        swaps.right.store(&mut position.swaps.right);
        swaps.up.store(&mut position.swaps.up);
        position.can_move = swaps.any() || board.triggers().any();
    }
}
