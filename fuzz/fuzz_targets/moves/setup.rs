//! Any level, or something close to one.

use gemfall_core::{
    Cell, Curve, Gem, Heading, MAX_SIDE, Mode, Palette, Refill, Removal, Setup, Spawn, Stuck, Wall,
};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

use crate::kinds::{self, number};

pub fn setup(input: &mut Unstructured) -> Result<Setup> {
    let mut setup = Setup::new(input.int_in_range(1..=MAX_SIDE)?, input.int_in_range(1..=MAX_SIDE)?);
    setup.mode = *input.choose(&[Mode::Swap, Mode::Tap])?;
    setup.colors = Palette::first(input.int_in_range(2..=Gem::ALL.len())?);
    setup.seed = input.arbitrary::<u8>()?.into();
    [setup.specials.rocket, setup.specials.bomb, setup.specials.prism] = input.arbitrary()?;
    [setup.slide, setup.swap_empty, setup.score.cascade] = input.arbitrary()?;
    setup.refill = match input.int_in_range(0..=2)? {
        0 => Refill::Random,
        1 => Refill::None,
        _ => {
            let gems = (0..input.int_in_range(0..=8)?).map(|_| input.choose(&Gem::ALL).copied());
            Refill::Queue { gems: gems.collect::<Result<_>>()?, repeat: number(input)?.unwrap_or(1) }
        }
    };
    setup.collapse = setup.refill == Refill::None && input.arbitrary()?;
    setup.stuck = *input.choose(&[None, Some(Stuck::Shuffle), Some(Stuck::End)])?;
    (setup.moves, setup.mistakes) = (number(input)?, number(input)?);
    setup.min_group = number(input)?.unwrap_or(2);
    setup.score.curve = *input.choose(&[Curve::Linear, Curve::Square])?;
    (setup.score.gem, setup.score.move_left) = (number(input)?.unwrap_or(1), number(input)?.unwrap_or(0));
    setup.goal.clear = number(input)?;
    setup.goal.remove.extend(Removal::ALL.get(input.int_in_range(0..=7)?));
    [setup.settle, setup.swap_any, setup.swap_upright] = input.arbitrary()?;
    setup.then_random = matches!(setup.refill, Refill::Queue { .. }) && input.arbitrary()?;
    setup.weights[0] = *input.choose(&[1, 1, 0, 3, 100])?;
    kinds::define(input, &mut setup)?;
    for _ in 0..input.int_in_range(0..=24)? {
        let cell = kinds::piece(input, &setup)?;
        let ice = if cell == Cell::Hole { 0 } else { input.int_in_range(0..=3)? };
        let cells = match setup.catalogue().kind_of(cell).map(|kind| kind.size) {
            None | Some((1, 1)) => run(input, &setup)?,
            Some(size) => rectangle(input, &setup, size)?,
        };
        cells.into_iter().for_each(|index| (setup.board[index], setup.ice[index]) = (cell, ice));
    }
    for _ in 0..input.int_in_range(0..=4)? {
        let Some(cover) = kinds::cover(input, &setup)? else { break };
        setup.covers.resize(setup.board.len(), None);
        run(input, &setup)?.into_iter().for_each(|index| setup.covers[index] = Some(cover));
    }
    flow(input, &mut setup)?;
    Ok(setup)
}

/// Runs of cells make walls, floors and belts from few bytes.
fn run(input: &mut Unstructured, setup: &Setup) -> Result<Vec<usize>> {
    let (first, length) = (input.choose_index(setup.board.len())?, input.int_in_range(1..=MAX_SIDE)?);
    Ok((first..setup.board.len()).step_by(*input.choose(&[1, 2, setup.width])?).take(length).collect())
}

fn rectangle(input: &mut Unstructured, setup: &Setup, (width, height): (u8, u8)) -> Result<Vec<usize>> {
    let (corner, width) = (input.choose_index(setup.board.len())?, usize::from(width));
    let cells =
        (0..width * usize::from(height)).map(|part| corner + part / width * setup.width + part % width);
    Ok(cells.filter(|&cell| cell < setup.board.len()).collect())
}

fn flow(input: &mut Unstructured, setup: &mut Setup) -> Result<()> {
    let area = setup.board.len();
    for _ in 0..input.int_in_range(0..=12)? {
        let (cells, other) = (run(input, setup)?, input.choose_index(area)?);
        let heading = *input.choose(&[Heading::Down, Heading::Up, Heading::Left, Heading::Right])?;
        match input.int_in_range(0..=8)? {
            0 => setup.flow.gravity = vec![heading],
            1 => {
                setup.flow.gravity.resize(area, setup.flow.gravity[0]);
                cells.iter().for_each(|&cell| setup.flow.gravity[cell] = heading);
            }
            2 => setup.flow.through_holes = false,
            3 => setup.flow.portals.push((cells[0], other)),
            4 => setup.flow.entries.get_or_insert_default().extend(cells),
            5 => setup.flow.exits.get_or_insert_default().extend(cells),
            6 => {
                let (step, layers) =
                    (*input.choose(&[1, setup.width])?, *input.choose(&[None, Some(1), Some(9)])?);
                setup.flow.walls.extend(cells.iter().map(|&cell| Wall::new(cell, cell + step, layers)));
            }
            7 => setup.flow.belts.push(cells),
            _ => {
                let mut rule = Spawn::new(kinds::to_complete(input, setup)?);
                (rule.total, rule.max, rule.every) = (number(input)?, number(input)?, number(input)?);
                rule.chance = number(input)?.map(|chance| chance.min(100));
                rule.at = input.arbitrary::<bool>()?.then_some(cells);
                setup.spawn.push(rule);
            }
        }
    }
    Ok(())
}
