//! Plays a level to its end, always taking the first legal move.

use gemfall_core::{Game, Level};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level: Level = "size = '7x7'\nspecials = true\nmoves = 15\ngoal.collect = { ruby = 20 }".parse()?;
    let mut game = Game::new(&level, 7)?;
    println!("{game}\n");

    // Once the game is over, no move is legal.
    while let Some(&chosen) = game.legal_moves().first() {
        let waves = game.play(chosen)?;
        let rubies_left: u64 = game.goals().map(|goal| goal.left()).sum();
        println!("{chosen:>5}: {waves} waves, {rubies_left} rubies to go");
    }

    println!("\n{game}\n\n{} with {} points", game.status().name(), game.score());
    Ok(())
}
