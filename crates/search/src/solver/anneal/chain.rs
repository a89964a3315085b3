//! One line of play, changed a little at a time.
//!
//! The line is remembered as the turn at which each gem goes. After a change to one move, the rest is played
//! again by those turns, so most of the old line carries over although its gems have fallen elsewhere.

use gemfall_core::internal::{Heap, HeapRules, Links, Spot, Spots, win_points};
use gemfall_core::{Game, Status, Stream};

use super::worth::Worth;
use crate::solver::quest::{Aim, Merit};

/// The most moves in a line: one for each cell.
pub(super) const LONGEST_LINE: u64 = 256;
/// Turns are spaced out, so that a group can be put off to between two others.
const TURN: u16 = 2;
/// A pair whose gems went separately in the old line waits so much longer.
const STRANGERS_WAIT: u32 = 10 * TURN as u32;
/// A trial with more new groups than this has lost the old line, and is hardly ever better.
const MOST_NEW_GROUPS: u32 = 12;

/// For each gem, by name, when it is to go.
type Turns = [u16; 256];

/// What all chains share.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub(super) start: &'a Game,
    pub(super) aim: Aim,
    pub(super) rules: HeapRules<'a>,
}

/// A position of a line, and the move that was made in it.
#[derive(Clone)]
struct Step {
    heap: Heap,
    /// The largest group of the held colour so far.
    largest: u32,
    tap: Spot,
}

enum Trial {
    /// It ran to the end of the game, with this worth.
    Ended(f64),
    /// It came back to the old line.
    Rejoined,
    Lost,
}

/// Aligned so that two threads' counts never share a cache line.
#[derive(Clone)]
#[repr(align(128))]
pub(super) struct Chain {
    pub(super) stream: Stream,
    /// Moves tried since the count was last taken.
    pub(super) tried: u64,
    /// The highest worth since it was last reset.
    pub(super) peak: f64,
    /// The best line that any trial played.
    pub(super) best: (Merit, Vec<Spot>),
    worth: Worth,
    value: f64,
    turns: Turns,
    line: Vec<Step>,
    /// The steps of the latest trial, from its first change on.
    tail: Vec<Step>,
}

impl Chain {
    /// A chain on a random line.
    pub(super) fn new(task: Task, heap: &Heap, worth: Worth, mut stream: Stream) -> Chain {
        let mut turns = std::array::from_fn(|_| stream.pick(64 * usize::from(TURN)) as u16);
        let (line, tail, best) = (Vec::new(), Vec::new(), Default::default());
        let mut chain = Chain { stream, tried: 0, peak: 0.0, best, worth, value: 0.0, turns, line, tail };
        let first = Step { heap: heap.clone(), largest: 0, tap: 0 };
        if let Trial::Ended(value) = chain.try_line(task, first, 0, false, &mut turns) {
            (chain.value, chain.peak, chain.turns) = (value, value, turns);
        }
        chain.line.append(&mut chain.tail);
        chain
    }

    pub(super) fn reset_peak(&mut self) {
        self.peak = self.value;
    }

    /// Tries changes until `moves` moves are tried. `warmth` is the share of the first heat that is left.
    pub(super) fn wander(&mut self, task: Task, moves: u64, warmth: f64) {
        task.rules.run(
            #[inline(always)]
            |rules| {
                while self.tried < moves {
                    self.try_change(Task { rules, ..task }, warmth * self.worth.heat);
                }
            },
        );
    }

    /// At one step, either plays some other move or puts that step's group off.
    #[inline(always)]
    fn try_change(&mut self, task: Task, heat: f64) {
        let (at, mut turns) = (self.stream.pick(self.line.len()), self.turns);
        let is_random = self.stream.pick(4) > 0;
        if !is_random {
            let later = (at + 1 + self.stream.pick(self.line.len() - at)) as u16 * TURN + 1;
            turns.iter_mut().for_each(|turn| *turn = if *turn == at as u16 * TURN { later } else { *turn });
        }
        match self.try_line(task, self.line[at].clone(), at, is_random, &mut turns) {
            Trial::Rejoined => self.line[at..][..self.tail.len()].clone_from_slice(&self.tail),
            Trial::Ended(value) if self.value - value <= heat * exponential(&mut self.stream) => {
                (self.value, self.peak) = (value, self.peak.max(value));
                self.line.truncate(at);
                self.line.append(&mut self.tail);
            }
            _ => return,
        }
        self.turns = turns;
    }

    /// Plays on from step number `at`, by `turns` but for a random first move, and writes the new turns there.
    #[inline(always)]
    fn try_line(
        &mut self,
        task: Task,
        mut step: Step,
        at: usize,
        is_random: bool,
        turns: &mut Turns,
    ) -> Trial {
        let limit = task.start.moves_left().unwrap_or(u64::MAX).min(LONGEST_LINE) as usize;
        let (mut moves, mut new_groups) = (at, 0);
        self.tail.clear();
        while moves < limit {
            let held = self.worth.held.map_or(Spots::NONE, |(gem, _)| step.heap.gems_of(gem));
            // Once two fifths of the colour have gone in one group, there is nothing left to save it for.
            let is_saving = self.worth.held.is_some_and(|(_, count)| 5 * step.largest < 2 * count);
            let saved = if is_saving && moves + 1 < limit { held } else { Spots::NONE };
            let order = if is_random && moves == at { None } else { Some(&*turns) };
            let Some((tap, group)) = self.choose(task.rules, &step.heap, saved, order) else { break };

            let (planned, mut is_new) = (turns[usize::from(step.heap.name(tap))], false);
            group.for_each(|spot| {
                let turn = &mut turns[usize::from(step.heap.name(spot))];
                is_new |= std::mem::replace(turn, moves as u16 * TURN) != planned;
            });
            step.tap = tap;
            self.tail.push(step.clone());
            step.largest = step.largest.max(if held.has(tap) { group.count() } else { 0 });
            step.heap.tap(task.rules, group);
            (moves, new_groups, self.tried) = (moves + 1, new_groups + u32::from(is_new), self.tried + 1);

            if self
                .line
                .get(moves)
                .is_some_and(|old| old.largest == step.largest && old.heap.is_like(&step.heap))
            {
                return Trial::Rejoined;
            } else if new_groups > MOST_NEW_GROUPS && !self.line.is_empty() {
                return Trial::Lost;
            }
        }
        let left = step.heap.gems();
        left.for_each(|spot| turns[usize::from(step.heap.name(spot))] = moves as u16 * TURN);
        self.note_ending(task, &step.heap, at, moves);
        Trial::Ended(self.worth.of(step.heap.score(), moves, left.count(), step.largest))
    }

    /// The group whose turn comes first, or with no turns any group. One that is `saved` is the last resort.
    #[inline(always)]
    fn choose(
        &mut self,
        rules: HeapRules,
        heap: &Heap,
        saved: Spots,
        turns: Option<&Turns>,
    ) -> Option<(Spot, Spots)> {
        let links = heap.links(rules);
        let mut corners = heap.corners(rules, links);
        while corners.any() {
            let free = corners.without(saved);
            let offered = if free.any() { free } else { corners };
            let tap = match turns {
                Some(turns) => earliest(heap, links, offered, turns),
                None => any_of(offered, &mut self.stream),
            };
            match links.group(rules, tap) {
                Ok(group) => return Some((tap, group)),
                Err(too_few) => corners = corners.without(too_few),
            }
        }
        None
    }

    #[inline(always)]
    fn note_ending(&mut self, task: Task, heap: &Heap, at: usize, moves: usize) {
        let merit = if task.start.level().has_goal() && !heap.gems().any() {
            task.aim.merit(Status::Won, moves as u64, heap.score() + win_points(task.start, moves as u64))
        } else {
            task.aim.merit(Status::Stuck, moves as u64, heap.score())
        };
        if merit > self.best.0 {
            self.best = (merit, self.line[..at].iter().chain(&self.tail).map(|step| step.tap).collect());
        }
    }
}

#[inline(always)]
fn earliest(heap: &Heap, links: Links, corners: Spots, turns: &Turns) -> Spot {
    let turn = |spot| u32::from(turns[usize::from(heap.name(spot))]);
    let mut first = u32::MAX;
    links.each_pair(corners, |corner, neighbour| {
        let (one, other) = (turn(corner), turn(neighbour));
        let when = one.max(other) + STRANGERS_WAIT * u32::from(one != other);
        first = first.min(when << Spot::BITS | u32::from(corner));
    });
    first as Spot
}

#[inline(always)]
fn any_of(spots: Spots, stream: &mut Stream) -> Spot {
    let (wanted, mut passed, mut chosen) = (stream.pick(spots.count() as usize), 0, 0);
    spots.for_each(|spot| (passed, chosen) = (passed + 1, if passed == wanted { spot } else { chosen }));
    chosen
}

/// About −ln of an even draw from 0 to 1. A library's `ln` would round differently on each platform.
#[inline(always)]
fn exponential(stream: &mut Stream) -> f64 {
    let draw = stream.draw();
    let (halvings, fraction) = ((draw as u32).leading_zeros(), (draw >> 32) as f64 / (1_u64 << 32) as f64);
    (f64::from(halvings) + fraction) * std::f64::consts::LN_2
}
