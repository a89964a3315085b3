//! A position as a short key, for the solver's table.

use super::Game;
use crate::engine::bits::{Bits, WIDE};
use crate::engine::board::Board;
use crate::engine::refill::Source;
use crate::{Gem, GoalPart, Specials, Status};

/// Room for every plane of the largest board, every count, and the last read's overhang.
const SCRATCH: usize = 8 * 32 + 12 * 8 + 8;
/// One route would have to run for hours to refill more gems than five bytes count.
const MOST_REFILLS: u64 = (1 << 40) - 1;

/// Packs the positions that follow from one game into keys of one length.
///
/// A key holds all that can affect the outcome but the count of moves, and nothing else: a plane that the
/// level cannot use is left out, and a count is kept only as far as the goal asks.
#[derive(Clone, Debug)]
pub struct Packer {
    /// Each part of the key with its length in bytes.
    fields: Vec<(Field, usize)>,
    bytes: usize,
}

#[derive(Clone, Copy, Debug)]
enum Field {
    Word { plane: usize, word: usize },
    Refilled,
    Shuffles,
    Cleared { needs: u64 },
    Collected(Gem),
    Score { needs: u64 },
}

fn planes(board: &Board<WIDE>) -> [&Bits<WIDE>; 8] {
    let Board { code: [low, middle, high], gem, token, fixed, ice: [ice_low, ice_high] } = board;
    [low, middle, high, gem, token, fixed, ice_low, ice_high]
}

fn planes_mut(board: &mut Board<WIDE>) -> [&mut Bits<WIDE>; 8] {
    let Board { code: [low, middle, high], gem, token, fixed, ice: [ice_low, ice_high] } = board;
    [low, middle, high, gem, token, fixed, ice_low, ice_high]
}

/// Which of the [`planes`] can differ between the positions that follow from a game.
fn varying_planes(game: &Game) -> [bool; 8] {
    let (rules, board) = (game.level.rules(), &game.run.position.board);
    let makes = rules.makes != Specials::NONE;
    let codes = |gems: &mut dyn Iterator<Item = Gem>| gems.fold(0, |codes, gem| codes | gem as u8);
    let entering = match &rules.source {
        Source::Random { .. } => codes(&mut rules.palette.iter()),
        Source::Queue { gems, .. } => codes(&mut gems.iter().copied()),
        Source::None => 0,
    };
    // Specials use the low two planes of the code, and so does a crate as it loses layers.
    let codes = entering | if makes || board.crates().any() { 0b11 } else { 0 };
    let code = |plane: usize| codes >> plane & 1 == 1 || board.code[plane].any();
    let (tokens, fixed) = (makes || board.token.any(), board.fixed.any());
    [code(0), code(1), code(2), !rules.plain, tokens, fixed, board.iced().any(), board.ice[1].any()]
}

impl Packer {
    /// A packer for `start` and every position that follows from it.
    pub fn new(start: &Game) -> Packer {
        let rules = start.level.rules();
        let mut fields = Vec::new();
        let plane_bytes = rules.layout.area().div_ceil(8);
        for (plane, _) in varying_planes(start).into_iter().enumerate().filter(|&(_, varies)| varies) {
            let words = 0..plane_bytes.div_ceil(8);
            fields.extend(words.map(|word| (Field::Word { plane, word }, 8.min(plane_bytes - 8 * word))));
        }
        let mut count = |field: Field, most: u64| {
            fields.push((field, (u64::BITS - most.leading_zeros()).div_ceil(8).max(1) as usize));
        };
        // On a plain board every move clears gems and refills as many, so a goal of so many bounds both counts.
        let (most_refills, most_shuffles) = match rules.goal.parts[..] {
            [(GoalPart::Clear, needs)] if rules.plain => (needs, start.shuffles() + needs),
            _ => (MOST_REFILLS, u32::MAX.into()),
        };
        match rules.source {
            Source::Random { .. } => count(Field::Refilled, most_refills),
            Source::Queue { total, .. } => count(Field::Refilled, total.min(most_refills)),
            Source::None => {}
        }
        if rules.shuffles {
            count(Field::Shuffles, most_shuffles);
        }
        for &(part, needs) in &rules.goal.parts {
            match part {
                GoalPart::Clear => count(Field::Cleared { needs }, needs),
                GoalPart::Collect(gem) => count(Field::Collected(gem), needs),
                GoalPart::Score => count(Field::Score { needs }, needs),
                GoalPart::Remove(_) | GoalPart::CollectKind(_) | GoalPart::RemoveKind(_) => {}
            }
        }
        Packer { bytes: fields.iter().map(|(_, bytes)| bytes).sum(), fields }
    }

    /// The length of every key.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Writes the key of a game that is `playing`. `key` must be at least [`bytes`](Packer::bytes) long; a
    /// word more is quicker, and may be overwritten.
    pub fn pack(&self, game: &Game, key: &mut [u8]) {
        let position = &game.run.position;
        let planes = planes(&position.board);
        let mut end = 0;
        for &(field, bytes) in &self.fields {
            let value = match field {
                Field::Word { plane, word } => planes[plane].0[word],
                Field::Refilled => position.refilled,
                Field::Shuffles => game.run.shuffles,
                Field::Cleared { needs } => position.cleared.min(needs),
                Field::Collected(gem) => position.collected[gem.index()].into(),
                Field::Score { needs } => position.score.min(needs),
            };
            // A whole word is quicker to write than part of one; the next field covers the excess.
            match key[end..].first_chunk_mut() {
                Some(word) => *word = value.to_le_bytes(),
                None => key[end..end + bytes].copy_from_slice(&value.to_le_bytes()[..bytes]),
            }
            end += bytes;
        }
    }

    /// Puts `game`, a copy of the start or of a game that follows from it, in the position of a key.
    ///
    /// `moves` becomes its count of moves. The counts that the key leaves out are meaningless afterwards.
    pub fn unpack(&self, key: &[u8], moves: u64, game: &mut Game) {
        let run = &mut game.run;
        let mut scratch = [0; SCRATCH];
        scratch[..self.bytes].copy_from_slice(key);
        let mut start = 0;
        for &(field, bytes) in &self.fields {
            let word = u64::from_le_bytes(std::array::from_fn(|byte| scratch[start + byte]));
            let value = word & u64::MAX >> (64 - 8 * bytes);
            match field {
                Field::Word { plane, word } => planes_mut(&mut run.position.board)[plane].0[word] = value,
                Field::Refilled => run.position.refilled = value,
                Field::Shuffles => run.shuffles = value,
                Field::Cleared { .. } => run.position.cleared = value,
                Field::Collected(gem) => run.position.collected[gem.index()] = value as u32,
                Field::Score { .. } => run.position.score = value,
            }
            start += bytes;
        }
        (run.position.moves, run.status) = (moves, Status::Playing);
        (run.kernel.scan)(game.level.rules(), &mut run.position);
    }
}
