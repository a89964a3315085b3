//! Random games, played at once by the model and by the engine in every way that it can play.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use gemfall_core::internal::{Cpu, Packer};
use gemfall_core::{Game, Move, Refusal, Status};
use gemfall_model as model;
use proptest::collection::vec;
use proptest::sample::select;
use serde_json::json;

use crate::choices::{Choice, choices, pick};
use crate::levels::{Case, cases};
use crate::writer::Scope;
use crate::{check, events, names, read_both};

const MOVES: usize = 16;
const GOAL_REACH: usize = 60;

/// Panics unless the engine's game is in the model's state.
pub(crate) fn assert_same(game: &Game, expected: &model::Game, state: &model::State) {
    let found = game.state();
    let found = model::State {
        board: found.board,
        ice: found.ice,
        covers: found.covers,
        walls: found.walls.map(names),
        status: found.status.name(),
        moves: found.moves,
        moves_left: found.moves_left,
        mistakes: found.mistakes,
        cleared: found.cleared,
        score: found.score,
        refilled: found.refilled,
        shuffles: found.shuffles,
        boosters: found.boosters,
        collected: collected(game),
        legal: names(found.legal),
    };
    assert_eq!(&found, state, "engine (left) and model (right)");
    let mut to_do = [game.goals().map(|part| part.left()).collect(), expected.still_to_do()];
    to_do.iter_mut().for_each(|parts| parts.sort());
    assert_eq!(to_do[0], to_do[1], "what is left of the goal");
}

/// The `has` of each `collect` goal.
pub(crate) fn collected(game: &Game) -> BTreeMap<String, u64> {
    let parts =
        game.goals().map(|part| (json!(part), part.has)).filter(|(part, _)| part["kind"] == "collect");
    parts.map(|(part, has)| (part["of"].as_str().unwrap().to_owned(), has)).collect()
}

/// The engine's games on one CPU path. Each keeps to one way of playing, so that none hides another's fault.
struct Engine {
    quiet: Game,
    watched: Game,
    packer: Packer,
    /// Rebuilt from its key before every move, as in the solver.
    unpacked: Game,
    seen: Seen,
}

/// The names of the events, refusals and statuses that came up.
type Seen = BTreeSet<String>;

impl Engine {
    fn new(start: &Game, cpu: Cpu) -> Engine {
        let mut game = start.clone();
        game.set_cpu(cpu);
        Engine {
            packer: Packer::new(&game),
            quiet: game.clone(),
            watched: game.clone(),
            unpacked: game,
            seen: Seen::new(),
        }
    }

    fn key(&self, game: &Game, filler: u8) -> Vec<u8> {
        let mut key = vec![filler; self.packer.bytes()];
        self.packer.pack(game, &mut key);
        key
    }

    fn play(&mut self, mv: Move, expected: Result<u32, &str>) {
        let before = self.quiet.clone();
        assert_eq!(self.quiet.play(mv).map_err(Refusal::name), expected, "play {mv}");
        match self.watched.play_with_events(mv) {
            Ok(list) => {
                events::assert_rebuild(&before, mv, &list, &self.watched, expected.expect("refused"));
                self.seen.extend(list.iter().map(events::name));
            }
            Err(refusal) => {
                assert_eq!(Err(refusal.name()), expected, "play_with_events {mv}");
                self.seen.insert(refusal.name().to_owned());
            }
        }
        self.seen.insert(self.quiet.status().name().to_owned());
        if let Move::Boost(_) = mv {
            // A search starts from a position, and knows no boosters.
            (self.packer, self.unpacked) = (Packer::new(&self.quiet), self.quiet.clone());
        } else if before.status() == Status::Playing {
            self.play_unpacked(&before, mv, expected);
        }
    }

    /// A key must hold all that decides the future, and nothing of how the position was reached.
    fn play_unpacked(&mut self, before: &Game, mv: Move, expected: Result<u32, &str>) {
        let key = self.key(before, 0x00);
        self.packer.unpack(&key, before.moves(), &mut self.unpacked);
        assert_eq!(self.key(&self.unpacked, 0xFF), key, "packing what was unpacked");
        assert_eq!(self.unpacked.legal_moves(), before.legal_moves());
        assert_eq!(self.unpacked.try_play(mv).map_err(Refusal::name), expected, "try_play {mv}");
        if expected.is_ok() {
            let (found, wanted) = (self.unpacked.state(), self.quiet.state());
            assert_eq!((found.board, found.status), (wanted.board, wanted.status), "{mv} after unpacking");
            assert_eq!((found.covers, found.walls), (wanted.covers, wanted.walls), "{mv} after unpacking");
            assert_eq!(found.goals, wanted.goals, "{mv} after unpacking");
            if wanted.status == Status::Playing {
                assert_eq!(self.key(&self.unpacked, 0xFF), self.key(&self.quiet, 0x00));
            }
        }
    }
}

fn assert_same_legality(engines: &[Engine], game: &model::Game) {
    let level = engines[0].quiet.level();
    let width = level.width();
    for cell in 0..=width * level.height() {
        let swaps = [0, 1, width].map(|step| [Move::Swap(cell, cell + step), Move::Swap(cell + step, cell)]);
        for mv in swaps.into_iter().flatten().chain([Move::Tap(cell)]) {
            let allowed = game.allows(&mv.to_string());
            engines.iter().for_each(|engine| assert_eq!(engine.quiet.is_legal(mv), allowed, "is_legal {mv}"));
        }
    }
}

fn play_both((case, choices): (Case, Vec<Choice>), seen: &mut Seen) {
    let Some((level, model_level)) = read_both(&case.text) else { return };
    let (start, mut game) = match (Game::new(&level, case.seed), model::Game::start(&model_level, case.seed))
    {
        (Ok(start), Some(game)) => (start, game),
        (Err(_), None) => return,
        (start, game) => panic!("dealt by the engine: {}; by the model: {}", start.is_ok(), game.is_some()),
    };
    let mut engines: Vec<Engine> = Cpu::available().into_iter().map(|cpu| Engine::new(&start, cpu)).collect();
    let mut state = game.state();
    assert_same(&start, &game, &state);
    for (number, choice) in choices.into_iter().enumerate() {
        if number % 5 == 0 {
            assert_same_legality(&engines, &game);
        }
        let games: Vec<&Game> = engines.iter().map(|engine| &engine.quiet).collect();
        let mv = pick(choice, &games, &game, &state);
        let expected = game.play(&mv.to_string());
        state = game.state();
        for engine in &mut engines {
            engine.play(mv, expected);
            assert_same(&engine.quiet, &game, &state);
            assert_same(&engine.watched, &game, &state);
        }
        // An endless cascade is slow, and seldom comes alone.
        if matches!(expected, Err("game_over" | "endless_cascade")) {
            break;
        }
    }
    for mut engine in engines {
        engine.quiet.restart(case.seed).unwrap();
        assert_eq!(engine.quiet.state(), start.state(), "restart");
        seen.append(&mut engine.seen);
    }
}

/// Plays `count` games of the base rules and of the full ones, and a quarter as many of each simpler scope.
fn agree(count: u32, sizes: Vec<(usize, usize)>) -> Seen {
    let seen = RefCell::new(Seen::new());
    let counts = [count / 4, count / 4, count, count];
    for (scope, count) in [Scope::Plain, Scope::Specials, Scope::Base, Scope::Full].into_iter().zip(counts) {
        let games = (cases(scope, select(sizes.clone()), GOAL_REACH), vec(choices(), 0..2 * MOVES));
        check(count, games, |game| play_both(game, &mut seen.borrow_mut()));
    }
    seen.into_inner()
}

/// Agreement means little unless the games reach every rule.
fn assert_varied(seen: Seen) {
    let wanted = "Swap Tap Wave Match Fire Remove Crack Unchain Melt Make Score Fall Enter Slide Collapse End \
                  Boost Blast Seek Chip Light Peel Breach Leave Place Cover Travel Spawn Convey Tick \
                  game_over off_board not_movable not_adjacent no_match refill_exhausted no_target \
                  won out_of_moves exploded";
    let missing: Vec<&str> = wanted.split(' ').filter(|&name| !seen.contains(name)).collect();
    assert!(missing.is_empty(), "no game had {missing:?}");
}

fn sizes(wanted: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let all = (1..=16).flat_map(|width| (1..=16).map(move |height| (width, height)));
    all.filter(|&(width, height)| wanted(width, height)).collect()
}

#[test]
fn tiny_boards() {
    agree(20, vec![(1, 1)]);
    assert!(agree(400, sizes(|width, height| width <= 5 && height <= 5)).contains("Shuffle"));
}

#[test]
fn boards_of_up_to_64_cells() {
    assert_varied(agree(300, sizes(|width, height| width * height <= 64)));
}

#[test]
fn boards_of_up_to_128_cells() {
    assert_varied(agree(100, sizes(|width, height| (65..=128).contains(&(width * height)))));
}

#[test]
fn boards_of_up_to_256_cells() {
    assert_varied(agree(60, sizes(|width, height| width * height > 128)));
}

#[test]
fn boards_that_fill_their_word() {
    for size in [(4, 16), (16, 4)] {
        agree(40, vec![size]);
    }
    for size in [(8, 16), (16, 8), (16, 16)] {
        agree(16, vec![size]);
    }
}

#[test]
fn the_sizes_that_have_their_own_code() {
    assert_varied(agree(100, vec![(8, 8)]));
    assert_varied(agree(100, vec![(9, 9)]));
}
