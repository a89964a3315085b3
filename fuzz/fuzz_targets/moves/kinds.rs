//! Any kinds, with the goals and matches that name them, and their tokens.

use gemfall_core::{
    Blast, Cell, Countable, Counts, Direction, Gem, HitBy, Kind, Match, Mode, Name, Palette, Role, Setup,
    Special, Specials, Token,
};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

const BLASTS: [&str; 8] = ["", "", "cross", "all", "3x3", "15x1", "x . . / . . x / . x .", "line"];

/// Nothing, a small number or the largest.
pub fn number(input: &mut Unstructured) -> Result<Option<u32>> {
    input.choose(&[None, None, Some(1), Some(2), Some(3), Some(30), Some(1_000_000)]).copied()
}

pub fn define(input: &mut Unstructured, setup: &mut Setup) -> Result<()> {
    for number in 0..*input.choose(&[0, 1, 2, 3, 4, 6, 8, Kind::MAX_PER_LEVEL as u8])? {
        let name = String::from_iter([b'a' + number / 8, b'k' + number % 8].map(char::from));
        setup.kinds.push(kind(input, Name::new(&name).expect("two letters are a name"))?);
    }
    for _ in 0..input.int_in_range(0..=12)? {
        let names: Vec<Name> = setup.catalogue().kinds().skip(1).map(|kind| kind.name).collect();
        let (name, token, cover) = (*input.choose(&names)?, to_complete(input, setup)?, cover(input, setup)?);
        let own = input.choose_index(setup.kinds.len().max(1))?;
        match (input.int_in_range(0..=6)?, setup.kinds.get_mut(own)) {
            (0, Some(kind)) if kind.role == Role::Piece => kind.becomes.push(token),
            (1, Some(kind)) if kind.role != Role::Special => {
                kind.spreads.push(*input.choose(&[token, cover.map_or(token, Cell::Token)])?);
                (kind.every, kind.count) = (number(input)?.unwrap_or(1), number(input)?.unwrap_or(1));
            }
            (2, Some(kind)) if kind.role == Role::Cover && !kind.matches => {
                kind.opened_by = Some(*input.choose(&[Countable::Gem(Gem::ALL[0]), Countable::Kind(name)])?);
            }
            (3, _) => setup.goal.collect_kinds.push((name, number(input)?.unwrap_or(9))),
            (4, Some(kind)) => setup.goal.remove_kinds.push(kind.name),
            (5, _) => setup.goal.collect = vec![(*input.choose(&Gem::ALL)?, number(input)?.unwrap_or(9))],
            _ => make(input, setup)?,
        }
    }
    Ok(())
}

fn make(input: &mut Unstructured, setup: &mut Setup) -> Result<()> {
    let specials = setup.catalogue().kinds().filter(|kind| kind.role == Role::Special);
    let special = *input.choose(&Vec::from_iter(specials.map(|kind| kind.name)))?;
    let key = match setup.mode {
        Mode::Tap => Match::Group(input.int_in_range(1..=9)?),
        _ => *input.choose(&[Match::Five, Match::Cross, Match::Four, Match::Square])?,
    };
    setup.specials = Specials::NONE;
    setup.makes.retain(|&(other, _)| other != key);
    setup.makes.push((key, special));
    Ok(())
}

/// A kind with only the keys of its role. They may still not go together.
fn kind(input: &mut Unstructured, name: Name) -> Result<Kind> {
    let mut kind = Kind::new(*input.choose(&[Role::Piece, Role::Piece, Role::Special, Role::Cover])?, name);
    if kind.role != Role::Special {
        let mut hit_by = HitBy::NOTHING;
        (hit_by.beside, hit_by.blast) = (Palette::first(*input.choose(&[0, 1, 2, 8])?), input.arbitrary()?);
        kind.hit_by = input.arbitrary::<bool>()?.then_some(hit_by);
        kind.layers = *input.choose(&[1, 1, 2, 3, Token::MAX_COUNT])?;
    }
    if kind.role == Role::Cover {
        kind.matches = input.arbitrary()?;
        return Ok(kind);
    }
    kind.blast = Blast::from_text(input.choose(&BLASTS[..7 + usize::from(kind.role == Role::Special)])?);
    kind.seeks = *input.choose(&[0, 0, 0, 1, 2, 16])?;
    if kind.role == Role::Special {
        [kind.colored, kind.again] = input.arbitrary()?;
        return Ok(kind);
    }
    [kind.loose, kind.stops] = input.arbitrary()?;
    kind.counts = *input.choose(&[Counts::Layers, Counts::Pieces])?;
    for _ in 0..input.int_in_range(0..=2)? {
        match input.int_in_range(0..=4)? {
            0 => kind.colored = true,
            1 => (kind.fuse, kind.layers) = (Some(kind.layers), 1),
            2 => (kind.endless, kind.layers, kind.counts) = (true, 1, Counts::Layers),
            3 => (kind.exits, kind.loose) = (true, true),
            _ => (kind.size, kind.loose) = ((input.int_in_range(1..=4)?, input.int_in_range(1..=4)?), false),
        }
    }
    Ok(kind)
}

fn token(input: &mut Unstructured, setup: &Setup, covers: bool) -> Result<Option<Token>> {
    let kinds = Vec::from_iter(setup.kinds.iter().filter(|kind| (kind.role == Role::Cover) == covers));
    let Ok(kind) = input.choose(&kinds) else { return Ok(None) };
    let mut token = Token::new(kind.name);
    token.direction =
        Some(*input.choose(&[Direction::Row, Direction::Column])?).filter(|_| kind.is_directed());
    token.count = input.choose(&[None, None, Some(1), Some(2), Some(99)])?.filter(|_| kind.is_counted());
    token.color = Gem::ALL.get(input.int_in_range(0..=31)?).copied().filter(|_| kind.colored);
    Ok(Some(token))
}

pub fn cover(input: &mut Unstructured, setup: &Setup) -> Result<Option<Token>> {
    token(input, setup, true)
}

/// Anything that a board can hold.
pub fn piece(input: &mut Unstructured, setup: &Setup) -> Result<Cell> {
    match token(input, setup, false)? {
        Some(token) if input.arbitrary()? => Ok(Cell::Token(token)),
        _ => base_piece(input),
    }
}

/// A piece that may lack its direction.
pub fn to_complete(input: &mut Unstructured, setup: &Setup) -> Result<Cell> {
    Ok(match (piece(input, setup)?, input.arbitrary()?) {
        (Cell::Token(mut token), true) => {
            token.direction = None;
            Cell::Token(token)
        }
        (Cell::Hole, _) => Cell::from_text("rocket").expect("it is a token"),
        (piece, _) => piece,
    })
}

fn base_piece(input: &mut Unstructured) -> Result<Cell> {
    let (gem, special) = (*input.choose(&Gem::ALL)?, *input.choose(Special::ALL)?);
    let pieces =
        [Cell::Gem(gem), Cell::Chained(gem), Cell::Special(special), Cell::Crate(input.int_in_range(1..=3)?)];
    let others = [Cell::Hole, Cell::Empty, Cell::Coin, Cell::Undealt, Cell::UndealtChained];
    input.choose(&[&others[..], &pieces].concat()).copied()
}
