//! Puzzles whose goal is an empty board, built backwards from it.
//!
//! What is left of a unique shortest route after its first move is again a unique shortest route. So each step
//! takes back one move at random, and keeps the board only if it still has exactly one.

use gemfall_core::{Gem, Refill, Removal, Stream};

use super::Request;
use super::draft::{Draft, start};
use super::heap::Heap;
use super::survey::{Miss, Reach, Survey};

const TRIES_PER_STEP: usize = 3000;
/// Of this many good boards, a step keeps the one with the most wrong lines of play.
const RIVALS: usize = 4;
/// What a try is charged for shaping a board, and a survey for making a level of it.
const TRY_WORK: u64 = 2;
const LEVEL_WORK: u64 = 20;
const SURVEY_ALLOWANCE: u64 = 300_000;
const ATTEMPT_ALLOWANCE: u64 = 3_000_000;

pub(super) fn attempt(request: &Request, number: u64, work: &mut u64) -> Result<Draft, Miss> {
    let mut builder = Builder { request, chance: request.chance(number), work };
    let mut found = builder.step_back(&Heap::new(request.width, request.height), 1)?;
    for moves in 2..=request.moves {
        found = builder.step_back(&found.0, moves)?;
    }
    Ok(found.1)
}

struct Builder<'a> {
    request: &'a Request,
    chance: Stream,
    work: &'a mut u64,
}

impl Builder<'_> {
    /// A board one move before `later`, whose only shortest route has `moves` moves.
    fn step_back(&mut self, later: &Heap, moves: usize) -> Result<(Heap, Draft), Miss> {
        let steps_left = self.request.moves - moves + 1;
        // The colours that are missing come in at an even pace, so that the last step leaves none.
        let may_miss = self.missing(later).len() * (steps_left - 1) / steps_left;
        let most_gems = self.request.cells() - self.request.smallest_match() * (steps_left - 1);
        let mut rivals = Vec::new();
        for _ in 0..TRIES_PER_STEP {
            *self.work += TRY_WORK;
            if *self.work > ATTEMPT_ALLOWANCE {
                return Err(Miss::TooManyLines);
            }
            let Some(heap) = self.take_back(later, steps_left, may_miss) else { continue };
            if heap.gems() <= most_gems
                && self.missing(&heap).len() <= may_miss
                && let Some(draft) = self.confirm(&heap, moves)
            {
                rivals.push((heap, draft));
                if rivals.len() == RIVALS {
                    break;
                }
            }
        }
        rivals.into_iter().max_by_key(|(_, draft)| draft.survey.lines).ok_or(Miss::NotUnique)
    }

    /// A guess at the board before a move. Only the engine can tell whether it is one.
    fn take_back(&mut self, later: &Heap, steps_left: usize, may_miss: usize) -> Option<Heap> {
        let mut heap = later.clone();
        // Moves are sized to fill the board, give or take.
        let share = (self.request.cells() - later.gems()) / steps_left;
        if self.request.is_tap() {
            let gem = self.colour(&heap, may_miss);
            let size = share.clamp(2, 6) - self.chance.pick(share.clamp(2, 4) - 1);
            heap.insert_group(gem, size, &mut self.chance)?;
            return Some(heap);
        }
        // The last swap of a route clears two colours. Further lines become its cascade.
        let fewest = (self.missing(later).len() - may_miss).max(if later.gems() == 0 { 2 } else { 1 });
        let lines = fewest.max((share / 3).clamp(1, 3) - self.chance.pick((share / 3).clamp(1, 2)));
        let mut last_line = Vec::new();
        for _ in 0..lines {
            let gem = self.colour(&heap, may_miss);
            let length = [3, 3, 3, 3, 3, 4, 4, 5][self.chance.pick(8)];
            last_line = heap.insert_line(gem, length, &mut self.chance)?;
        }
        heap.unswap(&last_line, &mut self.chance)?;
        Some(heap)
    }

    fn colour(&mut self, heap: &Heap, may_miss: usize) -> Gem {
        let missing = self.missing(heap);
        let choice = if missing.len() > may_miss { &missing } else { &Gem::ALL[..self.request.colors] };
        choice[self.chance.pick(choice.len())]
    }

    fn missing(&self, heap: &Heap) -> Vec<Gem> {
        Gem::ALL.into_iter().take(self.request.colors).filter(|&gem| !heap.holds(gem)).collect()
    }

    fn confirm(&mut self, heap: &Heap, moves: usize) -> Option<Draft> {
        *self.work += LEVEL_WORK;
        let mut setup = self.request.setup();
        setup.board = heap.cells();
        setup.refill = Refill::None;
        setup.stuck = None;
        setup.goal.remove = vec![Removal::Gems];
        let gems = heap.gems() as u64;
        let reach = Reach { moves, work: SURVEY_ALLOWANCE, gems: Some(gems) };
        let survey = Survey::of(&start(setup.clone()), reach, self.work).ok()?.unique(moves).ok()?;
        (survey.cleared == gems).then_some(Draft { setup, survey })
    }
}
