//! A playtest whose games move together, for a player that chooses many moves at once.

use std::ops::Range;

use gemfall_core::{Game, Level, Move};

use super::heat::Leftover;
use super::player::Player;
use super::{Options, PlaytestError, Tally, game_seed};

/// Games that each wait for a move. Given the same moves, their tally is that of [`play`](super::play).
pub struct Lockstep<'a> {
    player: Player<'a, 'static>,
    leftover: Option<Leftover<'a>>,
    seats: Vec<Seat>,
    tally: Tally,
}

struct Seat {
    number: u64,
    game: Game,
    /// The legal moves, less those that were refused in this position.
    offered: Vec<Move>,
    is_in_overtime: bool,
}

impl<'a> Lockstep<'a> {
    /// Starts the games with these numbers.
    ///
    /// # Errors
    ///
    /// If one cannot be dealt or boosted.
    pub fn new(level: &'a Level, options: &'a Options, games: Range<u64>) -> Result<Self, PlaytestError> {
        let mut player = Player::new(level, options, None);
        let seat = |number| {
            let mut game = Game::new(level, game_seed(options.seed, number))?;
            player.start(&mut game, |_| ())?;
            Ok(Seat { number, offered: game.legal_moves(), game, is_in_overtime: false })
        };
        let seats = games.map(seat).collect::<Result<_, PlaytestError>>()?;
        let leftover = Leftover::of(level);
        let mut lockstep = Lockstep { player, leftover, seats, tally: Tally::default() };
        lockstep.count_the_ended();
        Ok(lockstep)
    }

    /// The games that are still going, each with the moves to choose from. These are the real games.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = (&Game, &[Move])> {
        self.seats.iter().map(|seat| (&seat.game, &seat.offered[..]))
    }

    /// Plays one of its moves in each waiting game. A refused one costs nothing, and is not offered again.
    pub fn play(&mut self, moves: &[Move]) {
        for (Seat { game, offered, .. }, &chosen) in self.seats.iter_mut().zip(moves) {
            match game.try_play(chosen) {
                Ok(_) => game.legal_moves_into(offered),
                Err(_) => offered.retain(|&other| other != chosen),
            }
        }
        self.count_the_ended();
    }

    /// The games that have ended.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    fn count_the_ended(&mut self) {
        let Lockstep { player, leftover, seats, tally } = self;
        let limit = player.last_move();
        seats.retain_mut(|Seat { number, game, offered, is_in_overtime }| {
            if !*is_in_overtime && (offered.is_empty() || game.moves() >= limit) {
                if player.count(*number, game, tally, leftover.as_ref()).is_none() {
                    return false;
                }
                game.legal_moves_into(offered);
                *is_in_overtime = true;
            }
            if offered.is_empty() {
                tally.add_overtime(game);
            }
            !offered.is_empty()
        });
    }
}
