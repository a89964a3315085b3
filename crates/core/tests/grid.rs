//! `Grid` against the textbook loops, on arrays of every size and in any arrangement.

use std::collections::BTreeSet;

use gemfall_core::{Grid, GridError, Place};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Rows = Vec<Vec<i32>>;

const EMPTY: i32 = -1;

fn arrays() -> impl Strategy<Value = Rows> {
    (1..=16usize, 1..=16usize, 1..=8).prop_flat_map(|(width, height, colors)| {
        let cell = prop_oneof![1 => Just(EMPTY), 6 => (0..colors).prop_map(|color| 100 * color)];
        vec(vec(cell, width), height)
    })
}

fn places(rows: &Rows) -> impl Iterator<Item = Place> {
    (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| (row, column)))
}

fn color(rows: &Rows, (row, column): Place) -> Option<i32> {
    rows.get(row)?.get(column).copied().filter(|&value| value != EMPTY)
}

fn lines(rows: &Rows) -> Vec<Vec<Place>> {
    let mut lines = Vec::new();
    for (down, right) in [(0, 1), (1, 0)] {
        for (row, column) in places(rows) {
            let own = color(rows, (row, column));
            let is_alike = |place: &Place| own.is_some() && color(rows, *place) == own;
            let steps = (0..).map(|step| (row + step * down, column + step * right));
            let run: Vec<Place> = steps.take_while(is_alike).collect();
            if run.len() >= 3 && !is_alike(&(row.wrapping_sub(down), column.wrapping_sub(right))) {
                lines.push(run);
            }
        }
    }
    lines
}

fn group(rows: &Rows, start: Place) -> Vec<Place> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(place @ (row, column)) = waiting.pop() {
        if color(rows, place).is_some() && color(rows, place) == color(rows, start) && found.insert(place) {
            waiting.extend([(row + 1, column), (row.wrapping_sub(1), column)]);
            waiting.extend([(row, column + 1), (row, column.wrapping_sub(1))]);
        }
    }
    found.into_iter().collect()
}

fn is_in_line(rows: &Rows, (row, column): Place) -> bool {
    let run = |down: isize, right: isize| {
        let at = |step| (row.wrapping_add_signed(step * down), column.wrapping_add_signed(step * right));
        (1..).take_while(|&step| color(rows, at(step)) == color(rows, (row, column))).count()
    };
    run(0, 1) + run(0, -1) >= 2 || run(1, 0) + run(-1, 0) >= 2
}

fn legal_swaps(rows: &Rows) -> Vec<(Place, Place)> {
    let pairs = places(rows).flat_map(|a @ (row, column)| [(a, (row, column + 1)), (a, (row + 1, column))]);
    let is_legal = |&(a, b): &(Place, Place)| {
        let (Some(first), Some(second)) = (color(rows, a), color(rows, b)) else { return false };
        let mut swapped = rows.clone();
        (swapped[a.0][a.1], swapped[b.0][b.1]) = (second, first);
        first != second && (is_in_line(&swapped, a) || is_in_line(&swapped, b))
    };
    pairs.filter(is_legal).collect()
}

fn fall(rows: &mut Rows) -> Vec<(Place, Place)> {
    let mut motions = Vec::new();
    for column in 0..rows[0].len() {
        let held: Vec<usize> = (0..rows.len()).rev().filter(|&row| rows[row][column] != EMPTY).collect();
        for (from, to) in held.into_iter().zip((0..rows.len()).rev()).filter(|(from, to)| from != to) {
            rows[to][column] = std::mem::replace(&mut rows[from][column], EMPTY);
            motions.push(((from, column), (to, column)));
        }
    }
    motions
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn finds_what_the_textbook_finds(rows in arrays(), place in (0..17usize, 0..17usize)) {
        let grid = Grid::new(&rows, EMPTY)?;
        prop_assert_eq!(&grid.to_rows(), &rows);
        prop_assert_eq!(grid.lines(), lines(&rows));
        prop_assert_eq!(grid.group(place), group(&rows, place));
        prop_assert_eq!(grid.legal_swaps(), legal_swaps(&rows));
    }

    #[test]
    fn clears_and_falls_as_the_textbook_does(mut rows in arrays()) {
        let mut grid = Grid::new(&rows, EMPTY)?;
        let matched = grid.lines().concat();
        matched.iter().for_each(|&(row, column)| rows[row][column] = EMPTY);
        grid.clear(matched);
        prop_assert_eq!(grid.fall(), fall(&mut rows));
        prop_assert_eq!(grid.to_rows(), rows);
    }
}

#[test]
fn says_why_rows_are_no_grid() {
    let error = |rows: Rows| Grid::new(rows, EMPTY).unwrap_err();
    for rows in [vec![], vec![vec![]], vec![vec![1; 17]], vec![vec![1]; 17]] {
        assert_eq!(error(rows), GridError::Size);
    }
    assert_eq!(error(vec![vec![1, 2], vec![3]]).to_string(), "row 1 is 1 long, but row 0 is 2 long");
    assert_eq!(error(vec![(0..9).collect()]), GridError::TooManyColors((0, 8)));
}

#[test]
fn refuses_endless_rows_at_once() {
    assert_eq!(Grid::new(std::iter::repeat([1, 2]), 0).unwrap_err(), GridError::Size);
}
