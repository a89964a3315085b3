//! Population annealing, for tap boards that only ever lose gems.
//!
//! What a tap is worth there shows only dozens of moves later, which misleads a beam. So whole lines are
//! improved instead: many chains wander as they cool, and after each round the best replace the worst.

mod chain;
mod worth;

use std::cmp::Reverse;

use gemfall_core::internal::{Heap, Spot};
use gemfall_core::{Game, Gem, Move, Stream};

use super::answer::Limit;
use super::quest::Quest;
use chain::{Chain, LONGEST_LINE, Task};
use worth::Worth;

const ROUNDS: usize = 40;
/// Over all the rounds, the heat falls to a fifth.
const COOLING: f64 = 0.96;
const FEWEST_CHAINS: u64 = 4;
const MOST_CHAINS: u64 = 1024;
/// The most that a chain takes: two lines of the greatest length.
const CHAIN_BYTES: usize = 256 << 10;
/// The moves that all chains together try between two reports.
const BATCH_MOVES: u64 = 1 << 16;
/// Streams from here up never affect a game.
const FIRST_STREAM: u64 = 3 << 62;

/// Whether a position can be annealed.
pub(super) fn suits(start: &Game) -> bool {
    Heap::of(start).is_some()
}

/// Anneals afresh for about `effort` moves, and gives the quest any better line. The game must be in play.
pub(super) fn run(quest: &mut Quest, start: &Game, effort: u64) -> Result<(), Limit> {
    let Some((heap, rules)) = Heap::of(start) else { return Ok(()) };
    let task = Task { start, aim: quest.aim, rules };
    let mut colors = Gem::ALL.map(|gem| (gem, heap.gems_of(gem).count())).to_vec();
    colors.retain(|&(_, count)| count > 0);
    colors.sort_by_key(|&(_, count)| Reverse(count));
    let worths = Worth::all(start, quest.aim, &colors);

    // More effort goes in equal measure to more chains and to longer rounds.
    let fitting = (quest.options.max_bytes / CHAIN_BYTES) as u64;
    let count = (effort.isqrt() / 48).min(fitting).clamp(FEWEST_CHAINS, MOST_CHAINS) as usize;
    let mut seeds = Stream::new(start.seed(), FIRST_STREAM + quest.standing.tried);
    let mut new_stream = || Stream::new(seeds.draw(), 0);
    let mut chains: Vec<Chain> = worths
        .iter()
        .cycle()
        .take(count)
        .map(|&worth| Chain::new(task, &heap, worth, new_stream()))
        .collect();
    gather(quest, task, &mut chains)?;

    let mut warmth = 1.0;
    for _ in 0..ROUNDS {
        wander(quest, task, &mut chains, effort / (ROUNDS * count) as u64, warmth)?;
        warmth *= COOLING;
        chains.sort_by(|one, other| other.peak.total_cmp(&one.peak));
        chains.truncate(count - count / 4);
        chains.extend_from_within(..count / 4);
        for chain in &mut chains {
            chain.stream = new_stream();
            chain.reset_peak();
        }
    }
    Ok(())
}

/// Has each chain try about so many moves.
fn wander(quest: &mut Quest, task: Task, chains: &mut [Chain], moves: u64, warmth: f64) -> Result<(), Limit> {
    let batches = moves.div_ceil((BATCH_MOVES / chains.len() as u64).max(LONGEST_LINE));
    for _ in 0..batches {
        quest.workers.for_each(chains, |_, chain| chain.wander(task, moves / batches, warmth));
        gather(quest, task, chains)?;
    }
    Ok(())
}

/// Counts what the chains have tried, and takes their best line if it is a record.
fn gather(quest: &mut Quest, task: Task, chains: &mut [Chain]) -> Result<(), Limit> {
    let tried = chains.iter_mut().map(|chain| std::mem::take(&mut chain.tried)).sum();
    quest.spend(tried)?;
    for (merit, taps) in chains.iter().map(|chain| &chain.best) {
        if *merit > quest.standing.merit {
            (quest.standing.merit, quest.route) = (*merit, listed_moves(task, taps));
        }
    }
    quest.report(tried)
}

/// The taps as the game lists them: each at the lowest-numbered cell of its group.
fn listed_moves(task: Task, taps: &[Spot]) -> Vec<Move> {
    let mut game = task.start.clone();
    let play = |&spot: &Spot| {
        let group = game.group(task.rules.cell(spot)).expect("a heap has the game's groups");
        let tap = Move::Tap(group.cells[0]);
        game.try_play(tap).expect("a group can be tapped");
        tap
    };
    taps.iter().map(play).collect()
}
