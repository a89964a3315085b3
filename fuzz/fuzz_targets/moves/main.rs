//! Any moves on any level: each ends, agrees with the legal list, and changes nothing if it is refused.

#![no_main]

use gemfall_core::{
    Cell, Curve, Game, Gem, Level, MAX_EXACT, MAX_SIDE, Mode, Move, Palette, Refill, Refusal, Removal,
    Replay, Setup, Special, Status, Stuck,
};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

const MAX_MOVES: usize = 40;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = play(&mut Unstructured::new(bytes));
});

fn play(input: &mut Unstructured) -> Result<()> {
    let Ok(level) = Level::new(setup(input)?) else { return Ok(()) };
    let Ok(mut game) = Game::new(&level, level.seed()) else { return Ok(()) };
    let (width, cells) = (level.width(), level.width() * level.height());
    for _ in 0..input.int_in_range(0..=MAX_MOVES)? {
        let legal = game.legal_moves();
        let cell = input.int_in_range(0..=cells)?;
        let chosen = match input.int_in_range(0..=7)? {
            7 => Move::Swap(input.arbitrary()?, cell),
            6 => Move::Swap(cell, cell.wrapping_sub(*input.choose(&[1, width])?)),
            5 => Move::Tap(cell),
            _ => legal.get(cell % legal.len().max(1)).copied().unwrap_or(Move::Tap(cell)),
        };
        check_move(&mut game, chosen, legal.contains(&chosen));
    }
    // The rest is a list of moves as someone typed it.
    let typed = String::from_utf8_lossy(input.bytes(input.len().min(4 * MAX_MOVES))?);
    let _ = Replay::run(&level, level.seed(), &typed, false);
    Ok(())
}

fn check_move(game: &mut Game, chosen: Move, is_listed: bool) {
    assert_eq!(chosen.to_string().parse(), Ok(chosen));
    let (mut before, is_legal, mut twin) = (game.state(), game.is_legal(chosen), game.clone());
    let outcome = game.play(chosen);
    let after = game.state();
    assert_eq!(twin.play_with_events(chosen).err(), outcome.err());
    assert_eq!(twin.state(), after);
    assert!(is_legal || !is_listed);
    assert_eq!(is_legal, matches!(outcome, Ok(_) | Err(Refusal::RefillExhausted | Refusal::EndlessCascade)));
    match outcome {
        Ok(waves) => {
            assert!((1..=1000).contains(&waves) && (before.score..=MAX_EXACT).contains(&after.score))
        }
        Err(refusal) => {
            before.mistakes += u64::from(refusal.is_mistake());
            if game.level().setup().mistakes.map(u64::from) == Some(after.mistakes) {
                (before.status, before.legal) = (Status::Locked, Vec::new());
            }
            assert_eq!(before, after);
        }
    }
}

fn setup(input: &mut Unstructured) -> Result<Setup> {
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
    setup.min_group = number(input)?.unwrap_or(2).max(2);
    setup.score.curve = *input.choose(&[Curve::Linear, Curve::Square])?;
    (setup.score.gem, setup.score.move_left) = (number(input)?.unwrap_or(1), number(input)?.unwrap_or(0));
    setup.goal.clear = number(input)?;
    setup.goal.remove.extend(Removal::ALL.get(input.int_in_range(0..=7)?));
    // Runs of one kind of cell make walls and floors from few bytes.
    for _ in 0..input.int_in_range(0..=24)? {
        let (first, length) = (input.choose_index(setup.board.len())?, input.int_in_range(1..=MAX_SIDE)?);
        let (step, cell) = (*input.choose(&[1, 2, setup.width])?, cell(input)?);
        let ice = if cell == Cell::Hole { 0 } else { input.int_in_range(0..=3)? };
        for index in (first..setup.board.len()).step_by(step).take(length) {
            (setup.board[index], setup.ice[index]) = (cell, ice);
        }
    }
    Ok(setup)
}

/// Nothing, a small number or the largest.
fn number(input: &mut Unstructured) -> Result<Option<u32>> {
    input.choose(&[None, None, Some(1), Some(2), Some(3), Some(30), Some(1_000_000)]).copied()
}

fn cell(input: &mut Unstructured) -> Result<Cell> {
    let (gem, special) = (*input.choose(&Gem::ALL)?, *input.choose(Special::ALL)?);
    let pieces =
        [Cell::Gem(gem), Cell::Chained(gem), Cell::Special(special), Cell::Crate(input.int_in_range(1..=3)?)];
    let others = [Cell::Hole, Cell::Empty, Cell::Coin, Cell::Undealt, Cell::UndealtChained];
    input.choose(&[&others[..], &pieces].concat()).copied()
}
