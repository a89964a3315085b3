//! A position as a short key, for the solver's table.

use super::Game;
use super::spellings::Spellings;
use crate::catalogue::{FIRST_OWN, Row};
use crate::engine::bits::{Bits, WIDE};
use crate::engine::board::Stored;
use crate::engine::goal::{Aim, Part, counted};
use crate::engine::own::{Ledger, Own};
use crate::engine::position::Position;
use crate::engine::refill::Source;
use crate::engine::tier::Needs;
use crate::engine::walls::Walls;
use crate::{Gem, Status};

/// One route would have to run for hours to refill more gems, or take more draws, than five bytes count.
const MOST_DRAWS: u64 = (1 << 40) - 1;

/// Packs the positions that follow from one game by moves into keys of one length.
///
/// A key holds all that can affect the outcome but the count of moves, and nothing else: a plane that the
/// level cannot use is left out, and a count is kept only as far as a rule asks.
#[derive(Clone, Debug)]
pub struct Packer {
    /// Each part of the key with its length in bytes.
    fields: Vec<(Field, usize)>,
    own: Option<OwnFields>,
    bytes: usize,
}

/// The parts that only the full tier has, with the numbering of pieces and of covers.
type OwnFields = (Vec<(OwnField, usize)>, [Spellings; 2]);

#[derive(Clone, Copy, Debug)]
enum Field {
    Word { plane: usize, word: usize },
    Refilled,
    Shuffles,
    Goal { aim: Aim, needs: u64 },
}

#[derive(Clone, Copy, Debug)]
enum OwnField {
    Piece(u32),
    Cover(u32),
    Wall {
        plane: usize,
        word: usize,
    },
    Draws,
    Calm(Row),
    Damaged,
    Given(usize),
    /// The moves since a spawn rule's last gift, as far as its `every`.
    Since(usize, u64),
}

pub(super) fn planes(board: &Stored) -> [&Bits<WIDE>; 9] {
    let Stored { code: [low, middle, high], gem, token, fixed, ice: [ice_low, ice_high], own, .. } = board;
    [low, middle, high, gem, token, fixed, ice_low, ice_high, own]
}

fn planes_mut(board: &mut Stored) -> [&mut Bits<WIDE>; 9] {
    let Stored { code: [low, middle, high], gem, token, fixed, ice: [ice_low, ice_high], own, .. } = board;
    [low, middle, high, gem, token, fixed, ice_low, ice_high, own]
}

/// Which of the [`planes`] can differ between the positions that follow from a game.
fn varying_planes(game: &Game) -> [bool; 9] {
    let (rules, board) = (game.level.rules(), &game.run.position.board);
    let (iced, thick_ice) = (board.iced().any(), board.ice[1].any());
    if rules.needs == Needs::Full {
        return [true, true, true, true, true, true, iced, thick_ice, !game.level.setup().kinds.is_empty()];
    }
    let codes = |gems: &mut dyn Iterator<Item = Gem>| gems.fold(0, |codes, gem| codes | gem as u8);
    let entering = match &rules.source {
        Source::Queue { gems, .. } => codes(&mut gems.iter().copied()),
        Source::None => 0,
        Source::Random { .. } | Source::Mixed { .. } => codes(&mut rules.palette.iter()),
    };
    // Specials use the low two planes of the code, and so does a crate as it loses layers.
    let codes = entering | if rules.makes.is_any || board.crates().any() { 0b11 } else { 0 };
    let code = |plane: usize| codes >> plane & 1 == 1 || board.code[plane].any();
    let (tokens, fixed) = (rules.makes.is_any || board.token.any(), board.fixed.any());
    [code(0), code(1), code(2), rules.needs != Needs::Plain || tokens, tokens, fixed, iced, thick_ice, false]
}

/// The bytes that hold every number up to `most`.
fn bytes_for(most: u64) -> usize {
    (u64::BITS - most.leading_zeros()).div_ceil(8).max(1) as usize
}

/// The words of a plane of so many cells, each with the bytes that it uses.
fn words(cells: usize) -> impl Iterator<Item = (usize, usize)> {
    let bytes = cells.div_ceil(8);
    (0..bytes.div_ceil(8)).map(move |word| (word, 8.min(bytes - 8 * word)))
}

fn base_fields(start: &Game) -> Vec<(Field, usize)> {
    let rules = start.level.rules();
    let (mut fields, varying) = (Vec::new(), varying_planes(start));
    for plane in (0..varying.len()).filter(|&plane| varying[plane]) {
        fields.extend(words(rules.layout.area()).map(|(word, bytes)| (Field::Word { plane, word }, bytes)));
    }
    // On a board of gems alone, every move clears some and refills as many, so a goal of so many bounds both.
    let (most_refills, most_shuffles) = match rules.goal.parts[..] {
        [Part { aim: Aim::Clear, needs, .. }] if !varying[3] => (needs, start.shuffles() + needs),
        _ => (MOST_DRAWS, u32::MAX.into()),
    };
    let mut count = |field: Field, most: u64| fields.push((field, bytes_for(most)));
    match rules.source {
        Source::Random { .. } | Source::Mixed { .. } => count(Field::Refilled, most_refills),
        Source::Queue { total, .. } => count(Field::Refilled, total.min(most_refills)),
        Source::None => {}
    }
    if rules.shuffles {
        count(Field::Shuffles, most_shuffles);
    }
    for &Part { aim, needs, .. } in rules.goal.parts.iter().filter(|part| !matches!(part.aim, Aim::Remove(_)))
    {
        count(Field::Goal { aim, needs }, needs);
    }
    fields
}

fn own_fields(start: &Game, own: &Own, [pieces, covers]: &[Spellings; 2]) -> Vec<(OwnField, usize)> {
    let rules = start.level.rules();
    // With no `..`, a new entry of the ledger does not compile until it has been given its place in the key.
    let Ledger { walls, choices: _, draws: _, collected: _, calm: _, damaged: _, given: _, last_gift: _ } =
        &own.ledger;
    let mut fields = Vec::new();
    for plane in (0..Walls::PLANES).filter(|_| walls.breakable::<WIDE>().any()) {
        fields
            .extend(words(rules.layout.area()).map(|(word, bytes)| (OwnField::Wall { plane, word }, bytes)));
    }
    let mut count = |field: OwnField, most: u64| {
        if most > 0 {
            fields.push((field, bytes_for(most)));
        }
    };
    for bit in rules.layout.cells.iter().filter(|_| rules.table.rows().len() > FIRST_OWN.into()) {
        count(OwnField::Piece(bit), pieces.most());
        count(OwnField::Cover(bit), covers.most());
    }
    count(OwnField::Draws, if rules.has_choices(&start.run.position) { MOST_DRAWS } else { 0 });
    // Spreading clears it in every move, so only the start can have it.
    count(OwnField::Damaged, if rules.spreaders.is_empty() { 0 } else { own.ledger.damaged });
    for spreader in &rules.spreaders {
        count(OwnField::Calm(spreader.row), u64::from(spreader.every) - 1);
    }
    for (index, rule) in rules.spawners.iter().enumerate() {
        count(OwnField::Given(index), rule.total.unwrap_or(0).into());
        count(OwnField::Since(index, rule.every), rule.every);
    }
    fields
}

/// Writes a field at `place` and moves on.
#[inline(always)]
fn write(key: &mut [u8], place: &mut usize, bytes: usize, value: u64) {
    // A whole word is quicker to write than part of one; the next field covers the excess.
    match key[*place..].first_chunk_mut() {
        Some(word) => *word = value.to_le_bytes(),
        None => key[*place..*place + bytes].copy_from_slice(&value.to_le_bytes()[..bytes]),
    }
    *place += bytes;
}

/// Reads a field at `place` and moves on.
#[inline(always)]
fn read(key: &[u8], place: &mut usize, bytes: usize) -> u64 {
    let word = match key[*place..].first_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => key[*place..].iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    *place += bytes;
    word & u64::MAX >> (64 - 8 * bytes)
}

impl Packer {
    /// A packer for `start` and every position that follows from it.
    pub fn new(start: &Game) -> Packer {
        let fields = base_fields(start);
        let own = start.run.position.own.as_ref().map(|own| {
            let spellings = [false, true].map(|of_covers| Spellings::new(&start.level, of_covers));
            (own_fields(start, own, &spellings), spellings)
        });
        let own_bytes: usize = own.iter().flat_map(|(fields, _)| fields).map(|(_, bytes)| bytes).sum();
        Packer { bytes: own_bytes + fields.iter().map(|(_, bytes)| bytes).sum::<usize>(), fields, own }
    }

    /// The length of every key.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Writes the key of a game that is `playing`. `key` must be at least [`bytes`](Packer::bytes) long; a
    /// word more is quicker, and may be overwritten.
    pub fn pack(&self, game: &Game, key: &mut [u8]) {
        let position = &game.run.position;
        let (planes, own, mut place) = (planes(&position.board), position.own(), 0);
        for &(field, bytes) in &self.fields {
            let value = match field {
                Field::Word { plane, word } => planes[plane].0[word],
                Field::Refilled => position.refilled,
                Field::Shuffles => game.run.shuffles,
                Field::Goal { aim, needs } => counted(aim, &position.tally, own).min(needs),
            };
            write(key, &mut place, bytes, value);
        }
        let Some((fields, [pieces, covers])) = &self.own else { return };
        let spot = |bit| position.board.own.has(bit).then(|| own.at(bit));
        for &(field, bytes) in fields {
            let value = match field {
                OwnField::Piece(bit) => pieces.number(spot(bit).and_then(|spot| spot.piece)),
                OwnField::Cover(bit) => covers.number(spot(bit).and_then(|spot| spot.cover)),
                OwnField::Wall { plane, word } => own.ledger.walls.plane(plane).0[word],
                OwnField::Draws => own.ledger.draws,
                OwnField::Calm(row) => own.ledger.calm[usize::from(row)].into(),
                OwnField::Damaged => own.ledger.damaged,
                OwnField::Given(rule) => own.ledger.given[rule].into(),
                OwnField::Since(rule, every) => {
                    position.moves.wrapping_sub(own.ledger.last_gift[rule]).min(every)
                }
            };
            write(key, &mut place, bytes, value);
        }
    }

    /// Puts `game`, a copy of the start or of a game that follows from it, in the position of a key.
    ///
    /// `moves` becomes its count of moves. The counts that the key leaves out are meaningless afterwards.
    pub fn unpack(&self, key: &[u8], moves: u64, game: &mut Game) {
        let (run, mut place) = (&mut game.run, 0);
        let Position { board, refilled, tally, own, .. } = &mut run.position;
        for &(field, bytes) in &self.fields {
            let value = read(key, &mut place, bytes);
            match field {
                Field::Word { plane, word } => planes_mut(board)[plane].0[word] = value,
                Field::Refilled => *refilled = value,
                Field::Shuffles => run.shuffles = value,
                Field::Goal { aim: Aim::Clear, .. } => tally.cleared = value,
                Field::Goal { aim: Aim::Color(gem), .. } => tally.collected[gem.index()] = value as u32,
                Field::Goal { aim: Aim::Score, .. } => tally.score = value,
                Field::Goal { aim: Aim::Collect(row), .. } => {
                    own.iter_mut().for_each(|own| own.ledger.collected[usize::from(row)] = value as u32);
                }
                Field::Goal { aim: Aim::Remove(_), .. } => {}
            }
        }
        if let (Some((fields, [pieces, covers])), Some(own)) = (&self.own, own) {
            for &(field, bytes) in fields {
                let value = read(key, &mut place, bytes);
                match field {
                    OwnField::Piece(bit) => own.at_mut(bit).piece = pieces.parts(value),
                    OwnField::Cover(bit) => own.at_mut(bit).cover = covers.parts(value),
                    OwnField::Wall { plane, word } => own.ledger.walls.plane_mut(plane).0[word] = value,
                    OwnField::Draws => own.ledger.draws = value,
                    OwnField::Calm(row) => own.ledger.calm[usize::from(row)] = value as u32,
                    OwnField::Damaged => own.ledger.damaged = value,
                    OwnField::Given(rule) => own.ledger.given[rule] = value as u32,
                    OwnField::Since(rule, _) => own.ledger.last_gift[rule] = moves.wrapping_sub(value),
                }
            }
        }
        (run.position.moves, run.status) = (moves, Status::Playing);
        (run.kernel.scan)(game.level.rules(), &mut run.position);
    }
}
