//! Which actions a game allows.

use super::actions::ACTIONS;
use super::canvas::Canvas;
use crate::Game;
use crate::engine::bits::{Bits, WIDE};
use crate::engine::legal::Listed;

/// For each of [`ACTIONS`], the cells from which it can be played. A list of actions would cost a
/// mispredicted branch each time that it was filled, searched or drawn.
#[derive(Clone, Debug)]
pub struct Mask([Bits<WIDE>; ACTIONS.len()]);

impl Mask {
    /// Allows nothing.
    pub const NONE: Mask = Mask([Bits::NONE; ACTIONS.len()]);

    /// The actions of [`Game::legal_moves`].
    #[inline]
    pub fn of(game: &Game) -> Mask {
        game.listed().map_or(Mask::NONE, |Listed { rightward, downward, taps, leftward, upward }| {
            Mask([rightward, downward, taps, leftward, upward])
        })
    }

    /// Whether it allows nothing.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.0.iter().fold(Bits::NONE, |all, &cells| all | cells).any()
    }

    /// Whether it allows an action, which may be any number.
    #[inline]
    pub fn allows(&self, canvas: &Canvas, action: u16) -> bool {
        canvas
            .locate(action.into())
            .is_some_and(|(kind, bit)| self.0.get(kind).is_some_and(|cells| cells.has(bit)))
    }

    /// Allows or forbids the action of a listed move.
    pub fn set(&mut self, canvas: &Canvas, action: u16, is_allowed: bool) {
        let (kind, bit) = canvas.locate(action.into()).expect("a listed move starts on the board");
        self.0[kind].set(bit, is_allowed);
    }

    /// Sets the allowed actions to 1 in an array of zeros.
    #[inline]
    pub fn draw(&self, canvas: &Canvas, actions: &mut [i8]) {
        for (kind, &cells) in self.0.iter().enumerate() {
            canvas.draw_bits(kind, cells, actions);
        }
    }
}
