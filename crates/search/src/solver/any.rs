//! Any win, then shorter ones: beams find them, and the exact search closes in from below.

use gemfall_core::{Game, Status};

use super::answer::{Limit, Options, Progress, Solution, Verdict};
use super::beam::{self, Ending, Taste};
use super::bounds::Bounds;
use super::quest::{Aim, Quest, Standing};
use super::{anneal, search};

/// How far beams trust the specials on the board, in turn.
const THRIFTS: [f64; 2] = [0.3, 0.8];
/// The exact search starts afresh each time, so it waits until the moves tried have grown so many times over.
const EXACT_GROWTH: u64 = 4;
/// Annealing needs at least so many moves to be of use.
const FEWEST_ANNEALED: u64 = 1 << 14;

pub(super) fn run(
    start: &Game,
    options: &Options,
    keep_going: &mut dyn FnMut(&Progress) -> bool,
) -> Solution {
    let mut tell = |now: &Standing| keep_going(&progress(now));
    let mut quest = Quest::new(start, Aim::Win, options, &mut tell);
    let ending = close_in(&mut quest, start);
    let (standing, route) = (quest.standing, quest.route);
    match (ending, standing.merit.moves()) {
        (Ok(()), None) => Solution::unsolvable(standing.tried, standing.stored),
        (Err(limit), None) => Solution::unknown(limit, progress(&standing)),
        (Err(limit), Some(moves)) if standing.at_least < moves => Solution {
            result: Verdict::Found,
            moves: Some(moves),
            route: Some(route),
            ..Solution::unknown(limit, progress(&standing))
        },
        _ => Solution::solved(route, None, standing.tried, standing.stored),
    }
}

fn progress(now: &Standing) -> Progress {
    Progress { states: now.tried, stored: now.stored, at_least: now.at_least, found: now.merit.moves() }
}

/// Searches until no win can be shorter than the quest's.
fn close_in(quest: &mut Quest, start: &Game) -> Result<(), Limit> {
    let Some(fewest) = Bounds::new(start).fewest_moves(start) else { return Ok(()) };
    quest.standing.at_least = fewest;
    let (anneals, mut exact_due) = (anneal::suits(start), 0);
    for (turn, thrift) in (0..).zip(THRIFTS.into_iter().cycle()) {
        let Some(rival) = rival(quest, start) else { break };
        let before = quest.standing.tried;
        match beam::sweep(quest, &rival, 1 << turn, Taste { thrift, wants_goal: true }) {
            Ok((Ending::Exhausted, _)) => break,
            Err(Limit::Memory) => return prove(quest, start, quest.allowance()),
            ending => drop(ending?),
        }
        let spent = quest.standing.tried - before;
        if anneals && 8 * spent >= FEWEST_ANNEALED {
            anneal::run(quest, start, 8 * spent)?;
        }
        if quest.standing.tried >= exact_due {
            match prove(quest, start, quest.standing.tried.min(quest.allowance())) {
                Err(Limit::States) => exact_due = quest.standing.tried * EXACT_GROWTH,
                Err(Limit::Memory) => exact_due = u64::MAX,
                ending => return ending,
            }
        }
    }
    Ok(())
}

/// The game in which any win is shorter than the quest's, unless there is known to be none.
fn rival(quest: &Quest, start: &Game) -> Option<Game> {
    let mut rival = start.clone();
    if let Some(moves) = quest.standing.merit.moves() {
        rival.set_move_limit(Some(start.moves() + moves - 1));
    }
    let has_time = rival.moves_left().is_none_or(|left| left >= quest.standing.at_least);
    (has_time && rival.status() == Status::Playing).then_some(rival)
}

/// Has the exact search try up to so many moves for a shorter win.
fn prove(quest: &mut Quest, start: &Game, most: u64) -> Result<(), Limit> {
    let Some(rival) = rival(quest, start) else { return Ok(()) };
    let (before, options) = (quest.standing, Options { max_states: Some(most), ..quest.options.clone() });
    let after = |states: u64, stored: u64, at_least: u64| Standing {
        tried: before.tried + states,
        stored,
        at_least: before.at_least.max(at_least),
        ..before
    };
    let solution =
        search::run(&rival, &options, &mut |now| quest.ask(after(now.states, now.stored, now.at_least)));
    quest.standing = after(solution.states, solution.stored, solution.at_least.unwrap_or(0));
    if let Some(route) = solution.route {
        (quest.standing.merit, quest.route) = (Aim::Win.merit(Status::Won, route.len() as u64, 0), route);
    }
    solution.stopped_by.map_or(Ok(()), Err)
}
