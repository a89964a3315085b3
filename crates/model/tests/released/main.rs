//! Holds the engine to the games of release 0.1.0, by digests that were taken from that release.
//!
//! A line of `events.txt` or `random.txt` is a digest and a name. Neither file is ever written again: if a
//! change makes a test here fail, the change is wrong.

use std::collections::HashMap;

use gemfall_core::internal::Cpu;
use gemfall_core::{Event, Game, Level, Stream, mix};
use serde_json::{Value, json};

/// The released events, each with its fields. A later release may add fields, but no event to these games.
const EVENTS: [&str; 17] = [
    "swap from to",
    "tap cell",
    "wave number",
    "match gem cells",
    "fire cell special partner targets hits",
    "remove cell piece",
    "crack cell layers",
    "unchain cell",
    "melt cell layers",
    "make cell special",
    "score points total",
    "fall from to",
    "enter cell gem",
    "slide from to",
    "collapse from to",
    "shuffle cells gems redealt",
    "end status",
];
const STATE: &str = "board ice status moves moves_left mistakes cleared score refilled shuffles legal";
const VECTOR_FILES: [&str; 5] = ["plain", "specials", "tap", "full", "pitfalls"];
const RANDOM_GAMES: u64 = 3;
const RANDOM_MOVES: u64 = 40;

#[derive(Default)]
struct Digest(u64);

impl Digest {
    fn add(&mut self, text: impl ToString) {
        self.0 = text.to_string().bytes().chain([0]).fold(self.0, |sum, byte| mix(sum, byte.into()));
    }

    fn add_event(&mut self, event: &Event) {
        let event = json!(event);
        let released = EVENTS.iter().find(|words| words.split(' ').next() == event["type"].as_str());
        for word in released.unwrap_or_else(|| panic!("the release has no event like {event}")).split(' ') {
            match &event[word] {
                Value::Object(partner) => self.add(json!([partner["cell"], partner["special"]])),
                value => self.add(format!("{word}={value}")),
            }
        }
    }

    fn add_state(&mut self, game: &Game) {
        let state = json!(game.state());
        STATE.split(' ').for_each(|field| self.add(&state[field]));
        for part in state["goals"].as_array().unwrap() {
            ["kind", "of", "has", "needs"].iter().for_each(|field| self.add(&part[field]));
        }
    }
}

fn vectors() -> Vec<Value> {
    let read = |file| {
        std::fs::read_to_string(format!("{}/../../vectors/{file}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    VECTOR_FILES.map(read).concat().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn level_of(vector: &Value) -> Level {
    vector["level"].as_str().unwrap().parse().unwrap()
}

fn assert_pinned(pins: &str, digests: Vec<(String, Digest)>) {
    let pins: HashMap<&str, &str> =
        pins.lines().map(|line| line.split_once(' ').unwrap()).map(|(digest, name)| (name, digest)).collect();
    assert_eq!(digests.len(), pins.len(), "the number of games");
    let changed =
        digests.iter().filter(|(name, digest)| pins.get(&name[..]) != Some(&&*format!("{:016x}", digest.0)));
    let changed: Vec<&String> = changed.map(|(name, _)| name).collect();
    assert!(changed.is_empty(), "these games differ from the release's: {changed:#?}");
}

fn events_of(vector: &Value, cpu: Cpu) -> (String, Digest) {
    let mut game = Game::new(&level_of(vector), vector["seed"].as_u64().unwrap()).unwrap();
    game.set_cpu(cpu);
    let mut digest = Digest::default();
    for mv in vector["moves"].as_array().unwrap() {
        match game.play_with_events(mv.as_str().unwrap().parse().unwrap()) {
            Ok(events) => events.iter().for_each(|event| digest.add_event(event)),
            Err(refusal) => digest.add(refusal.name()),
        }
    }
    digest.add_state(&game);
    (vector["name"].as_str().unwrap().to_owned(), digest)
}

#[test]
fn the_released_vectors_give_the_released_events() {
    for cpu in Cpu::available() {
        let digests = vectors().iter().map(|vector| events_of(vector, cpu)).collect();
        assert_pinned(include_str!("events.txt"), digests);
    }
}

/// The vectors' levels, and for each size that has a kernel of its own, a level of each kind.
fn levels() -> Vec<(String, Level)> {
    let named = |vector: &Value| (vector["name"].as_str().unwrap().to_owned(), level_of(vector));
    let mut levels: Vec<_> = vectors().iter().map(named).collect();
    for size in ["8x8", "7x6", "9x9", "11x10", "13x12", "16x16"] {
        for rest in ["colors = 6", "specials = true", "specials = true\nmode = 'tap'"] {
            let text = format!("size = '{size}'\n{rest}");
            levels.push((text.replace('\n', ", "), text.parse().unwrap()));
        }
    }
    levels
}

fn random_games(level: &Level, cpu: Cpu) -> Digest {
    let mut digest = Digest::default();
    for seed in 0..RANDOM_GAMES {
        let Ok(mut game) = Game::new(level, seed) else { continue };
        game.set_cpu(cpu);
        let (mut at_once, mut chance) = (game.clone(), Stream::for_bots(seed));
        (0..RANDOM_MOVES).map_while(|_| game.play_random(&mut chance)).for_each(|mv| digest.add(mv));
        digest.add_state(&game);
        at_once.play_out(&mut Stream::for_bots(seed), RANDOM_MOVES);
        digest.add_state(&at_once);
    }
    digest
}

#[test]
fn random_play_gives_the_released_games() {
    for cpu in Cpu::available() {
        let digests = levels().into_iter().map(|(name, level)| (name, random_games(&level, cpu))).collect();
        assert_pinned(include_str!("random.txt"), digests);
    }
}
