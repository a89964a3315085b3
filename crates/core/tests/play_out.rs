//! A long run of random moves picks its refills ahead of need, and must still play the same game.

use gemfall_core::internal::Cpu;
use gemfall_core::{Game, Level, Palette, Setup, Specials, Stream};

const MOVES: u64 = 300;

#[test]
fn a_long_play_out_equals_single_moves_on_the_portable_path() {
    // With few colours or on a large board, one wave often takes more than a word of gems.
    for (side, colors) in [(8, 6), (8, 3), (9, 5), (11, 3), (16, 4)] {
        for specials in [Specials::NONE, Specials::ALL] {
            let mut setup = Setup::new(side, side);
            (setup.colors, setup.specials) = (Palette::first(colors), specials);
            let mut at_once = Game::new(&Level::new(setup).unwrap(), 1).unwrap();
            let mut singly = at_once.clone();
            singly.set_cpu(Cpu::PORTABLE);

            let mut chance = Stream::for_bots(1);
            let played = at_once.play_out(&mut chance.clone(), MOVES);
            assert_eq!(played, (0..MOVES).map_while(|_| singly.play_random(&mut chance)).count() as u64);
            assert_eq!(at_once.state(), singly.state(), "{side} by {side}, {colors} colours");
        }
    }
}
