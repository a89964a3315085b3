//! The puzzle of a date. `GEMFALL_SOAK=N` checks every day of N years in place of four weeks.

use std::collections::HashSet;

use gemfall_search::generator::{GenerateError, daily};

use crate::{assert_clean, assert_model_confirms, essence};

/// From Monday 4 January 2027 on.
fn dates() -> impl Iterator<Item = String> {
    let lengths = |year| [31, 28 + u32::from(year % 4 == 0), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let months = (2027..2100).flat_map(move |year| (1..).zip(lengths(year)).map(move |month| (year, month)));
    months
        .flat_map(|(year, (month, days))| (1..=days).map(move |day| format!("{year}-{month:02}-{day:02}")))
        .skip(3)
}

#[test]
fn each_day_has_a_new_puzzle_and_the_week_gets_harder() {
    let ratings = [5.0..7.5, 6.0..8.5, 7.0..9.5, 8.0..10.5, 9.0..11.5, 10.5..13.0, 12.0..15.5];
    let days = std::env::var("GEMFALL_SOAK").map_or(28, |years| 365 * years.parse::<usize>().unwrap());
    let mut seen = HashSet::new();
    for (day, date) in dates().take(days).enumerate() {
        let puzzle = daily(&date).unwrap();
        assert_eq!(puzzle.level.name(), format!("Daily puzzle {date}"));
        assert!(ratings[day % 7].contains(&puzzle.difficulty.rating), "{}", puzzle.text);
        assert!(puzzle.difficulty.choices[0] > 1, "{}", puzzle.text);
        assert!(seen.insert(essence(&puzzle.level)), "{date} repeats a puzzle");
        assert_clean(&puzzle.text);
        if day < 7 {
            assert_model_confirms(&puzzle.text, &puzzle.route);
        }
    }
}

#[test]
fn only_real_dates_have_a_puzzle() {
    for date in ["2028-02-29", "2000-02-29", "0001-01-01", "9999-12-31"] {
        assert!(daily(date).is_ok(), "{date}");
    }
    for date in ["", "2027-02-29", "2100-02-29", "2027-13-01", "2027-1-4", "0000-01-01", "2027-01-04T00:00"] {
        assert!(matches!(daily(date), Err(GenerateError::Invalid(_))), "{date}");
    }
}
