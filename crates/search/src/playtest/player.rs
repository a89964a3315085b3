//! Plays a bot's games, one after another.

use std::ops::Range;

use gemfall_core::internal::Cpu;
use gemfall_core::{Game, Level, Move, Status, Stream};
use serde::Serialize;

use super::heat::Leftover;
use super::part::{Part, Play};
use super::{Ending, Options, PlaytestError, Tally, game_seed};
use crate::bots::{Bot, BotKind, View};

/// Random moves between two calls of `keep_going`: a few milliseconds' worth.
const RANDOM_MOVES_PER_CALL: u64 = 20_000;

/// One game of a playtest, move by move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Playthrough {
    /// The game's seed.
    pub seed: u64,
    /// The moves played, after any boosters; none of them is refused.
    pub moves: Vec<Move>,
    /// How it ended.
    pub ending: Ending,
    /// The final score.
    pub score: u64,
}

/// The bot that `options` name, or `None` for `random`, which the engine plays much faster by itself.
pub(super) fn built_in(options: &Options) -> Option<Box<dyn Bot>> {
    (options.bot != BotKind::Random)
        .then(|| options.bot.bot_with_skill(options.effort, options.skill) as Box<dyn Bot>)
}

pub(super) struct Player<'a, 'bot> {
    level: &'a Level,
    options: &'a Options,
    bot: Option<&'a mut (dyn Bot + 'bot)>,
    legal: Vec<Move>,
}

impl<'a, 'bot> Player<'a, 'bot> {
    pub(super) fn new(level: &'a Level, options: &'a Options, bot: Option<&'a mut (dyn Bot + 'bot)>) -> Self {
        Player { level, options, bot, legal: Vec::new() }
    }

    /// Plays `games` into `tally`.
    pub(super) fn play(
        &mut self,
        games: Range<u64>,
        tally: &mut Tally,
        keep_going: &mut dyn FnMut(u64) -> bool,
    ) -> Result<(), PlaytestError> {
        if games.is_empty() {
            return Ok(());
        }
        let mut game = self.deal(game_seed(self.options.seed, games.start))?;
        let leftover = Leftover::of(self.level);
        let last_move = self.last_move();
        let mut moves_since_call = 0;

        for number in games.clone() {
            let mut keep_going = || keep_going(number - games.start);
            let seed = game_seed(self.options.seed, number);
            game.restart(seed)?;
            let mut chance = self.start(&mut game, |_| ())?;
            self.play_until(last_move, &mut game, &mut chance, &mut keep_going)?;
            if let Some(last_move) = self.count(number, &mut game, tally, leftover.as_ref()) {
                self.play_until(last_move, &mut game, &mut chance, &mut keep_going)?;
                tally.add_overtime(&game);
            }
            moves_since_call += game.moves() + 1;
            if moves_since_call >= RANDOM_MOVES_PER_CALL {
                moves_since_call = 0;
                go_on(keep_going())?;
            }
        }
        go_on(keep_going(games.end - games.start))
    }

    /// Tallies a game that has ended. If it is to go into overtime, raises its limit and returns the new one.
    pub(super) fn count(
        &self,
        number: u64,
        game: &mut Game,
        tally: &mut Tally,
        leftover: Option<&Leftover>,
    ) -> Option<u64> {
        let ending = self.ending(game);
        tally.add(game, ending);
        if self.options.per_game {
            tally.list(number, game);
        }
        if ending == Ending::Won || !self.level.has_goal() {
            return None;
        }
        tally.add_loss(game, leftover);
        let limit =
            self.level.setup().moves.filter(|_| ending == Ending::OutOfMoves && self.options.overtime)?;
        let doubled = Some(2 * u64::from(limit));
        game.set_move_limit(doubled);
        doubled
    }

    /// Plays the game with this seed, and writes down its moves.
    pub(super) fn record(&mut self, seed: u64) -> Result<Playthrough, PlaytestError> {
        let mut game = self.deal(seed)?;
        let mut moves = Vec::new();
        let mut chance = self.start(&mut game, |booster| moves.push(booster))?;
        while game.moves() < self.last_move()
            && let Some(played) = self.take_turn(&mut game, &mut chance)?
        {
            moves.push(played);
        }
        Ok(Playthrough { seed, moves, ending: self.ending(&game), score: game.score() })
    }

    /// Whether the bot wins the game with this seed.
    pub(super) fn wins(
        &mut self,
        seed: u64,
        keep_going: &mut impl FnMut() -> bool,
    ) -> Result<bool, PlaytestError> {
        let mut game = self.deal(seed)?;
        let mut chance = self.start(&mut game, |_| ())?;
        self.play_until(self.last_move(), &mut game, &mut chance, keep_going)?;
        Ok(game.status() == Status::Won)
    }

    /// Readies the bot and boosts the game, and returns the bot's stream.
    pub(super) fn start(
        &mut self,
        game: &mut Game,
        boosted: impl FnMut(Move),
    ) -> Result<Stream, PlaytestError> {
        let mut chance = Stream::for_bots(game.seed());
        self.options.boost.apply(game, &mut chance, boosted)?;
        if let Some(bot) = &mut self.bot {
            bot.start();
        }
        Ok(chance)
    }

    fn deal(&self, seed: u64) -> Result<Game, PlaytestError> {
        let mut game = Game::new(self.level, seed)?;
        if self.options.portable_cpu {
            game.set_cpu(Cpu::PORTABLE);
        }
        Ok(game)
    }

    pub(super) fn last_move(&self) -> u64 {
        u64::from(self.level.setup().moves.unwrap_or(self.options.move_cap()))
    }

    pub(super) fn ending(&self, game: &Game) -> Ending {
        match game.status() {
            Status::Won => Ending::Won,
            Status::OutOfMoves => Ending::OutOfMoves,
            Status::Stuck => Ending::Stuck,
            Status::Exploded => Ending::Exploded,
            _ if game.moves() >= self.last_move() => Ending::Stopped,
            _ => Ending::Blocked,
        }
    }

    fn play_until(
        &mut self,
        last_move: u64,
        game: &mut Game,
        chance: &mut Stream,
        keep_going: &mut impl FnMut() -> bool,
    ) -> Result<(), PlaytestError> {
        if self.bot.is_none() {
            while game.play_out(chance, RANDOM_MOVES_PER_CALL.min(last_move - game.moves()))
                == RANDOM_MOVES_PER_CALL
            {
                go_on(keep_going())?;
            }
            return Ok(());
        }
        while game.moves() < last_move {
            let played = self.take_turn(game, chance)?;
            go_on(keep_going())?;
            if played.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Has the bot play one move. A refused one is dropped at no cost, and the bot is asked again.
    fn take_turn(&mut self, game: &mut Game, chance: &mut Stream) -> Result<Option<Move>, PlaytestError> {
        let Some(bot) = &mut self.bot else { return Ok(game.play_random(chance)) };
        game.legal_moves_into(&mut self.legal);
        while !self.legal.is_empty()
            && let Some(chosen) = bot.choose(&View::new(game, &self.legal), chance)
        {
            let Err(refusal) = game.try_play(chosen) else { return Ok(Some(chosen)) };
            let reversed = if let Move::Swap(from, to) = chosen { Move::Swap(to, from) } else { chosen };
            let place = |wanted| self.legal.iter().position(|&listed| listed == wanted);
            match place(chosen).or_else(|| place(reversed)) {
                Some(place) => self.legal.remove(place),
                None => return Err(PlaytestError::IllegalMove { seed: game.seed(), chosen, refusal }),
            };
        }
        Ok(None)
    }
}

impl Part for Tally {
    type Levels = Level;

    fn player<'a>(level: &'a Level, options: &'a Options) -> impl Play<Tally> + 'a {
        let mut bot = built_in(options);
        move |games: Range<u64>, tally: &mut Tally, keep_going: &mut dyn FnMut(u64) -> bool| {
            Player::new(level, options, bot.as_deref_mut()).play(games, tally, keep_going)
        }
    }

    fn absorb(&mut self, other: &Tally) {
        self.merge(other);
    }
}

pub(super) fn go_on(keep_going: bool) -> Result<(), PlaytestError> {
    if keep_going { Ok(()) } else { Err(PlaytestError::Stopped) }
}
