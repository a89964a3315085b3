//! The recorded games and solutions of `vectors/`, through the model and through the engine.

use gemfall_core::internal::Cpu;
use gemfall_core::{Game, Level, Refusal};
use gemfall_model::{self as model, Answer};
use gemfall_search::solver::{Options, solve};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Vector {
    name: String,
    level: String,
    seed: u64,
    moves: Option<Vec<String>>,
    expect: Value,
}

fn vectors() -> Vec<Vector> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../vectors")).unwrap();
    let mut vectors = Vec::new();
    for path in folder.map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "jsonl") {
            let text = std::fs::read_to_string(path).unwrap();
            vectors.extend(text.lines().map(|line| serde_json::from_str::<Vector>(line).unwrap()));
        }
    }
    assert!(vectors.len() >= 634, "some vectors are missing");
    vectors
}

/// Fields that `wanted` leaves out are not compared.
fn assert_holds(wanted: &Value, found: &Value, place: &str) {
    match (wanted, found) {
        (Value::Object(fields), _) => {
            fields
                .iter()
                .for_each(|(key, value)| assert_holds(value, &found[key], &format!("{place}.{key}")));
        }
        (Value::Array(wanted), Value::Array(found)) if wanted.len() == found.len() => {
            for (number, (wanted, found)) in wanted.iter().zip(found).enumerate() {
                assert_holds(wanted, found, &format!("{place}[{number}]"));
            }
        }
        _ => assert_eq!(found, wanted, "{place}"),
    }
}

fn replay<G>(
    mut game: G,
    moves: &[String],
    play: impl Fn(&mut G, &str) -> Result<u32, &'static str>,
    state: impl Fn(&G) -> Value,
) -> Value {
    let start = state(&game);
    let steps = moves.iter().map(|mv| {
        let outcome = play(&mut game, mv);
        json!({ "move": mv, "refused": outcome.err(), "waves": outcome.unwrap_or(0), "state": state(&game) })
    });
    json!({ "start": start, "steps": steps.collect::<Vec<_>>() })
}

#[test]
fn the_model_passes() {
    for Vector { name, level, seed, moves, expect } in vectors() {
        let level = model::Level::read(&level);
        let game = model::Game::start(&level, seed).unwrap();
        let found = match moves {
            Some(moves) => replay(game, &moves, model::Game::play, |game| json!(game.state())),
            None => match model::search(&game, u64::MAX).unwrap() {
                Answer::Solved { route, routes } => {
                    json!({ "result": "solved", "moves": route.len(), "routes": routes, "route": route })
                }
                Answer::Unsolvable => json!({ "result": "unsolvable" }),
            },
        };
        assert_holds(&expect, &found, &name);
    }
}

/// A move that asks for events is played by the fullest kernel and the general flow, whatever its level.
#[test]
fn the_engine_passes_on_every_cpu_path() {
    let play = |game: &mut Game, mv: &str| game.play(mv.parse().unwrap()).map_err(Refusal::name);
    let play_with_events = |game: &mut Game, mv: &str| {
        let (before, waves) = (game.clone(), play(&mut game.clone(), mv));
        let mv = mv.parse().unwrap();
        let events = game.play_with_events(mv).map_err(Refusal::name)?;
        crate::events::assert_rebuild(&before, mv, &events, game, waves?);
        waves
    };
    let state = |game: &Game| {
        let mut state = json!(game.state());
        state["collected"] = json!(crate::play::collected(game));
        state
    };
    for Vector { name, level, seed, moves, expect } in vectors() {
        for cpu in Cpu::available() {
            let mut game = Game::new(&level.parse::<Level>().unwrap(), seed).unwrap();
            game.set_cpu(cpu);
            if let Some(moves) = &moves {
                assert_holds(&expect, &replay(game.clone(), moves, play, state), &name);
                assert_holds(&expect, &replay(game, moves, play_with_events, state), &name);
            } else {
                assert_holds(&expect, &json!(solve(&game, &Options::default(), |_| true).unwrap()), &name);
            }
        }
    }
}
