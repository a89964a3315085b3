//! The puzzle of a date.

use std::ops::Range;

use gemfall_core::Mode::{self, Swap, Tap};

use super::Aim::{self, Clear, Empty};
use super::{GenerateError, Puzzle, Request, generate};

/// Dates keep this version for good. A better generator may serve only dates after its release.
const DAILY_VERSION: u32 = 1;

/// How many seeds a date has, from which to find a puzzle of its day's rating.
const SEEDS_PER_DATE: u64 = 100;

/// From Monday, the gentlest, to Sunday: mode, goal, side of the board, colours, moves and rating.
const WEEK: [(Mode, Aim, usize, usize, usize, Range<f64>); 7] = [
    (Swap, Empty, 5, 3, 3, 5.0..7.5),
    (Swap, Clear, 5, 5, 3, 6.0..8.5),
    (Tap, Empty, 5, 3, 5, 7.0..9.5),
    (Tap, Clear, 5, 5, 3, 8.0..10.5),
    (Swap, Empty, 5, 4, 4, 9.0..11.5),
    (Tap, Clear, 6, 6, 4, 10.5..13.0),
    (Swap, Empty, 6, 4, 5, 12.0..15.5),
];

/// The puzzle of a date written as `2026-12-25`: the same for everyone, in every release.
///
/// Each weekday has its own kind of puzzle, and they get harder from Monday to Sunday.
pub fn daily(date: &str) -> Result<Puzzle, GenerateError> {
    let (year, month, day) = read_date(date).ok_or_else(|| {
        let shown: String = date.chars().take(40).collect();
        GenerateError::Invalid(format!("{shown:?} is not a date; write one as 2026-12-25"))
    })?;
    let (mode, goal, side, colors, moves, ratings) = WEEK[days_since_monday(year, month, day)].clone();
    let first_seed = (year * 10_000 + month * 100 + day) as u64 * SEEDS_PER_DATE;
    let mut request = Request {
        mode,
        goal,
        seed: first_seed,
        version: DAILY_VERSION,
        name: Some(format!("Daily puzzle {date}")),
        threads: 1,
        ..Request::new(side, side, colors, moves)
    };
    loop {
        let puzzle = generate(&request, |_| true)?;
        request.seed += 1;
        if ratings.contains(&puzzle.difficulty.rating) || request.seed == first_seed + SEEDS_PER_DATE {
            return Ok(puzzle);
        }
    }
}

fn read_date(date: &str) -> Option<(usize, usize, usize)> {
    let number = |digits: &str, length: usize| {
        let is_number = digits.len() == length && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse::<usize>().ok().filter(|&number| is_number && number > 0)
    };
    let (year, rest) = date.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let (year, month, day) = (number(year, 4)?, number(month, 2)?, number(day, 2)?);
    (day <= *month_lengths(year).get(month - 1)?).then_some((year, month, day))
}

fn month_lengths(year: usize) -> [usize; 12] {
    let february = 28 + leap_years_up_to(year) - leap_years_up_to(year - 1);
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

fn leap_years_up_to(year: usize) -> usize {
    year / 4 - year / 100 + year / 400
}

/// The first day of year 1 was a Monday.
fn days_since_monday(year: usize, month: usize, day: usize) -> usize {
    let earlier_years = 365 * (year - 1) + leap_years_up_to(year - 1);
    let earlier_months: usize = month_lengths(year)[..month - 1].iter().sum();
    (earlier_years + earlier_months + day - 1) % 7
}
