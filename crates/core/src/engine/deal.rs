//! The deal and the shuffle: attempts, until one gives a board that can be played.

use super::bits::{Bits, WIDE};
use super::dealer::Dealer;
use super::kernel::Kernel;
use super::own::Spot;
use super::position::Position;
use super::rules::Rules;
use crate::catalogue::Parts;
use crate::{Gem, Stream};

const ATTEMPTS: usize = 100;

/// Deals the written board in `position`, and says whether that was possible.
#[inline]
pub(crate) fn deal(rules: &Rules, kernel: &Kernel, position: &mut Position, mut stream: Stream) -> bool {
    if rules.dealer.is_idle() {
        (kernel.scan)(rules, position);
        return true;
    }
    let attempts =
        (0..ATTEMPTS).filter_map(|_| rules.dealer.attempt_from_palette(rules.palette, &mut stream));
    { attempts }.any(|code| {
        position.board.code = code;
        if let Some(own) = &mut position.own {
            for bit in (rules.undealt & position.board.own).iter() {
                let (color, Spot { piece, cover }) = (position.board.gem_at(Bits::single(bit)), own.at(bit));
                let piece = piece.map(|piece| Parts { color: Some(color), ..piece });
                own.set(&mut position.board, &rules.table, bit, Spot { piece, cover });
            }
        }
        (kernel.scan)(rules, position);
        position.can_move || rules.settles
    })
}

/// How a shuffle found a board with a move.
#[derive(PartialEq, Eq)]
pub(crate) enum Shuffled {
    Rearranged,
    Redealt,
}

/// Shuffles the plain gems. If that fails, `position` stays as it was.
#[cold]
pub(crate) fn shuffle(
    rules: &Rules,
    kernel: &Kernel,
    position: &mut Position,
    mut stream: Stream,
) -> Option<Shuffled> {
    let (gems, before) = (position.board.plain_gems(), position.board.code);
    let dealer =
        Dealer::new(&rules.layout, &position.board, gems, !rules.tap_mode, rules.makes.has_squares());
    let bag = Gem::ALL.map(|gem| (position.board.gems_of(gem) & gems).count() as usize);
    let mut is_playable = |code: [Bits<WIDE>; 3]| {
        position.board.code = code;
        (kernel.scan)(rules, position);
        position.can_move
    };
    if (0..ATTEMPTS).filter_map(|_| dealer.attempt_from_bag(bag, &mut stream)).any(&mut is_playable) {
        return Some(Shuffled::Rearranged);
    }
    let redeals = if rules.source.is_random() { ATTEMPTS } else { 0 };
    if (0..redeals)
        .filter_map(|_| dealer.attempt_from_palette(rules.palette, &mut stream))
        .any(&mut is_playable)
    {
        return Some(Shuffled::Redealt);
    }
    is_playable(before);
    None
}
