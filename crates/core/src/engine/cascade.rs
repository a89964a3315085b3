//! One move, wave by wave. This loop serves the page, the solver and the bots.

use super::bits::Bits;
use super::board::Board;
use super::firing::{Trigger, fire};
use super::legal::{self, Action};
use super::links::Pairs;
use super::making::{Made, made_by_group, made_by_lines};
use super::position::Position;
use super::recorder::Log;
use super::refill::Supply;
use super::rules::Rules;
use super::settle::settle;
use super::shape::Shape;
use crate::{Refusal, Specials, Stream};

const MAX_WAVES: u32 = 1000;

/// Which move to play.
pub(crate) enum Choice<'a> {
    /// One that is known to be legal.
    Given(Action),
    /// Any legal one, evenly; there must be one. More follow, until the count of moves is `until`, the goal
    /// is met, or there is none.
    Random { stream: &'a mut Stream, until: u64 },
}

/// What starts a wave.
#[derive(Clone, Copy)]
struct Cause<const N: usize> {
    matched: Bits<N>,
    made: Made<N>,
    trigger: Trigger<N>,
}

/// Plays the chosen moves, and returns the last with its number of waves. A refused one changes nothing.
#[inline(always)]
pub(crate) fn play<const N: usize>(
    rules: &Rules,
    shape: Shape<N>,
    position: &mut Position,
    mut choice: Choice,
    mut log: Log,
) -> Result<(Action, u32), Refusal> {
    let many_follow = matches!(choice, Choice::Random { until, .. } if until > position.moves + 1);
    let mut supply = Supply::new(&rules.source, position, many_follow);
    loop {
        let board = Board::load(shape, &position.board);
        let (action, until) = match &mut choice {
            Choice::Given(action) => (*action, 0),
            Choice::Random { stream, until } => {
                let swaps = Pairs { right: position.swaps.right.resize(), up: position.swaps.up.resize() };
                (legal::choose(rules, shape, &board, swaps, stream), *until)
            }
        };
        let waves = play_one(rules, shape, position, &mut supply, board, action, log.as_deref_mut())?;
        if position.moves >= until || !position.can_move || rules.goal.is_met(position) {
            return Ok((action, waves));
        }
    }
}

#[inline(always)]
fn play_one<const N: usize>(
    rules: &Rules,
    shape: Shape<N>,
    position: &mut Position,
    supply: &mut Supply,
    mut board: Board<N>,
    action: Action,
    mut log: Log,
) -> Result<u32, Refusal> {
    if let Some(log) = &mut log {
        log.action(action);
    }
    let tap_mode = !shape.plain && rules.tap_mode;
    let (mut cause, mut swapped) = open(rules, shape, &mut board, action);
    let (mut cleared, mut score, mut collected) = (0, position.score, position.collected);
    let mut waves = 0;
    let alike = loop {
        board = board.at_rest(shape);
        let alike = Pairs::alike(shape, &board);
        let lines = alike.lines(shape);
        if !tap_mode {
            cause.matched = lines.cells();
        }
        let landed = board.coins() & shape.layout.floors.resize();
        if waves > 0 && !(cause.matched | landed).any() {
            break alike;
        }
        if waves == MAX_WAVES {
            return Err(Refusal::EndlessCascade);
        }
        waves += 1;
        if !shape.plain && !tap_mode && rules.makes != Specials::NONE {
            cause.made = made_by_lines(rules.makes, shape, alike, lines, board.fixed, swapped);
        }
        if let Some(log) = &mut log {
            log.wave(waves, &board.resize(), cause.matched.resize(), tap_mode);
        }

        let mut hit = cause.matched | fire(shape, &board, cause.trigger, &mut log);
        if board.fixed.any() {
            hit |= shape.grow(cause.matched) & board.crates();
        }
        let gems = hit & board.loose_gems();
        for &(gem, needs) in &rules.goal.collect {
            let count = &mut collected[gem.index()];
            *count = needs.min(*count + (gems & board.gems_of(gem)).count());
        }
        let before = board;
        strike(&mut board, hit, landed, cause.made);
        cleared += gems.count();
        let points = rules.points(gems.count(), waves).min(crate::MAX_EXACT - score);
        score += points;
        if let Some(log) = &mut log {
            log.strike(
                &before.resize(),
                &board.resize(),
                hit.resize(),
                landed.resize(),
                cause.made.cells.resize(),
            );
            log.score(points, score);
        }

        settle(rules, shape, &mut board, supply, &mut log)?;
        (cause, swapped) = (Cause::NONE, Bits::NONE);
    };

    position.moves += 1;
    position.refilled = supply.used;
    position.cleared += u64::from(cleared);
    (position.score, position.collected) = (score, collected);
    board.store(shape, &mut position.board);
    scan(rules, shape, &board, alike, position);
    Ok(waves)
}

/// Brings what `position` knows of the legal moves up to date with its board.
#[inline(always)]
pub(crate) fn scan<const N: usize>(
    rules: &Rules,
    shape: Shape<N>,
    board: &Board<N>,
    alike: Pairs<N>,
    position: &mut Position,
) {
    if !shape.plain && rules.tap_mode {
        position.can_move = legal::has_tap(rules, shape, &{ *board });
    } else {
        let swaps = legal::swaps(rules, shape, board, alike);
        swaps.right.store(&mut position.swaps.right);
        swaps.up.store(&mut position.swaps.up);
        position.can_move = swaps.any() || board.specials().any();
    }
}

impl<const N: usize> Cause<N> {
    const NONE: Self = Cause { matched: Bits::NONE, made: Made::NONE, trigger: Trigger::Nothing };
}

/// Does the move itself. Returns what it gives the first wave beside lines, and the cells that it swapped.
#[inline(always)]
fn open<const N: usize>(
    rules: &Rules,
    shape: Shape<N>,
    board: &mut Board<N>,
    action: Action,
) -> (Cause<N>, Bits<N>) {
    let mut cause = Cause::NONE;
    match action {
        Action::Swap { from, to, .. } => {
            board.exchange(Bits::single(from.min(to)), from.abs_diff(to));
            let (from, to) = (Bits::single(from), Bits::single(to));
            *board = board.at_rest(shape);
            cause.trigger = Trigger::of_swap(board, from, to);
            return (cause, from | to);
        }
        Action::Tap(_) if shape.plain => {}
        Action::Tap(bit) => {
            let cell = Bits::single(bit);
            if !rules.tap_mode {
                cause.trigger = Trigger::Single { cell, color: None };
            } else if board.token.meets(cell) {
                cause.trigger = Trigger::joining(shape, board, cell);
            } else {
                cause.matched = Pairs::alike(shape, board).flood(shape, cell);
                if let Some(special) = made_by_group(rules.makes, shape, cause.matched) {
                    cause.made.add(cell, special);
                }
            }
        }
    }
    (cause, Bits::NONE)
}

/// Applies one hit to each cell, takes the coins that have landed, and places the new specials.
#[inline(always)]
fn strike<const N: usize>(board: &mut Board<N>, hit: Bits<N>, landed: Bits<N>, made: Made<N>) {
    let bare = hit & !board.fixed;
    let thawing = bare & board.iced();
    take_layer(&mut board.ice, thawing);
    board.remove(bare & !board.coins() | landed);
    if board.fixed.any() {
        let mut layers = [board.code[0], board.code[1]];
        take_layer(&mut layers, hit & board.crates());
        [board.code[0], board.code[1]] = layers;
        board.fixed &= !hit | !board.gem & (layers[0] | layers[1]);
    }
    board.token |= made.cells;
    board.code[0] |= made.code[0];
    board.code[1] |= made.code[1];
}

/// Subtracts one from a two-bit count in each of the cells.
#[inline(always)]
fn take_layer<const N: usize>([low, high]: &mut [Bits<N>; 2], cells: Bits<N>) {
    *high ^= cells & !*low;
    *low ^= cells;
}
