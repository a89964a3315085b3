//! Beam search: layer by layer, keeping only the most promising positions of each.
//!
//! A beam that never has to drop a position has seen every line that matters, and so is a proof.

mod guide;
mod pool;
mod scout;

use std::ops::Range;

use gemfall_core::internal::Packer;
use gemfall_core::{Game, Move, mix};

use super::answer::{LONGEST_GAME, Limit};
use super::memory::has_room;
use super::pace::{Pace, count_runs, nth_run};
use super::quest::{Aim, Merit, Quest};
use guide::Guide;
pub(super) use guide::Taste;
use pool::{Entry, Link, Pool};
use scout::{Batch, Scout, Seen};

/// With no move limit, a search for a win gives up so many layers after its last progress.
const PATIENCE: usize = 32;
/// What a position takes beside its key: in `seen` just as that doubles, and in the trail.
const SEEN_BYTES: usize = 112;
/// How many times over a layer is held at once: as the parents, and in a full pool that is being narrowed.
const LAYER_COPIES: usize = 8;

/// How a beam ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// No line beats the quest's.
    Exhausted,
    /// Positions were dropped on the way.
    Narrowed,
    /// Lines were still going on.
    Endless,
}

/// Runs one beam, and gives the quest any better line that it meets. Also returns the merit of its own best.
pub(super) fn sweep(
    quest: &mut Quest,
    start: &Game,
    width: usize,
    taste: Taste,
) -> Result<(Ending, Merit), Limit> {
    let record = quest.standing.merit;
    let mut beam = Beam::new(start, width, Guide::new(start, quest.aim, taste));
    let ending = beam.run(quest);
    let (merit, depth, link) = beam.best;
    if merit > record {
        quest.route = beam.route(depth, link);
    }
    Ok((ending?, merit))
}

struct Beam<'a> {
    start: &'a Game,
    width: usize,
    guide: Guide,
    packer: Packer,
    pace: Pace,
    scouts: Vec<Scout>,
    parents: Pool,
    seen: Seen,
    /// How each position of each layer after the start was reached.
    trail: Vec<Vec<Link>>,
    /// The best line, with the number of its last move's layer.
    best: (Merit, usize, Link),
    is_whole: bool,
}

impl<'a> Beam<'a> {
    fn new(start: &'a Game, width: usize, guide: Guide) -> Beam<'a> {
        let packer = Packer::new(start);
        let mut key = vec![0; packer.bytes()];
        packer.pack(start, &mut key);
        let (mut parents, link) = (Pool::new(key.len()), Link { parent: 0, choice: 0 });
        parents.push(Entry { rank: f64::MIN, lot: 0, score: start.score(), link }, &key);
        Beam {
            start,
            width,
            guide,
            packer,
            pace: Pace::new(start, key.len()),
            scouts: Vec::new(),
            parents,
            seen: Seen::default(),
            trail: Vec::new(),
            best: (Merit::default(), 0, link),
            is_whole: true,
        }
    }

    fn run(&mut self, quest: &mut Quest) -> Result<Ending, Limit> {
        let (mut peak, mut peak_depth) = (f64::MIN, 0);
        while let Some(first) = self.parents.entries().first() {
            let depth = self.trail.len();
            if first.rank > peak {
                (peak, peak_depth) = (first.rank, depth);
            }
            let last_depth = if quest.aim == Aim::Win { peak_depth + PATIENCE } else { LONGEST_GAME };
            if self.start.moves_left().is_none() && depth >= last_depth {
                return Ok(Ending::Endless);
            }
            self.remember_parents(quest)?;
            let was_whole = self.is_whole;
            let Some(children) = self.expand_layer(quest)? else {
                return Ok(if was_whole { Ending::Exhausted } else { Ending::Narrowed });
            };
            if was_whole {
                quest.standing.at_least = quest.standing.at_least.max(depth as u64 + 2);
            }
            self.trail.push(children.entries().iter().map(|entry| entry.link).collect());
            self.parents = children;
        }
        Ok(if self.is_whole { Ending::Exhausted } else { Ending::Narrowed })
    }

    fn remember_parents(&mut self, quest: &mut Quest) -> Result<(), Limit> {
        let (key_bytes, layer) = (self.packer.bytes(), self.parents.entries().len());
        let held = (self.seen.len() + layer).saturating_mul(key_bytes + SEEN_BYTES);
        let working = self.width.saturating_mul(LAYER_COPIES * (key_bytes + size_of::<Entry>()));
        if held.saturating_add(working) > quest.options.max_bytes || !has_room(held + working, held + working)
        {
            return Err(Limit::Memory);
        }
        for (place, entry) in self.parents.entries().iter().enumerate() {
            self.seen.insert(self.parents.key(place).into(), entry.score);
        }
        quest.standing.stored = self.seen.len() as u64;
        Ok(())
    }

    /// The next layer, or `None` once the win that was wanted is found.
    fn expand_layer(&mut self, quest: &mut Quest) -> Result<Option<Pool>, Limit> {
        let (mut children, mut cutoff) = (Pool::new(self.packer.bytes()), None);
        let mut layer = 0..self.parents.entries().len();
        while !layer.is_empty() {
            let batch = self.pace.take(&mut layer);
            let work = self.expand_batch(quest, &batch, cutoff, &mut children)?;
            if quest.aim == Aim::Win && self.best.0.moves().is_some() {
                return Ok(None);
            }
            self.pace.learn(&batch, work);
            quest.report(work)?;
            if children.entries().len() >= 2 * self.width || layer.is_empty() {
                cutoff = children.narrow(self.width).or(cutoff);
            }
        }
        self.is_whole &= cutoff.is_none();
        Ok(Some(children))
    }

    /// Adds a batch's children to the pool, in an order that does not depend on threads. Returns its waves.
    fn expand_batch(
        &mut self,
        quest: &mut Quest,
        parents: &Range<usize>,
        cutoff: Option<Entry>,
        children: &mut Pool,
    ) -> Result<u64, Limit> {
        let runs = count_runs(parents, &quest.workers);
        if self.scouts.len() < runs {
            self.scouts.resize_with(runs, || Scout::new(self.start, self.packer.bytes()));
        }
        let batch = Batch {
            aim: quest.aim,
            guide: &self.guide,
            packer: &self.packer,
            parents: &self.parents,
            seen: &self.seen,
            moves: (self.start.moves(), self.trail.len() as u64),
            cutoff,
            record: quest.standing.merit,
            salt: mix(self.start.seed(), self.width as u64),
        };
        let scouts = &mut self.scouts[..runs];
        quest.workers.for_each(scouts, |run, scout| scout.expand(&batch, nth_run(parents, run, runs)));
        quest.spend(scouts.iter().map(|scout| scout.tried).sum())?;
        for scout in scouts.iter_mut() {
            children.append(&mut scout.children);
            if scout.best.0 > self.best.0 {
                self.best = (scout.best.0, self.trail.len(), scout.best.1);
            }
        }
        quest.standing.merit = quest.standing.merit.max(self.best.0);
        Ok(scouts.iter().map(|scout| scout.work).sum())
    }

    /// The moves of the line that ends with `last`, played from the layer `depth` moves after the start.
    fn route(&self, depth: usize, last: Link) -> Vec<Move> {
        let mut links = vec![last];
        for layer in self.trail[..depth].iter().rev() {
            links.push(layer[links[links.len() - 1].parent as usize]);
        }
        let mut game = self.start.clone();
        let play = |link: &Link| {
            let chosen = game.legal_moves()[link.choice as usize];
            game.try_play(chosen).expect("the beam has played this move");
            chosen
        };
        links.iter().rev().map(play).collect()
    }
}
