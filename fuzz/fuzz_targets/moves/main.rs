//! Any moves and boosters on any level: each ends, agrees with the legal list and with the model, and changes
//! nothing if it is refused.

#![no_main]

mod kinds;
mod setup;

use gemfall_core::{Booster, Game, Level, MAX_EXACT, Move, Refusal, Replay, Status};
use gemfall_model as model;
use libfuzzer_sys::arbitrary::{Result, Unstructured};

const MAX_MOVES: usize = 40;
/// The model is too slow for larger boards and longer cascades.
const MODEL_CELLS: usize = 50;
const MODEL_WAVES: u32 = 50;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = play(&mut Unstructured::new(bytes));
});

fn play(input: &mut Unstructured) -> Result<()> {
    let Ok(level) = Level::new(setup::setup(input)?) else { return Ok(()) };
    // The model reads the written level, so this checks the writer too.
    let text = level.to_toml();
    let Ok(mut game) = Game::new(&level, level.seed()) else { return Ok(()) };
    let model_level = (level.setup().board.len() <= MODEL_CELLS).then(|| model::Level::read(&text));
    let mut twin = model_level.as_ref().map(|read| model::Game::start(read, level.seed()).expect(&text));
    let mut played = Vec::new();
    for _ in 0..input.int_in_range(0..=MAX_MOVES)? {
        let legal = game.legal_moves();
        let chosen = choose(input, &level, &legal)?;
        let outcome = check_move(&mut game, chosen, legal.contains(&chosen));
        if outcome == Err(Refusal::EndlessCascade) {
            break;
        }
        played.push(chosen.to_string());
        twin = twin.filter(|_| outcome.unwrap_or(0) <= MODEL_WAVES);
        if let Some(twin) = &mut twin {
            assert_eq!(outcome.map_err(Refusal::name), twin.play(&chosen.to_string()), "{played:?}\n{text}");
            assert_same(&game, twin, || format!("{played:?}\n{text}"));
        }
    }
    // The rest is a list of moves as someone typed it.
    let typed = String::from_utf8_lossy(input.bytes(input.len().min(4 * MAX_MOVES))?);
    let _ = Replay::run(&level, level.seed(), &typed, false);
    Ok(())
}

fn choose(input: &mut Unstructured, level: &Level, legal: &[Move]) -> Result<Move> {
    let cell = input.int_in_range(0..=level.setup().board.len())?;
    let neighbour = cell.wrapping_sub(*input.choose(&[1, level.width()])?);
    Ok(match input.int_in_range(0..=15)? {
        15 => Move::Boost(*input.choose(&[Booster::Hit(cell), Booster::Row(cell), Booster::Column(cell)])?),
        14 => Move::Boost(*input.choose(&[Booster::Swap(cell, neighbour), Booster::Shuffle])?),
        13 => Move::Boost(Booster::Put(cell, kinds::to_complete(input, level.setup())?)),
        12 => Move::Boost(Booster::Moves(*input.choose(&[1, 0, 1_000_000, u32::MAX])?)),
        11 => Move::Swap(input.arbitrary()?, cell),
        10 => Move::Swap(cell, neighbour),
        9 => Move::Tap(cell),
        _ => legal.get(cell % legal.len().max(1)).copied().unwrap_or(Move::Tap(cell)),
    })
}

fn check_move(game: &mut Game, chosen: Move, is_listed: bool) -> Result<u32, Refusal> {
    assert_eq!(chosen.to_string().parse(), Ok(chosen));
    let (mut before, is_legal, mut twin) = (game.state(), game.is_legal(chosen), game.clone());
    let outcome = game.play(chosen);
    let (after, is_booster) = (game.state(), matches!(chosen, Move::Boost(_)));
    assert_eq!(twin.play_with_events(chosen).err(), outcome.err());
    assert_eq!(twin.state(), after);
    assert!(is_legal || !is_listed);
    let passes = matches!(outcome, Ok(_) | Err(Refusal::RefillExhausted | Refusal::EndlessCascade));
    assert!(is_legal == passes || is_booster);
    match outcome {
        Ok(waves) => assert!(waves <= 1000 && (before.score..=MAX_EXACT).contains(&after.score)),
        Err(refusal) => {
            before.mistakes += u64::from(refusal.is_mistake() && !is_booster);
            if game.level().setup().mistakes.map(u64::from) == Some(after.mistakes) {
                (before.status, before.legal) = (Status::Locked, Vec::new());
            }
            assert_eq!(before, after);
        }
    }
    outcome
}

fn assert_same(game: &Game, twin: &model::Game, story: impl Fn() -> String) {
    let (found, wanted) = (game.state(), twin.state());
    let legal = Vec::from_iter(found.legal.iter().map(Move::to_string));
    let walls = found.walls.map(|walls| Vec::from_iter(walls.iter().map(ToString::to_string)));
    assert_eq!(
        (
            found.board,
            found.covers,
            found.ice,
            walls,
            found.status.name(),
            found.score,
            found.refilled,
            legal
        ),
        (
            wanted.board,
            wanted.covers,
            wanted.ice,
            wanted.walls,
            wanted.status,
            wanted.score,
            wanted.refilled,
            wanted.legal
        ),
        "{}",
        story()
    );
}
