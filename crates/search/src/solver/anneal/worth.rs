//! What a line is worth to the chain that plays it. Every figure follows from the level's scoring.

use gemfall_core::internal::{wave_points, win_points};
use gemfall_core::{Game, Gem};

use crate::solver::quest::Aim;

/// A smoother stand-in for the aim, which tells a near miss from a far one.
#[derive(Clone, Copy)]
pub(super) struct Worth {
    /// The colour that is saved for one large group, and how many gems it has.
    pub(super) held: Option<(Gem, u32)>,
    per_point: f64,
    per_move: f64,
    per_gem_left: f64,
    for_clearing: f64,
    /// The square term of the scoring curve.
    bend: f64,
    /// The loss that a chain accepts about one time in three, at the start of a run.
    pub(super) heat: f64,
}

impl Worth {
    /// The worths that chains take in turn. `colors` has each colour's count, commonest first.
    pub(super) fn all(start: &Game, aim: Aim, colors: &[(Gem, u32)]) -> Vec<Worth> {
        if aim == Aim::Win {
            let (per_move, per_gem_left, for_clearing, heat) = (1.0, 1.0, 4.0, 1.0);
            return vec![Worth {
                held: None,
                per_point: 0.0,
                per_move,
                per_gem_left,
                for_clearing,
                bend: 0.0,
                heat,
            }];
        }
        let gems: u32 = colors.iter().map(|&(_, count)| count).sum();
        let most = colors.first().map_or(0, |&(_, count)| count);
        let points = |gems| wave_points(start, gems) as f64;
        let slope = points(most + 1) - points(most);
        let bend = (points(most + 2) - points(most + 1) - slope) / 2.0;
        let has_goal = start.level().has_goal();
        let for_win = if has_goal { win_points(start, u64::from(gems / 4)) as f64 } else { 0.0 };
        let per_move = if has_goal { (win_points(start, 1) - win_points(start, 2)) as f64 } else { 0.0 };
        // Half of the gems go without any planning, so the win is spread over the other half.
        let per_gem_left = 2.0 * for_win / f64::from(gems.max(1));
        let heat = (slope / 2.0).max(5.0 * per_gem_left).max(2.0 * points(3));
        let free = Worth {
            held: None,
            per_point: 1.0,
            per_move,
            per_gem_left,
            for_clearing: for_win / 10.0,
            bend,
            heat,
        };
        if bend == 0.0 {
            return vec![free];
        }
        // A group's points grow with its square, so the commonest colours are likeliest to repay saving.
        let holding = |place: usize| Worth { held: colors.get(place).copied(), ..free };
        let mut all: Vec<Worth> = [0, 1, 0, 2, 0, 1, 3, 0, 1, 2, 0, 1, 0, 2, 4].map(holding).to_vec();
        all.push(free);
        all
    }

    /// `largest` is the largest group of the held colour that the line tapped.
    #[inline(always)]
    pub(super) fn of(&self, score: u64, moves: usize, gems_left: u32, largest: u32) -> f64 {
        // Taking off the square of what the large group lacks leaves each of its gems worth as much as the last.
        let lacking = f64::from(self.held.map_or(0, |(_, count)| count - largest));
        let ending =
            if gems_left == 0 { self.for_clearing } else { -self.per_gem_left * f64::from(gems_left) };
        self.per_point * score as f64 - self.bend * lacking * lacking - self.per_move * moves as f64 + ending
    }
}
